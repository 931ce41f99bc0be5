import { withPrompter } from "../io/prompter.js";
import { listEntries } from "../menu/entries.js";
import { chooseByLines } from "../menu/line-menu.js";
import { MenuScreen } from "../menu/menu-screen.js";
import { playGame } from "../play/play-game.js";
import type { PreparedGame } from "../play/prepare.js";
import { hasFullScreen, runScreen, type DisplayFlags } from "../terminal/terminal.js";

export async function menu(flags: DisplayFlags): Promise<void> {
  const entries = await listEntries();
  if (hasFullScreen(flags)) {
    const chosen: PreparedGame[] = [];
    await runScreen(flags, (host) => new MenuScreen(entries, host, (game) => chosen.push(game)));
    if (chosen[0]) await playGame(chosen[0], flags);
    return;
  }
  await withPrompter(async (prompter) => {
    const game = await chooseByLines(entries, prompter);
    if (game) await playGame(game, flags, prompter);
  });
}
