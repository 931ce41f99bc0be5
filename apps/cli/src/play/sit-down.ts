import { describeResult, drawView } from "@games/core";
import { complain, say, write } from "../io/output.js";
import { withPrompter, type Prompter } from "../io/prompter.js";
import { GameScreen } from "../screen/game-screen.js";
import { hasFullScreen, runScreen, type DisplayFlags } from "../screen/terminal.js";
import { playByLines } from "./line-mode.js";
import type { Table } from "./table.js";

/** Plays in the richest way that the terminal allows. Given a prompter, it plays line by line. */
export async function sitDown(
  table: Table,
  flags: DisplayFlags,
  prompter?: Prompter,
): Promise<void> {
  // At exit, so that Ctrl-C gets it too. Only for a person: a program wants the result last.
  process.on("exit", () => {
    if (table.farewell !== undefined && process.stderr.isTTY) complain(table.farewell);
  });
  try {
    if (prompter) await playByLines(table, prompter);
    else if (!hasFullScreen(flags)) await withPrompter((own) => playByLines(table, own));
    else {
      await runScreen(flags, (host) => new GameScreen(table, host));
      if (table.match.game.gameOver()) {
        write(drawView(table.match.view(), process.stdout.columns));
        say(describeResult(table.match.game));
      }
    }
  } finally {
    await table.close();
  }
}
