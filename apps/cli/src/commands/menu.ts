import { withPrompter } from "../io/prompter.js";
import { listEntries } from "../menu/entries.js";
import { chooseByLines } from "../menu/line-menu.js";
import { MenuScreen } from "../menu/menu-screen.js";
import { sitDown } from "../play/sit-down.js";
import type { Table } from "../play/table.js";
import { hasFullScreen, runScreen, type DisplayFlags } from "../screen/terminal.js";

export async function menu(flags: DisplayFlags): Promise<void> {
  const entries = await listEntries();
  if (hasFullScreen(flags)) {
    const chosen: Table[] = [];
    await runScreen(flags, (host) => new MenuScreen(entries, host, (table) => chosen.push(table)));
    if (chosen[0]) await sitDown(chosen[0], flags);
    return;
  }
  await withPrompter(async (prompter) => {
    const table = await chooseByLines(entries, prompter);
    if (table) await sitDown(table, flags, prompter);
  });
}
