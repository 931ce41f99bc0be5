/** Games in the browser's storage. Each holds the text of the same file that the terminal saves. */
import {
  stringifyRecord,
  parseRecord,
  type AnyDefinition,
  type ChosenOptions,
  type GameRecord,
} from "@games/core";
import { rate, type Rating, type TableHistory } from "@games/table";
import { continues } from "@games/table/internal";
import { freshSeed } from "./seeds.js";
import { listKeys, readObject, readText, remove, writeText } from "./storage.js";

export interface SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  /** The choices that set it up, so that a rematch can be set up in the same way. */
  readonly choices: ChosenOptions | undefined;
  /** The score of the rematches that led to it. */
  readonly history: TableHistory | undefined;
  readonly playedAt: number;
}

const KEY_PREFIX = "saved ";
/** How many finished games a level that learns is shown. */
const GAMES_REMEMBERED = 30;
/** An id is written in digits and letters. */
const ID_RADIX = 36;

export const newId = (): string => freshSeed().toString(ID_RADIX) + freshSeed().toString(ID_RADIX);

/**
 * Saves a game. False if the storage failed, so that the game lasts only until the page is closed.
 */
export function writeSaved({ id, record, ...rest }: SavedGame): boolean {
  return writeText(KEY_PREFIX + id, JSON.stringify({ file: stringifyRecord(record), ...rest }));
}

/** A game's entry as it is stored, to tell whether it has changed. Undefined if there is none. */
export const entryOf = (id: string): string | undefined => readText(KEY_PREFIX + id);

/** Throws with the cause if there is none, or it is damaged. */
export function openSaved(id: string): SavedGame {
  const { file, choices, history, playedAt } = readObject(KEY_PREFIX + id);
  if (typeof file !== "string") {
    throw new Error("this game is not among this browser's saved games; it may have been deleted");
  }
  return {
    id,
    record: parseRecord(file),
    choices: choices as ChosenOptions | undefined,
    history: history as TableHistory | undefined,
    playedAt: Number(playedAt),
  };
}

/** The last played first. */
export function listSaved(): SavedGame[] {
  const ids = listKeys()
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length));
  const games = ids.flatMap((id) => {
    try {
      return openSaved(id);
    } catch {
      return []; // A damaged game must not hide the others.
    }
  });
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

/** The latest finished games with this id, the oldest of them first. */
export function finishedGames(game: string): GameRecord[] {
  const records = listSaved().map(({ record }) => record);
  return records
    .filter((record) => record.game === game && record.ending)
    .slice(0, GAMES_REMEMBERED)
    .reverse();
}

export function ratingIn(definition: AnyDefinition): Rating | undefined {
  const records = listSaved().map(({ record }) => record);
  return rate(definition, records);
}

/** Saves a new game, and returns its id. */
export function addSaved(record: GameRecord, choices?: ChosenOptions, id = newId()): string {
  writeSaved({ id, record, choices, history: undefined, playedAt: Date.now() });
  return id;
}

/**
 * Saves a game from a file. If the game is already saved, it keeps its entry, with whichever of the
 * two states is later.
 */
export function addOpened(record: GameRecord): SavedGame {
  const games = listSaved();
  const same = games.find((saved) => continues(saved.record, record));
  if (same) return same;
  const behind = games.find((saved) => continues(record, saved.record));
  if (!behind) return openSaved(addSaved(record));
  writeSaved({ ...behind, record, playedAt: Date.now() });
  return openSaved(behind.id);
}

const joinedId = ({ seed }: GameRecord): string => `joined-${seed}`;

/** Saves a game that a friend hosted, once: a reload must not bring it back if it was deleted. */
export function addJoined(record: GameRecord): void {
  const id = joinedId(record);
  const ending = JSON.stringify(record.ending);
  if (readText(`kept ${id}`) === ending) return;
  addSaved(record, undefined, id);
  writeText(`kept ${id}`, ending);
}

/** For a game whose end was taken back. */
export function forgetJoined(record: GameRecord): void {
  deleteSaved(joinedId(record));
  remove(`kept ${joinedId(record)}`);
}

export function deleteSaved(id: string): void {
  remove(KEY_PREFIX + id);
}
