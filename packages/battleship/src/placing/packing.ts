/**
 * Finds out whether ships fit on a board. The search fills the board cell by cell. It may leave
 * only as many cells empty as the ships do not need, so a tight fleet reaches a dead end early.
 * Packing is hard in general, so the search has a budget and may return "undecided".
 *
 * If ships may not touch, each ship and the board get one more cell on the right and below. Two
 * padded ships overlap exactly when the real ships overlap or touch.
 */
import { range } from "@games/core";
import { pointAt, type Placement, type Size } from "../geometry.js";
import { findPlacement, type IndexedPlacement } from "./placements.js";

export type Packing = IndexedPlacement[] | "impossible" | "undecided";

type Verdict = "found" | "impossible" | "undecided";

interface PackingRules extends Size {
  readonly noTouch: boolean;
}

interface LaidShip extends Placement {
  readonly length: number;
}

/** The budget for a first, quick search. It is enough for any board with plenty of room. */
const QUICK_STEPS_PER_SHIP = 40;
const STEPS_ON_EMPTY_BOARD = 400_000;
const STEPS_AROUND_SHIPS = 24_000;

/** The values of `horizontal`, in the order in which they are tried. */
const ACROSS_FIRST = [true, false];
const DOWN_FIRST = [false, true];
const ACROSS_ONLY = [true];

const FREE = 0;
const TAKEN = 1;

class Packer {
  readonly laid: LaidShip[] = [];
  #stepsLeft = 0;
  readonly #padding: number;
  readonly #paddedWidth: number;
  /** The padded board, row by row. */
  readonly #cells: Uint8Array;
  /** How many ships of each length are still to be laid, longest first. */
  readonly #shipsLeft = new Map<number, number>();

  constructor(
    private readonly rules: PackingRules,
    private readonly lengths: readonly number[],
    fixed: readonly IndexedPlacement[],
    private readonly closed: Uint8Array | undefined,
  ) {
    this.#padding = rules.noTouch ? 1 : 0;
    this.#paddedWidth = rules.width + this.#padding;
    this.#cells = new Uint8Array(this.#paddedWidth * (rules.height + this.#padding));
    // A ship's padding may cover a closed cell, so on a padded board `#fits` checks those instead.
    if (closed && !rules.noTouch) this.#cells.set(closed);
    for (const placement of fixed) this.#setCells(placement, placement.cells.length, TAKEN);
    for (const length of lengths.toSorted((a, b) => b - a)) {
      this.#shipsLeft.set(length, (this.#shipsLeft.get(length) ?? 0) + 1);
    }
  }

  /**
   * Tries to prove by counting that the ships cannot fit. It looks for a set of cells of which the
   * ships need more than are free, wherever they lie. This rules out most dense fleets with no
   * search.
   */
  isRefutedByCounting(): boolean {
    const paddedSize = { width: this.#paddedWidth, height: this.rules.height + this.#padding };
    const free = range(this.#cells.length)
      .filter((cell) => this.#cells[cell] === FREE)
      .map((cell) => pointAt(paddedSize, cell));

    if (this.rules.noTouch) {
      // Every 2 × 2 block of a padded ship holds a cell whose column and row are both odd.
      const oddCells = free.filter(({ x, y }) => x % 2 === 1 && y % 2 === 1);
      return this.#sumOverShips((length) => Math.ceil(length / 2)) > oddCells.length;
    }
    // Colour the diagonals with n colours in turn: any n cells in a line have one of each.
    for (const colours of this.#shipsLeft.keys()) {
      const neededOfEach = this.#sumOverShips((length) => Math.floor(length / colours));
      for (let colour = 0; colour < colours; colour++) {
        const coloured = free.filter(({ x, y }) => (x + y) % colours === colour);
        if (neededOfEach > coloured.length) return true;
      }
    }
    return false;
  }

  search(directions: readonly boolean[], steps: number): Verdict {
    const padding = this.#padding;
    const neededCells = this.#sumOverShips((length) => (length + padding) * (1 + padding));
    let freeCells = 0;
    for (const state of this.#cells) {
      if (state === FREE) freeCells++;
    }
    this.#stepsLeft = steps;
    if (this.#fill(0, freeCells - neededCells, directions)) return "found";
    return this.#stepsLeft < 0 ? "undecided" : "impossible";
  }

  #sumOverShips(amountFor: (length: number) => number): number {
    return this.lengths.reduce((sum, length) => sum + amountFor(length), 0);
  }

  /** Each free cell in turn either starts a ship or stays empty, which uses up a spare cell. */
  #fill(from: number, spareCells: number, directions: readonly boolean[]): boolean {
    if (this.laid.length === this.lengths.length) return true;
    for (let cell = from; spareCells >= 0 && cell < this.#cells.length; cell++) {
      if (this.#cells[cell] === TAKEN) continue;
      const x = cell % this.#paddedWidth;
      const y = Math.floor(cell / this.#paddedWidth);
      for (const [length, count] of this.#shipsLeft) {
        if (count === 0) continue;
        for (const horizontal of length === 1 ? ACROSS_ONLY : directions) {
          this.#stepsLeft--;
          if (this.#stepsLeft < 0) return false;
          const ship = { x, y, horizontal, length };
          if (!this.#fits(ship)) continue;

          this.#setCells(ship, length, TAKEN);
          this.#shipsLeft.set(length, count - 1);
          this.laid.push(ship);
          if (this.#fill(cell + 1, spareCells, directions)) return true;
          this.laid.pop();
          this.#shipsLeft.set(length, count);
          this.#setCells(ship, length, FREE);
        }
      }
      spareCells--;
    }
    return false;
  }

  #fits({ x, y, horizontal, length }: LaidShip): boolean {
    const right = x + (horizontal ? length : 1);
    const bottom = y + (horizontal ? 1 : length);
    if (right > this.rules.width || bottom > this.rules.height) return false;
    for (let row = y; row < bottom + this.#padding; row++) {
      for (let column = x; column < right + this.#padding; column++) {
        if (this.#cells[row * this.#paddedWidth + column] === TAKEN) return false;
        const isPadding = row >= bottom || column >= right;
        if (!isPadding && this.closed?.[row * this.rules.width + column]) return false;
      }
    }
    return true;
  }

  #setCells({ x, y, horizontal }: Placement, length: number, state: number): void {
    const columns = (horizontal ? length : 1) + this.#padding;
    const rows = (horizontal ? 1 : length) + this.#padding;
    for (let row = y; row < y + rows; row++) {
      const start = row * this.#paddedWidth + x;
      this.#cells.fill(state, start, start + columns);
    }
  }
}

/**
 * Placements for ships of these lengths, in any order, beside the `fixed` ships. `closed` has a 1
 * for each further cell that no ship may cover.
 */
export function pack(
  rules: PackingRules,
  lengths: readonly number[],
  fixed: readonly IndexedPlacement[],
  closed?: Uint8Array,
): Packing {
  const packer = new Packer(rules, lengths, fixed, closed);
  let verdict = packer.search(ACROSS_FIRST, QUICK_STEPS_PER_SHIP * lengths.length);
  if (verdict === "undecided" && packer.isRefutedByCounting()) return "impossible";

  const isBoardEmpty = fixed.length === 0 && !closed;
  const steps = isBoardEmpty ? STEPS_ON_EMPTY_BOARD : STEPS_AROUND_SHIPS;
  if (verdict === "undecided") verdict = packer.search(ACROSS_FIRST, steps / 2);
  if (verdict === "undecided") verdict = packer.search(DOWN_FIRST, steps / 2);
  if (verdict !== "found") return verdict;
  return packer.laid.flatMap((ship) => findPlacement(rules, ship, ship.length) ?? []);
}
