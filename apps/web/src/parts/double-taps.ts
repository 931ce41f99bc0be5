/** Stops a double tap, or an Enter that is pressed twice, from also acting on the next screen. */
import { DoubleTapGuard } from "@games/table/internal";

/** How far apart a finger's two taps may fall, in pixels. */
const FINGER_REACH = 24;
const ANY_KEY = { x: 0, y: 0 };

/** A page says what is on it in `data-screen`, and who may see it in `data-holder`. */
function shownNow(kind: "screen" | "holder"): string {
  const page = document.querySelector<HTMLElement>(`[data-${kind}]`);
  return `${location.hash} ${page?.dataset[kind] ?? ""}`;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function guardTaps(): void {
  const guard = new DoubleTapGuard(FINGER_REACH);
  let isSwallowing = false;
  let last: { button: Element | null; label: string | undefined } | undefined;
  const onPress = (event: PointerEvent): void => {
    const place = { x: event.clientX, y: event.clientY };
    const isAdmitted = guard.admits(place, shownNow("screen"), event.timeStamp);
    // Allow a second tap on the same button with the same label: people press Undo twice on
    // purpose.
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const isSameButton =
      button !== null && button === last?.button && button.textContent === last.label;
    isSwallowing = !isAdmitted && !isSameButton;
    if (isSwallowing) swallow(event);
    else last = { button, label: button?.textContent };
  };
  const onClick = (event: MouseEvent): void => {
    // A click that comes from a key has a `detail` of 0, and is let through.
    if (isSwallowing && event.detail > 0) swallow(event);
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

function guardKeys(): void {
  const guard = new DoubleTapGuard(0);
  const onKey = (event: KeyboardEvent): void => {
    const isOnBoard = event.target instanceof Element && event.target.matches(".live-grid");
    if (event.key !== "Enter" && event.key !== " ") return;
    const isAdmitted = guard.admits(ANY_KEY, shownNow("holder"), event.timeStamp);
    if (isOnBoard && (event.repeat || !isAdmitted)) swallow(event);
  };
  addEventListener("keydown", onKey, { capture: true });
}

export function guardAgainstDoubleTaps(): void {
  guardTaps();
  guardKeys();
}
