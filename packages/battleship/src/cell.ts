import type { Ship } from "./ship.js";

/** One spot on a board: its ship, and whether it was shot. */
export class Cell {
  /** The ship that covers it, or null for water. */
  ship: Ship | null = null;
  /** True after a hit and after a miss alike. */
  shot = false;
}
