/**
 * Whether ships fit on a board. The search fills the board cell by cell, and may waste only as many
 * cells as the ships leave over, so the tighter a fleet is, the sooner a dead end shows. Packing is
 * hard in general, so the search has a budget and may come back undecided.
 *
 * Where ships may not touch, each one and the board are padded by a cell to the right and below:
 * padded ships do not overlap exactly when the real ones do not touch.
 */
import { cellAt, range, type Placement, type Size } from "../geometry.js";
import { findPlacement, type IndexedPlacement } from "./placements.js";

export type Packing = IndexedPlacement[] | "impossible" | "undecided";

interface Sea extends Size {
  readonly noTouch: boolean;
}

const STEPS_ON_EMPTY_BOARD = 400_000;
const STEPS_AROUND_SHIPS = 24_000;

class Packer {
  readonly laid: (Placement & { length: number })[] = [];
  #steps = 0;
  readonly #pad: number;
  readonly #width: number;
  readonly #taken: Uint8Array;
  readonly #left = new Map<number, number>();

  constructor(
    private readonly sea: Sea,
    private readonly lengths: readonly number[],
    fixed: readonly IndexedPlacement[],
    private readonly closed: Uint8Array | undefined,
  ) {
    this.#pad = Number(sea.noTouch);
    this.#width = sea.width + this.#pad;
    this.#taken = new Uint8Array(this.#width * (sea.height + this.#pad));
    if (closed && !sea.noTouch) this.#taken.set(closed);
    for (const placement of fixed) this.#mark(placement, placement.cells.length, 1);
    for (const length of lengths.toSorted((a, b) => b - a))
      this.#left.set(length, (this.#left.get(length) ?? 0) + 1);
  }

  /** Colourings that every ship must use a known share of. They refute most dense fleets at once. */
  isRefutedByCounting(): boolean {
    const free = range(this.#taken.length).filter((cell) => this.#taken[cell] === 0);
    const width = this.#width;
    const need = (share: (length: number) => number): number =>
      this.lengths.reduce((sum, length) => sum + share(length), 0);
    if (this.#pad === 1) {
      const corners = free.filter(
        (cell) => (cell % width) % 2 === 1 && Math.floor(cell / width) % 2 === 1,
      );
      return need((length) => Math.ceil(length / 2)) > corners.length;
    }
    return [...this.#left.keys()].some((period) => {
      const diagonals = range(period).map(
        (residue) =>
          free.filter((cell) => ((cell % width) + Math.floor(cell / width)) % period === residue)
            .length,
      );
      return need((length) => Math.floor(length / period)) > Math.min(...diagonals);
    });
  }

  /** Undefined when the steps run out. */
  search(directions: readonly boolean[], steps: number): boolean | undefined {
    const area = this.lengths.reduce(
      (sum, length) => sum + (length + this.#pad) * (1 + this.#pad),
      0,
    );
    const free = this.#taken.reduce((sum, taken) => sum + 1 - taken, 0);
    this.#steps = steps;
    if (this.#fill(0, free - area, directions)) return true;
    return this.#steps < 0 ? undefined : false;
  }

  #fill(from: number, slack: number, directions: readonly boolean[]): boolean {
    if (this.laid.length === this.lengths.length) return true;
    for (let cell = from; slack >= 0 && cell < this.#taken.length; cell++) {
      if (this.#taken[cell]) continue;
      for (const [length, count] of this.#left) {
        if (count === 0) continue;
        for (const horizontal of length === 1 ? [true] : directions) {
          if (--this.#steps < 0) return false;
          const ship = {
            x: cell % this.#width,
            y: Math.floor(cell / this.#width),
            horizontal,
            length,
          };
          if (!this.#fits(ship, length)) continue;
          this.#mark(ship, length, 1);
          this.#left.set(length, count - 1);
          this.laid.push(ship);
          if (this.#fill(cell + 1, slack, directions)) return true;
          this.laid.pop();
          this.#left.set(length, count);
          this.#mark(ship, length, 0);
        }
      }
      slack--;
    }
    return false;
  }

  #fits({ x, y, horizontal }: Placement, length: number): boolean {
    const right = x + (horizontal ? length : 1);
    const bottom = y + (horizontal ? 1 : length);
    if (right > this.sea.width || bottom > this.sea.height) return false;
    for (let row = y; row < bottom + this.#pad; row++) {
      for (let column = x; column < right + this.#pad; column++) {
        if (this.#taken[row * this.#width + column]) return false;
        if (
          row < bottom &&
          column < right &&
          this.closed?.[cellAt(this.sea, { x: column, y: row })]
        )
          return false;
      }
    }
    return true;
  }

  #mark({ x, y, horizontal }: Placement, length: number, taken: number): void {
    const across = (horizontal ? length : 1) + this.#pad;
    for (let row = y; row < y + (horizontal ? 1 : length) + this.#pad; row++) {
      this.#taken.fill(taken, row * this.#width + x, row * this.#width + x + across);
    }
  }
}

/** Placements for ships of these lengths, in any order, beside the fixed ones and off the closed cells. */
export function pack(
  sea: Sea,
  lengths: readonly number[],
  fixed: readonly IndexedPlacement[],
  closed?: Uint8Array,
): Packing {
  const packer = new Packer(sea, lengths, fixed, closed);
  // A few steps a ship settle any roomy board, before the work of counting.
  let found = packer.search([true, false], 40 * lengths.length);
  if (found === undefined && packer.isRefutedByCounting()) return "impossible";
  const steps = fixed.length === 0 && !closed ? STEPS_ON_EMPTY_BOARD : STEPS_AROUND_SHIPS;
  found ??= packer.search([true, false], steps / 2);
  found ??= packer.search([false, true], steps / 2);
  if (!found) return found === undefined ? "undecided" : "impossible";
  return packer.laid.flatMap((ship) => findPlacement(sea, ship, ship.length) ?? []);
}
