import { statSync } from "node:fs";
import type { AnyDefinition, Match } from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import { GAME_IDS } from "@games/table";
import { builtInId, openGameFile } from "@games/table/internal";
import { loadGame } from "../catalog.js";
import { sayOnStderr } from "../io/output.js";
import { listSaves, type SaveStatus } from "./folders.js";
import { hostedAs } from "./hosted.js";
import { readBytes, tryReadRecord } from "./read.js";

export interface Opened {
  readonly file: string;
  /** What `loadGame` was given. */
  readonly source: string;
  readonly match: Match;
  /** True for another program's file, such as PGN. */
  readonly isForeign?: boolean;
  /** The remarks on the file that were printed to stderr, for a full screen to show as well. */
  readonly notes?: readonly string[];
}

/** What a command line says of the file that it names. */
export interface FileFlags {
  /** The module of a game that is not built in. */
  readonly game?: string;
  /** Which game of a file of several, from 1. */
  readonly index?: number;
  /** The code page of a file that is not UTF-8. */
  readonly encoding?: string;
}

function loadBuiltIn(id: string): Promise<AnyDefinition> {
  if (GAME_IDS.includes(id)) return loadGame(id);
  throw new Error(`its game, ${quote(id)}, is not built in; name its module with --game`);
}

/**
 * Opens a saved game. A file must not be able to run code, so its game is loaded only if that is
 * built in, or if the user names its module.
 */
export async function openSave(file: string, flags: FileFlags = {}): Promise<Opened> {
  const { game: module, index, encoding } = flags;
  try {
    const definition = module === undefined ? undefined : await loadGame(module);
    const catalog = { ids: GAME_IDS, load: loadBuiltIn };
    const options = { fileName: file, index, encoding, definition, catalog };
    const opened = await openGameFile(readBytes(file), options);
    const { match, count, notes, isForeign, codePageNote: note } = opened;
    if (match.definition.secrets && hostedAs(file)) {
      throw new Error("this hosted game is sealed until it ends; go on with it with games resume");
    }
    const source = module === undefined ? match.record.game : (builtInId(module) ?? module);
    const remarks = notes.map((each) => `${file}: ${each}.`);
    if (note !== undefined) {
      remarks.unshift(
        `${file}: ${note}; if a name looks wrong, name its code page with --encoding.`,
      );
    }
    if (index === undefined && count > 1) {
      remarks.unshift(
        `${file} has ${count} games; this is the first, and --index N opens another.`,
      );
    }
    for (const line of remarks) sayOnStderr(line);
    return { file, source, match, isForeign, notes: remarks };
  } catch (error) {
    throw new Error(`${file}: ${reasonOf(error)}`, { cause: error });
  }
}

/** The named file; or the last game that was played, of the named kind or of any. */
export function findNamedOrLast(name: string | undefined, ...statuses: SaveStatus[]): string {
  const id = name === undefined ? undefined : builtInId(name);
  if (name !== undefined) {
    const isFile = id === undefined || statSync(name, { throwIfNoEntry: false })?.isFile();
    if (isFile) return name;
  }
  const chosen = listSaves(...statuses).find(
    (file) => id === undefined || tryReadRecord(file)?.game === id,
  );
  if (chosen === undefined) {
    const kind = statuses.includes("finished") ? "saved" : "unfinished";
    const game = id ? `game of ${id}` : "game";
    const command = id ? `games play ${id}` : "games";
    throw new Error(`there is no ${kind} ${game}; start one with "${command}"`);
  }
  return chosen;
}

export function openNamedOrLast(name: string | undefined, flags: FileFlags): Promise<Opened> {
  return openSave(findNamedOrLast(name, "unfinished", "finished"), flags);
}
