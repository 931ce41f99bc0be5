import { withPrompter, type Prompter } from "../io/prompter.js";
import { catchSuspension } from "../io/time.js";
import type { ProgramFlags } from "../programs/flags.js";
import { createLocalTable } from "./local-table.js";
import { playByLines } from "./line-mode.js";
import type { PreparedGame } from "./prepare.js";

/** Plays line by line, at the given prompter or at one of its own. */
export async function playGameByLines(
  game: PreparedGame,
  flags: ProgramFlags,
  prompter?: Prompter,
): Promise<void> {
  const local = createLocalTable(game, flags, "lines");
  const { table } = local;
  try {
    table.open();
    catchSuspension();
    if (prompter) await playByLines(table, prompter);
    else await withPrompter((own) => playByLines(table, own));
  } finally {
    await local.close();
  }
}
