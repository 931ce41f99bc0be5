/**
 * Plans the search for the last ship. Every shot misses until that ship is hit, so the whole search
 * can be simulated in advance.
 */
import { itemAt } from "@games/core";
import type { UnhitShips } from "./belief.js";

const FIRST_SHOTS_TO_TRY = 8;
/** Beyond this the playouts take too long, and the first shot hardly matters. */
const MOST_PLACEMENTS = 200;
/** Smaller differences are rounding errors. */
const EPSILON = 1e-9;

/** The cell with the highest chance times its factor, or undefined when no chance is left. */
function greedyShot(
  cells: readonly number[],
  density: readonly number[],
  factors: readonly number[],
): number | undefined {
  let best: number | undefined;
  let valueToBeat = EPSILON;
  for (const cell of cells) {
    const value = (density[cell] ?? 0) * (factors[cell] ?? 1);
    if (value <= valueToBeat) continue;
    best = cell;
    valueToBeat = value + EPSILON;
  }
  return best;
}

/** The mean number of shots to the first hit, starting at `firstShot` and going on greedily. */
function meanShots(
  ship: UnhitShips,
  placementsByCell: readonly number[][],
  firstShot: number,
  factors: readonly number[],
): number {
  const density = [...ship.density];
  const chances = [...ship.chances];
  const possibleCells = [...density.keys()].filter((cell) => (density[cell] ?? 0) > 0);
  let mean = 0;
  let chanceOfNoHitYet = 1;
  let shot: number | undefined = firstShot;
  while (shot !== undefined) {
    // This shot is fired only if all the earlier ones missed.
    mean += chanceOfNoHitYet;
    // If it misses too, every placement over its cell is ruled out.
    for (const index of placementsByCell[shot] ?? []) {
      const chance = chances[index] ?? 0;
      chances[index] = 0;
      chanceOfNoHitYet -= chance;
      for (const cell of ship.placements[index]?.cells ?? []) {
        density[cell] = (density[cell] ?? 0) - chance;
      }
    }
    shot = greedyShot(possibleCells, density, factors);
  }
  return mean;
}

/**
 * Of the cells with the highest values, the one that starts the shortest search. In the playouts a
 * cell's chance is multiplied by its factor.
 */
export function planLastSearch(
  ship: UnhitShips,
  values: readonly number[],
  factors: readonly number[],
): number | undefined {
  if (ship.placements.length > MOST_PLACEMENTS || ship.length === 1) return undefined;
  const placementsByCell = values.map((): number[] => []);
  ship.placements.forEach(({ cells }, index) => {
    for (const cell of cells) itemAt(placementsByCell, cell).push(index);
  });
  const valueOf = (cell: number): number => values[cell] ?? 0;
  const firstShots = [...values.keys()]
    .filter((cell) => valueOf(cell) > 0)
    .sort((a, b) => valueOf(b) - valueOf(a))
    .slice(0, FIRST_SHOTS_TO_TRY);

  let best: number | undefined;
  let fewestShots = Infinity;
  for (const cell of firstShots) {
    const shots = meanShots(ship, placementsByCell, cell, factors);
    if (shots + EPSILON < fewestShots) {
      best = cell;
      fewestShots = shots;
    }
  }
  return best;
}
