import type { Ship } from "./ship.js";

/** One spot on a board: its ship, and whether it was shot. */
export class Cell {
  ship: Ship | null = null;
  shot = false;
}
