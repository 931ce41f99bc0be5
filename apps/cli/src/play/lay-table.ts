/** Lays a table with this machine's files, threads and processes. */
import { Table, type TableOptions } from "@games/table";
import { complain, passOn } from "../io/output.js";
import { freshSeed } from "../io/seed.js";
import { time } from "../io/time.js";
import { seatProgram } from "../programs/seat-program.js";
import type { ProgramFlags } from "../programs/settings.js";
import { FileStore } from "../saves/file-store.js";
import type { PreparedGame } from "./prepare.js";
import { ThreadThinker } from "./thinker.js";

export interface LaidTable {
  readonly table: Table;
  readonly store: FileStore;
  /** Saves what is unsaved, and ends the threads and programs. */
  clear(): Promise<void>;
}

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 300;

/** What is said when the program ends, of the game that was played last. */
let sayLastWords: (() => void) | undefined;
// At exit, so that Ctrl-C gets it too.
process.on("exit", () => sayLastWords?.());

export function layTable(
  game: PreparedGame,
  flags: ProgramFlags,
  mode: "full screen" | "lines",
  more: TableOptions = {},
): LaidTable {
  const { source, match, choices, clock } = game;
  const isFullScreen = mode === "full screen";

  const [first, second] = match.record.players.map((label) => seatProgram(label, flags, passOn));

  const store = new FileStore(game.file);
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

  sayLastWords = () => {
    table.close();
    const whereabouts = store.describeWhereabouts(table.record, source, more.isApart);
    // Only for a person: a program wants the result last.
    if (whereabouts !== undefined && process.stderr.isTTY) complain(whereabouts);
  };
  return {
    table,
    store,
    async clear() {
      table.close();
      if (store.isBehind) store.save(table.record);
      await Promise.all([thinker.close(), first?.close(), second?.close()]);
    },
  };
}
