import type { GameRecord } from "@games/core";
import type { Store, TableHistory } from "@games/table";
import { entryOf, newId, writeSaved, type SavedGame } from "./saved-games.js";
import { NOT_SAVED } from "./storage.js";

const progressOf = ({ moves, ending }: GameRecord): string => JSON.stringify([moves, ending]);

/** Saves a table's games. It never overwrites a change that another tab has made. */
export class BrowserStore implements Store {
  /** Whether a move was made here after another tab had gone on, and so was not kept. */
  hasDroppedMove = false;
  #saved: SavedGame;
  readonly #historyNow: () => TableHistory;
  /** What the storage held when this page last looked. */
  #known: string | undefined;

  constructor(saved: SavedGame, historyNow: () => TableHistory) {
    this.#saved = saved;
    this.#historyNow = historyNow;
    this.#known = entryOf(saved.id);
  }

  /** The present game's, which changes with a rematch. */
  get id(): string {
    return this.#saved.id;
  }

  /** True after a rematch, which a table does not save before its first move. */
  get isEmpty(): boolean {
    return this.#known === undefined;
  }

  /** Whether another tab has changed the game, or deleted it. */
  get isStale(): boolean {
    return entryOf(this.id) !== this.#known;
  }

  save(record: GameRecord): string | undefined {
    const hasGoneOn = this.isEmpty || progressOf(record) !== progressOf(this.#saved.record);
    if (this.isStale) {
      this.hasDroppedMove ||= hasGoneOn;
      return undefined;
    }
    // A game that was only looked at keeps its place in the list.
    const playedAt = hasGoneOn ? Date.now() : this.#saved.playedAt;
    this.#saved = { ...this.#saved, record, history: this.#historyNow(), playedAt };
    const isKept = writeSaved(this.#saved);
    this.#known = entryOf(this.id);
    return isKept ? undefined : NOT_SAVED;
  }

  startAnother(): void {
    this.#saved = { ...this.#saved, id: newId() };
    this.#known = undefined;
  }
}
