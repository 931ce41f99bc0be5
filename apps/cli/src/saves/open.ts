import { readFileSync, statSync } from "node:fs";
import { Match, parseRecord, type GameRecord } from "@games/core";
import { decodeText, quote, reasonOf } from "@games/core/text";
import { GAME_IDS } from "@games/table";
import { loadGame } from "../catalog.js";
import { listSaves, type Shelf } from "./folders.js";

/** The longest built-in game, a million moves of Nim with a clock, takes about 20 MiB. */
const LARGEST_MIB = 32;

export interface Opened {
  readonly file: string;
  /** What `loadGame` was given. */
  readonly source: string;
  readonly match: Match;
}

/** What a command line says of the file that it names. */
export interface FileFlags {
  /** The module of a game that is not built in. */
  readonly game?: string;
  /** Which game of a file of several, from 1. */
  readonly index?: number;
}

export function readRecord(file: string): GameRecord {
  const stats = statSync(file);
  if (!stats.isFile())
    throw new Error(
      stats.isDirectory() ? "this is a folder, not a file" : "this is not a plain file",
    );
  if (stats.size > LARGEST_MIB * 2 ** 20)
    throw new Error(`it is larger than ${LARGEST_MIB} MiB, which no saved game is`);
  const text = decodeText(readFileSync(file));
  if (text === undefined) throw new Error("it is not UTF-8 text, or is cut short");
  return parseRecord(text);
}

/** A record is data: the game that it names is loaded only if it is built in, or given as `module`. */
export async function openSave(file: string, module?: string): Promise<Opened> {
  try {
    const record = readRecord(file);
    if (module === undefined && !GAME_IDS.includes(record.game)) {
      throw new Error(
        `its game, ${quote(record.game)}, is not built in; name its module with --game`,
      );
    }
    const source = module ?? record.game;
    return { file, source, match: Match.resume(await loadGame(source), record) };
  } catch (error) {
    throw new Error(`${file}: ${reasonOf(error)}`, { cause: error });
  }
}

/** Undefined for a file that cannot be read. Opening it by name tells why. */
export function peekAt(file: string): GameRecord | undefined {
  try {
    return readRecord(file);
  } catch {
    return undefined;
  }
}

/** The named file; or the last game that was played, of the named kind or of any. */
export function openNamedOrLast(
  name: string | undefined,
  { game: module }: FileFlags,
  ...shelves: Shelf[]
): Promise<Opened> {
  const namesGame =
    name !== undefined &&
    GAME_IDS.includes(name) &&
    !statSync(name, { throwIfNoEntry: false })?.isFile();
  if (name !== undefined && !namesGame) return openSave(name, module);
  const chosen = listSaves(...shelves).find((file) => !namesGame || peekAt(file)?.game === name);
  if (chosen === undefined) {
    const kind = shelves.includes("finished") ? "saved" : "unfinished";
    const [game, command] = namesGame
      ? [`game of ${name}`, `games play ${name}`]
      : ["game", "games"];
    throw new Error(`there is no ${kind} ${game}; start one with "${command}"`);
  }
  return openSave(chosen, module);
}
