/** Every way to lay a ship, worked out once for the searches to share. */
import {
  cellAt,
  extentOf,
  neighboursOf,
  pointsOf,
  type Placement,
  type Size,
} from "../geometry.js";

/** A placement with its cells as numbers, counted row by row: the form that searches use. */
export interface IndexedPlacement extends Placement {
  /** Its index in the list that `placementsOf` gives for its length. */
  readonly index: number;
  /** In ascending order. */
  readonly cells: readonly number[];
  /** The cells that touch it, corners included. */
  readonly neighbours: readonly number[];
}

/** How likely a player is to choose a placement. Only the ratios between placements matter. */
export type Prior = (placement: IndexedPlacement) => number;

/**
 * A cache key has the width, the height and the length as digits in this base. Each is below 32.
 */
const KEY_BASE = 32;
const CACHED_TABLES = 128;
const tables = new Map<number, readonly IndexedPlacement[]>();

/** Every way to lay a ship on an empty board. A ship of one cell counts as horizontal. */
export function placementsOf(size: Size, length: number): readonly IndexedPlacement[] {
  const key = (size.width * KEY_BASE + size.height) * KEY_BASE + length;
  const cached = tables.get(key);
  if (cached) return cached;
  const placements: IndexedPlacement[] = [];
  for (const horizontal of length === 1 ? [true] : [true, false]) {
    const extent = extentOf(horizontal, length);
    for (let y = 0; y + extent.height <= size.height; y++) {
      for (let x = 0; x + extent.width <= size.width; x++) {
        const placement = { x, y, horizontal };
        const cells = pointsOf(placement, length).map((point) => cellAt(size, point));
        const neighbours = neighboursOf(size, placement, length).map((point) =>
          cellAt(size, point),
        );
        placements.push({ x, y, horizontal, index: placements.length, cells, neighbours });
      }
    }
  }
  if (tables.size >= CACHED_TABLES) tables.clear();
  tables.set(key, placements);
  return placements;
}

/** Undefined if the ship would not lie wholly on the board. */
export function findPlacement(
  size: Size,
  { x, y, horizontal }: Placement,
  length: number,
): IndexedPlacement | undefined {
  return placementsOf(size, length).find(
    (placement) =>
      placement.x === x &&
      placement.y === y &&
      (length === 1 || placement.horizontal === horizontal),
  );
}
