/**
 * These functions run in the browser. The source text of each is put into the page, so it cannot
 * use imports or anything else from outside its own body.
 */
import type { AttemptState } from "../attempt-state.js";

/**
 * Shows an attempt's place and progress, and then its report. It outlasts a restart of the server.
 */
export async function followAttempt(): Promise<void> {
  const RETRY_MS = 2000;
  const box = document.querySelector<HTMLElement>("#waiting");
  const [text, bar] = [box?.querySelector("[role=status]"), box?.querySelector("progress")];
  while (box && text && bar) {
    const state = await fetch(box.dataset.state ?? "")
      .then((response) => response.json() as Promise<AttemptState>)
      .catch(() => undefined);
    if (state?.result) {
      location.reload();
      return;
    }
    const {
      text: words = "The judge does not answer. Your work is kept, and this page will try again.",
      done = 0,
      total = 0,
    } = state?.waiting ?? {};
    // A screen reader says the text again whenever it is set.
    if (text.textContent !== words) text.textContent = words;
    bar.max = Math.max(1, total);
    if (total === 0) bar.removeAttribute("value");
    else bar.value = done;
    if (!state?.waiting) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Keeps the class's marks on the page up to date. It does not update while somebody has the
 * keyboard focus there or has text selected, since that would be lost.
 */
export async function followClass(): Promise<void> {
  const PAUSE_MS = 2000;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const live = document.querySelector<HTMLElement>("#live");
    const isInUse = live?.querySelector(":focus-visible") ?? getSelection()?.type === "Range";
    if (!live || document.hidden || isInUse) continue;
    const response = await fetch(live.dataset.next ?? "").catch(() => undefined);
    if (response?.status !== 200) continue;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    live.replaceWith(page.querySelector("#live") ?? live);
    dispatchEvent(new Event("refreshed"));
  }
}

/** Asks before a button does what cannot be undone. */
export function confirmButtons(): void {
  addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm;
    if (question !== undefined && !confirm(question)) event.preventDefault();
  });
}
