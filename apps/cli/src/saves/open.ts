import { readFileSync, statSync } from "node:fs";
import { Match, parseRecord, type GameRecord } from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import { builtInId, decodeGameFile, GAME_IDS, importGame } from "@games/table";
import { loadGame } from "../catalog.js";
import { sayOnStderr } from "../io/output.js";
import { listSaves, type SaveStatus } from "./folders.js";

/** The longest built-in game, a million moves of Nim with a clock, takes about 20 MiB. */
const LARGEST_MIB = 32;
const MIB = 2 ** 20;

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

function readBytes(file: string): Uint8Array {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("this is a folder, not a file");
  if (!stats.isFile()) throw new Error("this is not a plain file");
  if (stats.size > LARGEST_MIB * MIB) {
    const advice = /\.p[gd]n$/i.test(file)
      ? "; split it into smaller files"
      : ", which no saved game is";
    throw new Error(`it is larger than ${LARGEST_MIB} MiB${advice}`);
  }
  return readFileSync(file);
}

/** A saved game, and no other kind of file. */
export function readRecord(file: string): GameRecord {
  return parseRecord(decodeGameFile(readBytes(file)).text);
}

/** A record is data: the game that it names is loaded only if it is built in, or given as `module`. */
export async function openSave(file: string, flags: FileFlags = {}): Promise<Opened> {
  const { game: module, index, encoding } = flags;
  try {
    const { text, note } = decodeGameFile(readBytes(file), encoding);
    const definition = module === undefined ? undefined : await loadGame(module);
    const { record, count, notes, format } = await importGame(text, {
      fileName: file,
      index,
      definition,
    });
    if (module === undefined && !GAME_IDS.includes(record.game)) {
      throw new Error(
        `its game, ${quote(record.game)}, is not built in; name its module with --game`,
      );
    }
    const source = module === undefined ? record.game : (builtInId(module) ?? module);
    const match = Match.resume(definition ?? (await loadGame(source)), record);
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
    return { file, source, match, isForeign: format !== undefined, notes: remarks };
  } catch (error) {
    throw new Error(`${file}: ${reasonOf(error)}`, { cause: error });
  }
}

/** Undefined for a file that cannot be read. Opening it by name tells why. */
export function tryReadRecord(file: string): GameRecord | undefined {
  try {
    return readRecord(file);
  } catch {
    return undefined;
  }
}

/** The named file; or the last game that was played, of the named kind or of any. */
export function openNamedOrLast(
  name: string | undefined,
  flags: FileFlags,
  ...statuses: SaveStatus[]
): Promise<Opened> {
  const id = name === undefined ? undefined : builtInId(name);
  if (name !== undefined) {
    const isFile = id === undefined || statSync(name, { throwIfNoEntry: false })?.isFile();
    if (isFile) return openSave(name, flags);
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
  return openSave(chosen, flags);
}
