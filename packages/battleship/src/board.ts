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
  readonly outcome: "miss" | "hit" | "sunk";
  /** Given for a sinking, and for a hit where the rules say that every hit names its ship. */
  readonly ship?: number | undefined;
}

/** A shot with its answer. */
export interface ShotReport extends Point, ShotResult {}

/** 15 × 15 by default, and ships may touch. */
export interface BoardOptions {
  readonly width?: number;
  readonly height?: number;
  readonly noTouch?: boolean;
}

/** A grid of cells on which ships are placed and shots are taken. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly ships = new ShipList();
  readonly #noTouch: boolean;
  readonly #cells: Cell[];

  constructor({ width = COURSE_SIDE, height = COURSE_SIDE, noTouch = false }: BoardOptions = {}) {
    checkSize({ width, height });
    this.width = width;
    this.height = height;
    this.#noTouch = noTouch;
    this.#cells = Array.from({ length: width * height }, () => new Cell());
  }

  /** Null off the board. */
  getCell(x: number, y: number): Readonly<Cell> | null {
    return isOnBoard(this, { x, y }) ? this.#cell({ x, y }) : null;
  }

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

  /** Throws with the reason if the ship cannot lie there. */
  place(ship: Ship): void {
    const reason = this.whyNotPlace(ship);
    if (reason !== undefined) throw new RangeError(`cannot place ${ship.name}: ${reason}`);
    this.ships.add(ship);
    for (const point of pointsOf(ship, ship.length)) this.#cell(point).ship = ship;
  }

  whyNotShoot(x: number, y: number): string | undefined {
    if (this.getCell(x, y)?.shot) return `${cellName({ x, y })} was already shot`;
    return whyOffBoard(this, { x, y });
  }

  /** Throws with the reason for a cell that is off the board or was already shot. */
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
