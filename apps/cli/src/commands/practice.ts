import { loadBuiltInGame } from "@games/table";
import { withPrompter } from "../io/prompter.js";
import { runFullScreen } from "../menu/run.js";
import { practiseByLines } from "../practice/by-lines.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export async function practice(name: string | undefined, flags: DisplayFlags): Promise<void> {
  const game = name === undefined ? undefined : (await loadBuiltInGame(name)).id;
  if (!hasFullScreen(flags)) return withPrompter((prompter) => practiseByLines(prompter, game));
  return runFullScreen(flags, ({ launcher }) => {
    launcher.openPractice(game);
  });
}
