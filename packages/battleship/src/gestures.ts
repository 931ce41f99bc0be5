/** Which cells to click, or to move the cursor to, for each move. */
import type { CellRef, Gesture } from "@games/core";
import type { Battle } from "./battle.js";
import { cellName, placementName, pointAt, type Point } from "./geometry.js";

/** The mover's view has their own fleet first, and then the enemy's. */
const OWN_GRID = 0;
export const ENEMY_GRID = 1;

export function gesturesOf(battle: Battle): Gesture[] {
  const { rules, own, winner } = battle;
  const cellOn = (grid: number, { x, y }: Point): CellRef => ({ grid, row: y, column: x });
  if (own.isPlacing) {
    return own.layout.openPlacements().map((placement) => ({
      move: placementName(placement),
      path: [cellOn(OWN_GRID, placement)],
      covers: placement.cells.map((cell) => cellOn(OWN_GRID, pointAt(rules, cell))),
      variant: placement.horizontal ? "across" : "down",
    }));
  }
  if (winner !== 0) return [];
  return battle
    .openTargets()
    .map((point) => ({ move: cellName(point), path: [cellOn(ENEMY_GRID, point)] }));
}
