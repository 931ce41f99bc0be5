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

  constructor({ width = 15, height = 15, noTouch = false }: BoardOptions = {}) {
    checkSize({ width, height });
    this.width = width;
    this.height = height;
    this.#noTouch = noTouch;
    this.#cells = Array.from({ length: width * height }, () => new Cell());
  }

  /** Null off the board. */
  getCell(x: number, y: number): Readonly<Cell> | null {
    return this.#cell({ x, y }) ?? null;
  }

  whyNotPlace(ship: Ship): string | undefined {
    const points = pointsOf(ship, Math.min(ship.length, this.width + this.height));
    if (!points.every((point) => isOnBoard(this, point))) {
      return (
        whyOffBoard(this, ship) ?? `a ship of ${ship.length} would stick out of the board there`
      );
    }
    const shipOn = (among: Point[]): Ship | null | undefined =>
      among.map((point) => this.#cell(point)?.ship).find(Boolean);
    const crossed = shipOn(points);
    if (crossed) return `it would overlap ${crossed.name}`;
    const touched = this.#noTouch ? shipOn(neighboursOf(this, ship, ship.length)) : null;
    return touched ? `it would touch ${touched.name}, and ships may not touch` : undefined;
  }

  /** Throws with the reason if the ship cannot lie there. */
  place(ship: Ship): void {
    const reason = this.whyNotPlace(ship);
    if (reason !== undefined) throw new RangeError(`cannot place ${ship.name}: ${reason}`);
    this.ships.add(ship);
    for (const point of pointsOf(ship, ship.length)) {
      const cell = this.#cell(point);
      if (cell) cell.ship = ship;
    }
  }

  whyNotShoot(x: number, y: number): string | undefined {
    return this.#cell({ x, y })?.shot
      ? `${cellName({ x, y })} was already shot`
      : whyOffBoard(this, { x, y });
  }

  /** Throws with the reason for a cell that is off the board or was already shot. */
  shoot(x: number, y: number): ShotResult {
    const cell = this.#cell({ x, y });
    if (!cell || cell.shot) throw new RangeError(this.whyNotShoot(x, y));
    cell.shot = true;
    if (!cell.ship?.hit(x, y)) return { outcome: "miss" };
    return {
      outcome: cell.ship.isSunk() ? "sunk" : "hit",
      ship: [...this.ships].indexOf(cell.ship),
    };
  }

  #cell(point: Point): Cell | undefined {
    return isOnBoard(this, point) ? this.#cells[cellAt(this, point)] : undefined;
  }
}
