import { withPrompter, type Prompter } from "../io/prompter.js";
import { catchSuspension } from "../io/time.js";
import type { ProgramFlags } from "../programs/settings.js";
import { layTable } from "./lay-table.js";
import { playByLines } from "./line-mode.js";
import type { PreparedGame } from "./prepare.js";

/** Plays line by line, at the given prompter or at one of its own. */
export async function playGameByLines(
  game: PreparedGame,
  flags: ProgramFlags,
  prompter?: Prompter,
): Promise<void> {
  const laid = layTable(game, flags, "lines");
  const { table } = laid;
  try {
    table.open();
    catchSuspension();
    if (prompter) await playByLines(table, prompter);
    else await withPrompter((own) => playByLines(table, own));
  } finally {
    await laid.clear();
  }
}
