/** From a file's bytes to a game, for every screen that opens one. */
import { Match, RecordError } from "@games/core";
import { BUILT_IN_GAMES } from "../catalog.js";
import { likelyFormats } from "./detect-game.js";
import {
  decodeGameFile,
  importGame,
  LARGEST_MIB,
  SAVED_GAME,
  type ImportOptions,
} from "./import.js";

/** What is known of a file beside its bytes. */
export interface OpenOptions extends ImportOptions {
  /** The code page of a file that is not UTF-8. */
  readonly encoding?: string | undefined;
}

/** A game out of a file, checked by its rules. */
export interface OpenedGame {
  /** The game, with all its moves played. */
  readonly match: Match;
  /** How many games the file has. */
  readonly count: number;
  /** True for another program's file, such as PGN, which must never be written to. */
  readonly isForeign: boolean;
  /** Remarks on what the file says but the match leaves out, such as a wrong result. */
  readonly notes: readonly string[];
  /** A warning that the file's code page was guessed, so some letters may be wrong. */
  readonly codePageNote: string | undefined;
}

/** Call this before a file is read. Throws a `RecordError` for one that is too large. */
export function checkFileSize(bytes: number, fileName: string): void {
  if (bytes <= LARGEST_MIB * 2 ** 20) return;
  const isCollection = /\.p[gd]n$/i.test(fileName);
  const advice = isCollection ? "; split it into smaller files" : ", which no saved game is";
  throw new RecordError("not-a-record", `it is larger than ${LARGEST_MIB} MiB${advice}`);
}

/**
 * Opens one game from a file's bytes. Rejects with a `RecordError` that names the cause and place.
 */
export async function openGameFile(
  bytes: Uint8Array,
  options: OpenOptions = {},
): Promise<OpenedGame> {
  const { encoding, catalog = BUILT_IN_GAMES } = options;
  const { text, note } = decodeGameFile(bytes, encoding);
  const { record, count, notes, format } = await importGame(text, options);
  const match = Match.resume(options.definition ?? (await catalog.load(record.game)), record);
  return { match, count, notes, isForeign: format !== undefined, codePageNote: note };
}

/**
 * Describes each game of another program's file in one line, without checking its moves. For a
 * saved game, the list is empty.
 */
export async function listGamesIn(bytes: Uint8Array, options: OpenOptions = {}): Promise<string[]> {
  const { encoding, fileName = "", definition, catalog = BUILT_IN_GAMES } = options;
  const { text } = decodeGameFile(bytes, encoding);
  if (SAVED_GAME.test(text)) return [];
  const format = definition?.fileFormat ?? (await likelyFormats(text, fileName, catalog))[0];
  return [...(format?.list?.(text) ?? [])];
}
