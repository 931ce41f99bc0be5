import { readFileSync, statSync } from "node:fs";
import { Match, parseRecord, type GameRecord } from "@games/core";
import { decodeText, quote, reasonOf } from "@games/core/text";
import { GAME_IDS, loadGame } from "../catalog.js";
import { listSaves, type Shelf } from "./folders.js";

const LARGEST_BYTES = 2 ** 20;

export interface Opened {
  readonly file: string;
  /** What `loadGame` was given. */
  readonly source: string;
  readonly match: Match;
}

export function readRecord(file: string): GameRecord {
  const stats = statSync(file);
  if (!stats.isFile())
    throw new Error(
      stats.isDirectory() ? "this is a folder, not a file" : "this is not a plain file",
    );
  if (stats.size > LARGEST_BYTES)
    throw new Error("it is larger than 1 MiB, which no saved game is");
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

/** The named file, or else the game that was played last. */
export function openNamedOrLast(
  file: string | undefined,
  module: string | undefined,
  ...shelves: Shelf[]
): Promise<Opened> {
  const chosen = file ?? listSaves(...shelves)[0];
  if (chosen === undefined)
    throw new Error(
      `there is no ${shelves.includes("finished") ? "saved" : "unfinished"} game; start one with "games"`,
    );
  return openSave(chosen, module);
}
