import { SetUpError } from "@games/core";
import { quote, suggest } from "@games/core/text";
import { cellName, LARGEST_SIDE } from "./geometry.js";

/** Every field has a default: a horizontal ship of one cell at the top left. */
export interface ShipOptions {
  /** "Ship" by default. */
  readonly name?: string;
  /** In cells, from 1 up. */
  readonly length?: number;
  /** The column of its top left cell, from 0. */
  readonly x?: number;
  /** The row of its top left cell, from 0. */
  readonly y?: number;
  /** True to reach right, and false to reach down. */
  readonly horizontal?: boolean;
}

const FIELD_TYPES: Readonly<Record<string, string>> = {
  name: "string",
  length: "number",
  x: "number",
  y: "number",
  horizontal: "boolean",
};

/**
 * The course's Java class takes five arguments, so a student may well call this one in that way.
 */
function checkTypes(options: unknown): void {
  if (typeof options !== "object" || options === null) {
    throw new SetUpError(
      "bad-option",
      'a ship takes one object, as in new Ship({ name: "Cruiser", length: 3, x: 1, y: 6, horizontal: true })',
    );
  }
  for (const [field, value] of Object.entries(options)) {
    const type = FIELD_TYPES[field];
    if (type === undefined) {
      const hint = suggest(field, Object.keys(FIELD_TYPES));
      // Refuse only a likely misspelling. Other fields are allowed, as when a ship is being copied.
      if (hint !== undefined) {
        throw new SetUpError("unknown-option", `a ship has no ${quote(field)}; ${hint}`);
      }
    } else if (value !== undefined && typeof value !== type) {
      throw new SetUpError("bad-option", `a ship's ${field} must be a ${type}`);
    }
  }
}

/** A ship of any length, anywhere. It reaches right or down from (`x`, `y`). */
export class Ship {
  /** What lists and messages call it. It need not be unique. */
  readonly name: string;
  /** In cells, which is also the number of hits that sink it. */
  readonly length: number;
  /** The column of its top left cell, from 0. */
  readonly x: number;
  /** The row of its top left cell, from 0. */
  readonly y: number;
  /** True if it reaches right, and false if it reaches down. */
  readonly horizontal: boolean;
  readonly #hits = new Set<number>();

  /** Throws a `SetUpError` that names a field that is wrong, such as a length below 1. */
  constructor(options: ShipOptions = {}) {
    checkTypes(options);
    const { name = "Ship", length = 1, x = 0, y = 0, horizontal = true } = options;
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

  /** Whether it covers that cell, hit or not. */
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

  /** Whether every one of its cells has been hit. */
  isSunk(): boolean {
    return this.#hits.size === this.length;
  }

  /** Such as "Cruiser (3) at B7 across, 1 hit". */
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
