/** Games in the browser's storage. Each holds the text of the same file that the terminal saves. */
import { stringifyRecord, parseRecord, type ChosenOptions, type GameRecord } from "@games/core";
import type { Store } from "@games/table";
import { freshSeed } from "./seeds.js";
import { listKeys, readObject, readText, remove, writeText } from "./storage.js";

export interface SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  /** The choices that set it up, so that a rematch can be set up in the same way. */
  readonly choices: ChosenOptions | undefined;
  readonly playedAt: number;
}

const KEY_PREFIX = "saved ";
/** How many finished games a level that learns is shown. */
const GAMES_REMEMBERED = 30;
/** An id is written in digits and letters. */
const ID_RADIX = 36;

const newId = (): string => freshSeed().toString(ID_RADIX) + freshSeed().toString(ID_RADIX);

function write(id: string, record: GameRecord, choices: ChosenOptions | undefined): boolean {
  return writeText(
    KEY_PREFIX + id,
    JSON.stringify({ file: stringifyRecord(record), choices, playedAt: Date.now() }),
  );
}

/** Throws with the cause if there is none, or it is damaged. */
export function openSaved(id: string): SavedGame {
  const { file, choices, playedAt } = readObject(KEY_PREFIX + id);
  if (typeof file !== "string") throw new Error("this game is not saved in this browser");
  return {
    id,
    record: parseRecord(file),
    choices: choices as ChosenOptions | undefined,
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

/** Saves a new game, and returns its id. */
export function addSaved(record: GameRecord, choices?: ChosenOptions): string {
  const id = newId();
  write(id, record, choices);
  return id;
}

export function deleteSaved(id: string): void {
  remove(KEY_PREFIX + id);
}

/** Saves a table's games. It keeps the page's address on the present one, so a reload finds it. */
export class BrowserStore implements Store {
  #id: string;
  readonly #choices: ChosenOptions | undefined;
  /** What the storage held when this page last looked. */
  #known: string | undefined;

  constructor({ id, choices }: SavedGame) {
    this.#id = id;
    this.#choices = choices;
    this.#known = readText(KEY_PREFIX + id);
  }

  /** The present game's, which changes with a rematch. */
  get id(): string {
    return this.#id;
  }

  /** True after a rematch, which a table does not save before its first move. */
  get isEmpty(): boolean {
    return this.#known === undefined;
  }

  save(record: GameRecord): string | undefined {
    const wasChanged = readText(KEY_PREFIX + this.#id) !== this.#known;
    if (wasChanged) this.startAnother();
    const isKept = write(this.#id, record, this.#choices);
    this.#known = readText(KEY_PREFIX + this.#id);
    if (!isKept) return "Not saved: the browser's storage is full or turned off.";
    return wasChanged ? "Another tab changed this game, so it goes on here as a copy." : undefined;
  }

  startAnother(): void {
    const isOnItsPage = location.hash === `#/play/${this.#id}`;
    this.#id = newId();
    this.#known = undefined;
    if (isOnItsPage) history.replaceState(null, "", `#/play/${this.#id}`);
  }
}
