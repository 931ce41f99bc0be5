import { withPrompter } from "../io/prompter.js";
import { listEntries } from "../menu/entries.js";
import { chooseByLines } from "../menu/line-menu.js";
import { playHosted, runFullScreen } from "../menu/run.js";
import { playGameByLines } from "../play/play-game.js";
import { practiseByLines } from "../practice/by-lines.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export async function menu(flags: DisplayFlags): Promise<void> {
  if (hasFullScreen(flags)) return runFullScreen(flags);
  const entries = await listEntries();
  await withPrompter(async (prompter) => {
    const chosen = await chooseByLines(entries, prompter);
    if (!chosen) return;
    if (chosen === "practice") await practiseByLines(prompter);
    else if ("seating" in chosen) await playHosted(chosen, flags, prompter);
    else await playGameByLines(chosen, {}, prompter);
  });
}
