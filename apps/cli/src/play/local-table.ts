/** Makes a table that uses this machine's files, threads and processes. */
import { Table, type TableOptions } from "@games/table";
import { sayOnStderr, forwardStderr } from "../io/output.js";
import { freshSeed } from "../io/seed.js";
import { time } from "../io/time.js";
import { seatProgram } from "../programs/seat-program.js";
import type { ProgramFlags } from "../programs/flags.js";
import { FileStore } from "../saves/file-store.js";
import type { PreparedGame } from "./prepare.js";
import { ThreadThinker } from "./thinker.js";

export interface LocalTable {
  readonly table: Table;
  /** Saves what is unsaved, and ends the threads and programs. */
  close(): Promise<void>;
}

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 300;

/** Closes the table that was made last, and says where its game is saved. */
let onExit: (() => void) | undefined;
// An exit handler runs after Ctrl-C too.
process.on("exit", () => onExit?.());

export function createLocalTable(
  game: PreparedGame,
  flags: ProgramFlags,
  mode: "full screen" | "lines",
  more: TableOptions = {},
  store = new FileStore(game.file),
): LocalTable {
  const { source, match, choices, clock } = game;
  const isFullScreen = mode === "full screen";

  const [first, second] = match.record.players.map((label) =>
    seatProgram(label, flags, forwardStderr),
  );

  const thinker = new ThreadThinker(source);
  const table = new Table(
    match,
    { store, thinker, time, freshSeed },
    {
      choices,
      clock,
      programs: [first, second],
      pauseMs: isFullScreen ? PAUSE_MS : undefined,
      ...more,
    },
  );
  if (game.savesAtOnce) store.save(table.record);

  onExit = () => {
    table.close();
    const location = store.describeLocation(table.record, source, more.isRemote);
    // Only at a terminal, since a script expects the result to be the last line.
    if (location !== undefined && process.stderr.isTTY) sayOnStderr(location);
  };
  return {
    table,
    async close() {
      table.close();
      if (store.isBehind) store.save(table.record);
      await Promise.all([thinker.close(), first?.close(), second?.close()]);
    },
  };
}
