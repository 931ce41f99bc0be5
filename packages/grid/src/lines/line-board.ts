import type { Seat } from "@games/core";
import type { Shape } from "./shape.js";

/** A line's tally holds player 1's pieces in its low bits, and player 2's in multiples of this. */
export const SECOND_UNIT = 8;

/** The pieces of a line game. Every line keeps a tally, so a win is seen as it is made. */
export class LineBoard {
  readonly shape: Shape;
  /** 0 for empty, or the seat. */
  readonly cells: number[];
  readonly tallies: number[];
  /** The cells played, in order. */
  readonly history: number[];
  /** The index of player 1's mark. */
  firstMark: number;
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
    return (this.firstMark + seat) % 2 === 1 ? 0 : 1;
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

  place(slot: number): void {
    const { mover, tallies } = this;
    const cell = this.landing(slot);
    const unit = mover === 1 ? 1 : SECOND_UNIT;
    for (const line of this.shape.linesThrough[cell] ?? []) {
      const tally = (tallies[line] ?? 0) + unit;
      tallies[line] = tally;
      if (tally === unit * this.shape.length) this.winner = mover;
    }
    this.cells[cell] = mover;
    this.history.push(cell);
  }

  takeBack(): void {
    const cell = this.history.pop();
    if (cell === undefined) return;
    const { tallies } = this;
    const unit = this.mover === 1 ? 1 : SECOND_UNIT;
    for (const line of this.shape.linesThrough[cell] ?? [])
      tallies[line] = (tallies[line] ?? 0) - unit;
    this.cells[cell] = 0;
    this.winner = 0;
    if (this.history.length === 0) this.firstMark = 0;
  }

  winningCells(): number[] {
    const full = this.shape.length * (this.winner === 1 ? 1 : SECOND_UNIT);
    return this.shape.lines.filter((_, line) => this.tallies[line] === full).flat();
  }
}
