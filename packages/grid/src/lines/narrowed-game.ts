import { range, type Seat } from "@games/core";
import { boardOf, LineGame } from "./line-game.js";
import { moveInto } from "./presentation.js";
import { forcedSlots, promiseOf } from "./threats.js";

/** With no more moves than this, a search can afford them all. */
const FEW_MOVES = 16;

/** A copy of a game for a search. Its `legalMoves` lists only the most promising moves. */
export class NarrowedGame extends LineGame {
  /** The players for whom some moves were left out. One of those might have been their best. */
  readonly denied = new Set<Seat>();
  readonly #width: number;

  constructor(game: LineGame, width: number) {
    const source = boardOf(game);
    super(source.shape.rules);
    this.#width = width;
    const board = boardOf(this);
    board.firstMark = source.firstMark;
    for (const cell of source.history) board.place(board.slotOf(cell));
  }

  /**
   * Returns the same object. It is already a copy, and the caller must see the search's `denied`.
   */
  override clone(): this {
    return this;
  }

  /** The most promising first. */
  override legalMoves(): string[] {
    const board = boardOf(this);
    if (board.over) return [];
    const forced = forcedSlots(board);
    const slots = forced.length > 0 ? forced : this.#promisingSlots();
    return slots.map((slot) => moveInto(this, slot));
  }

  #promisingSlots(): number[] {
    const board = boardOf(this);
    const ranked = range(board.shape.moves[0].length)
      .filter((slot) => board.isOpen(slot))
      .map((slot) => ({ slot, promise: promiseOf(board, slot), offCentre: this.#offCentre(slot) }))
      .sort((a, b) => b.promise - a.promise || a.offCentre - b.offCentre)
      .map(({ slot }) => slot);
    if (ranked.length <= FEW_MOVES) return ranked;
    this.denied.add(board.mover);
    return ranked.slice(0, this.#width);
  }

  #offCentre(slot: number): number {
    const { rows, columns, drops } = boardOf(this).shape;
    const across = Math.abs((slot % columns) - (columns - 1) / 2);
    return drops ? across : across + Math.abs(Math.floor(slot / columns) - (rows - 1) / 2);
  }
}
