import { SetUpError } from "@games/core";
import { cellName, LARGEST_SIDE } from "./geometry.js";

/** Every field has a default: a horizontal ship of one cell at the top left. */
export interface ShipOptions {
  readonly name?: string;
  readonly length?: number;
  readonly x?: number;
  readonly y?: number;
  readonly horizontal?: boolean;
}

/** A ship of any length, anywhere. It reaches right or down from (`x`, `y`). */
export class Ship {
  readonly name: string;
  readonly length: number;
  readonly x: number;
  readonly y: number;
  readonly horizontal: boolean;
  readonly #hits = new Set<number>();

  constructor({ name = "Ship", length = 1, x = 0, y = 0, horizontal = true }: ShipOptions = {}) {
    if (!Number.isInteger(length) || length < 1) {
      throw new SetUpError(
        "bad-option",
        `a ship's length must be a whole number from 1 up, not ${length}`,
      );
    }
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new SetUpError(
        "bad-option",
        `a ship's x and y must be whole numbers, not ${x} and ${y}`,
      );
    }
    this.name = name;
    this.length = length;
    this.x = x;
    this.y = y;
    this.horizontal = horizontal;
  }

  hasPoint(x: number, y: number): boolean {
    const along = this.#along(x, y);
    const inLine = this.horizontal ? y === this.y : x === this.x;
    return inLine && Number.isInteger(along) && along >= 0 && along < this.length;
  }

  /** Whether the shot struck. Hitting one cell twice counts once. */
  hit(x: number, y: number): boolean {
    if (!this.hasPoint(x, y)) return false;
    this.#hits.add(this.#along(x, y));
    return true;
  }

  isSunk(): boolean {
    return this.#hits.size === this.length;
  }

  toString(): string {
    const hasCellName = this.x >= 0 && this.x < LARGEST_SIDE && this.y >= 0;
    const start = hasCellName ? cellName(this) : `(${this.x}, ${this.y})`;
    const direction = this.horizontal ? "across" : "down";
    const text = `${this.name} (${this.length}) at ${start} ${direction}`;
    if (this.#hits.size === 0) return text;
    return this.isSunk() ? `${text}, sunk` : `${text}, ${this.#hits.size} hit`;
  }

  /** How far a cell is from the ship's first, in the ship's direction. */
  #along(x: number, y: number): number {
    return this.horizontal ? x - this.x : y - this.y;
  }
}
