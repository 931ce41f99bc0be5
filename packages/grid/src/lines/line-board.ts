import type { Seat } from "@games/core";
import type { Shape } from "./shape.js";

/**
 * A line's tally counts both players' pieces in one number: 1 for each of player 1's, and this for
 * each of player 2's. No line is this long.
 */
const SECOND_UNIT = 32;

export const firstCountOf = (tally: number): number => tally % SECOND_UNIT;
export const secondCountOf = (tally: number): number => Math.floor(tally / SECOND_UNIT);

/** The pieces of a line game. Every line keeps a tally, so a win is seen as it is made. */
export class LineBoard {
  readonly shape: Shape;
  /** 0 for empty, or the seat. */
  readonly cells: number[];
  readonly tallies: number[];
  /** The cells played, in order. */
  readonly history: number[];
  /** The index of player 1's mark. */
  firstMark: 0 | 1;
  winner: 0 | Seat;

  constructor(shape: Shape, source?: LineBoard) {
    this.shape = shape;
    this.cells = source?.cells.slice() ?? shape.linesThrough.map(() => 0);
    this.tallies = source?.tallies.slice() ?? shape.lines.map(() => 0);
    this.history = source?.history.slice() ?? [];
    this.firstMark = source?.firstMark ?? 0;
    this.winner = source?.winner ?? 0;
  }

  get mover(): Seat {
    return this.history.length % 2 === 0 ? 1 : 2;
  }

  get over(): boolean {
    return this.winner !== 0 || this.history.length === this.cells.length;
  }

  markIndex(seat: Seat): 0 | 1 {
    if (seat === 1) return this.firstMark;
    return this.firstMark === 0 ? 1 : 0;
  }

  /** The tally of a line that has only this many of one player's pieces. */
  tallyOf(seat: Seat, count: number): number {
    return seat === 1 ? count : count * SECOND_UNIT;
  }

  slotOf(cell: number): number {
    return this.shape.drops ? cell % this.shape.columns : cell;
  }

  /** A column's number is also its top cell's, so this serves both kinds of slot. */
  isOpen(slot: number): boolean {
    return this.cells[slot] === 0;
  }

  /** Where a piece put in an open slot comes to rest. */
  landing(slot: number): number {
    if (!this.shape.drops) return slot;
    let cell = slot + this.cells.length - this.shape.columns;
    while (this.cells[cell] !== 0) cell -= this.shape.columns;
    return cell;
  }

  /** Searches spend their time here and in `takeBack`, so the indexes are not checked. */
  place(slot: number): void {
    const { mover, tallies } = this;
    const cell = this.landing(slot);
    const unit = this.tallyOf(mover, 1);
    for (const line of this.shape.linesThrough[cell] ?? []) {
      const tally = (tallies[line] ?? 0) + unit;
      tallies[line] = tally;
      if (tally === unit * this.shape.inARow) this.winner = mover;
    }
    this.cells[cell] = mover;
    this.history.push(cell);
  }

  takeBack(): void {
    const cell = this.history.pop();
    if (cell === undefined) return;
    const { tallies } = this;
    const unit = this.tallyOf(this.mover, 1);
    for (const line of this.shape.linesThrough[cell] ?? []) {
      tallies[line] = (tallies[line] ?? 0) - unit;
    }
    this.cells[cell] = 0;
    this.winner = 0;
    if (this.history.length === 0) this.firstMark = 0;
  }

  winningCells(): number[] {
    if (this.winner === 0) return [];
    const full = this.tallyOf(this.winner, this.shape.inARow);
    return this.shape.lines.filter((_, line) => this.tallies[line] === full).flat();
  }
}
