import { itemAt } from "@games/core";
import { Cell } from "./cell.js";
import { checkSize } from "./check-rules.js";
import {
  cellAt,
  cellName,
  neighboursOf,
  isOnBoard,
  pointsOf,
  whyOffBoard,
  type Point,
} from "./geometry.js";
import { COURSE_SIDE } from "./rules.js";
import { ShipList } from "./ship-list.js";
import type { Ship } from "./ship.js";

/** The answer to a shot. `ship` is an index into the fleet. */
export interface ShotResult {
  /** `sunk` is the hit on a ship's last unhit cell. */
  readonly outcome: "miss" | "hit" | "sunk";
  /** Given for a sinking, and for a hit where the rules say that every hit names its ship. */
  readonly ship?: number | undefined;
}

/** A shot with its answer. */
export interface ShotReport extends Point, ShotResult {}

/** The size and rules of a board. By default it is 15 × 15, and ships may touch. */
export interface BoardOptions {
  /** The number of columns, from 1 to 26. */
  readonly width?: number;
  /** The number of rows, from 1 to 26. */
  readonly height?: number;
  /** True to refuse a ship that touches another, even at a corner. */
  readonly noTouch?: boolean;
}

/** A grid of cells on which ships are placed and shots are taken. */
export class Board {
  /** The number of columns, which are lettered from A. */
  readonly width: number;
  /** The number of rows, which are numbered from 1 in text and from 0 in code. */
  readonly height: number;
  /** The ships, in the order in which they were placed. Add one only through `place`. */
  readonly ships = new ShipList();
  readonly #noTouch: boolean;
  readonly #cells: Cell[];

  /** An empty board. Throws a `SetUpError` for a size that is not allowed. */
  constructor({ width = COURSE_SIDE, height = COURSE_SIDE, noTouch = false }: BoardOptions = {}) {
    checkSize({ width, height });
    this.width = width;
    this.height = height;
    this.#noTouch = noTouch;
    this.#cells = Array.from({ length: width * height }, () => new Cell());
  }

  /** The cell at this column and row, or null if that is off the board. */
  getCell(x: number, y: number): Readonly<Cell> | null {
    return isOnBoard(this, { x, y }) ? this.#cell({ x, y }) : null;
  }

  /** Why the ship cannot lie there (it sticks out, overlaps or touches), or undefined if it can. */
  whyNotPlace(ship: Ship): string | undefined {
    // A ship may be of any length, and this many cells are enough to show that it sticks out.
    const lengthToCheck = Math.min(ship.length, this.width + this.height);
    const points = pointsOf(ship, lengthToCheck);
    const startsOffBoard = whyOffBoard(this, ship);
    if (startsOffBoard !== undefined) return startsOffBoard;
    if (!points.every((point) => isOnBoard(this, point))) {
      return `a ship of ${ship.length} would stick out of the board there`;
    }
    const crossed = this.#firstShipOn(points);
    if (crossed) return `it would overlap ${crossed.name}`;
    if (!this.#noTouch) return undefined;
    const touched = this.#firstShipOn(neighboursOf(this, ship, ship.length));
    return touched ? `it would touch ${touched.name}, and ships may not touch` : undefined;
  }

  /** Puts a ship on the board. Throws a `RangeError` with the reason if it cannot lie there. */
  place(ship: Ship): void {
    const reason = this.whyNotPlace(ship);
    if (reason !== undefined) throw new RangeError(`cannot place ${ship.name}: ${reason}`);
    this.ships.add(ship);
    for (const point of pointsOf(ship, ship.length)) this.#cell(point).ship = ship;
  }

  /** Why the cell cannot be shot (it is off the board, or was shot), or undefined if it can. */
  whyNotShoot(x: number, y: number): string | undefined {
    if (this.getCell(x, y)?.shot) return `${cellName({ x, y })} was already shot`;
    return whyOffBoard(this, { x, y });
  }

  /** Shoots at a cell. Throws a `RangeError` if the cell is off the board or was already shot. */
  shoot(x: number, y: number): ShotResult {
    const reason = this.whyNotShoot(x, y);
    if (reason !== undefined) throw new RangeError(reason);
    const cell = this.#cell({ x, y });
    cell.shot = true;
    const { ship } = cell;
    const isHit = ship?.hit(x, y);
    if (!ship || !isHit) return { outcome: "miss" };
    return { outcome: ship.isSunk() ? "sunk" : "hit", ship: [...this.ships].indexOf(ship) };
  }

  #firstShipOn(points: readonly Point[]): Ship | undefined {
    for (const point of points) {
      const { ship } = this.#cell(point);
      if (ship) return ship;
    }
    return undefined;
  }

  /** The point must be on the board. */
  #cell(point: Point): Cell {
    return itemAt(this.#cells, cellAt(this, point));
  }
}
