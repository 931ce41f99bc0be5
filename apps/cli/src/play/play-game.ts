/** Lays a table with this machine's files, threads and processes, and puts a screen on it. */
import { describeResult, drawView } from "@games/core";
import { Table } from "@games/table";
import { complain, passOn, say, write } from "../io/output.js";
import { withPrompter, type Prompter } from "../io/prompter.js";
import { catchSuspension, freshSeed, time } from "../io/time.js";
import { seatProgram } from "../programs/seat-program.js";
import type { ProgramFlags } from "../programs/settings.js";
import { FileStore } from "../saves/file-store.js";
import { GameScreen } from "../screen/game-screen.js";
import { hasFullScreen, runScreen, type DisplayFlags } from "../terminal/terminal.js";
import { playByLines } from "./line-mode.js";
import type { PreparedGame } from "./prepare.js";
import { ThreadThinker } from "./thinker.js";

export type TableFlags = DisplayFlags & ProgramFlags;

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 300;

async function playOnFullScreen(table: Table, flags: DisplayFlags): Promise<void> {
  await runScreen(flags, (host) => new GameScreen(table, host));
  const { view, outcome } = table.snapshot();
  if (!outcome) return;
  write(drawView(view, process.stdout.columns));
  say(describeResult(outcome));
}

/** Plays in the richest way that the terminal allows. Given a prompter, it plays line by line. */
export async function playGame(
  game: PreparedGame,
  flags: TableFlags,
  prompter?: Prompter,
): Promise<void> {
  const { source, match, choices, clock } = game;
  const isFullScreen = !prompter && hasFullScreen(flags);
  // A bot's stderr would scribble over the full screen, so there it waits for the end.
  let heldBack = "";
  const showStderr =
    isFullScreen && process.stderr.isTTY ? (text: string) => (heldBack += text) : passOn;
  const [first, second] = match.record.players.map((label) =>
    seatProgram(label, flags, showStderr),
  );

  const store = new FileStore(game.file);
  const thinker = new ThreadThinker(source);
  const table = new Table(
    match,
    { store, thinker, time, freshSeed },
    { choices, clock, programs: [first, second], pauseMs: isFullScreen ? PAUSE_MS : undefined },
  );
  if (game.savesAtOnce) store.save(table.record);

  // At exit, so that Ctrl-C gets it too. Only for a person: a program wants the result last.
  process.on("exit", () => {
    table.close();
    const whereabouts = store.describeWhereabouts(table.record, source);
    if (whereabouts !== undefined && process.stderr.isTTY) complain(whereabouts);
  });
  try {
    table.open();
    if (isFullScreen) await playOnFullScreen(table, flags);
    else {
      catchSuspension();
      await (prompter
        ? playByLines(table, prompter)
        : withPrompter((own) => playByLines(table, own)));
    }
  } finally {
    table.close();
    if (store.isBehind) store.save(table.record);
    await Promise.all([thinker.close(), first?.close(), second?.close()]);
    if (heldBack !== "") passOn(heldBack);
  }
}
