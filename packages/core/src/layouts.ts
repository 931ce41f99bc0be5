/**
 * A kind of place in a grid. The geometry of hexagons and edges is in this file so that every
 * screen uses the same.
 */
import type { Piece } from "./look.js";
import type { ViewGrid } from "./view.js";

export type GridPart = "cell" | "dot" | "edge across" | "edge down";

/** What stands at this place of a grid. Only a grid of edges has anything but cells. */
export function partAt(
  { layout }: Pick<ViewGrid, "layout">,
  row: number,
  column: number,
): GridPart {
  if (layout !== "edges") return "cell";
  if (row % 2 === 0) return column % 2 === 0 ? "dot" : "edge across";
  return column % 2 === 0 ? "edge down" : "cell";
}

/** How far this row lies to the right of the first, in cells. */
export function rowShift({ layout }: Pick<ViewGrid, "layout">, row: number): number {
  return layout === "hexagons" ? row / 2 : 0;
}

/** The distance between two rows of hexagons, where a hexagon is 1 wide. */
export const HEXAGON_ROW = Math.sqrt(3) / 2;

/**
 * Finds the hexagon that holds a point. The result may be off the board. `x` is measured in columns
 * and `y` in rows, so the centre of the first cell is at (0.5, 0.5).
 */
export function hexagonAt(x: number, y: number): { row: number; column: number } {
  const nearestIn = (row: number): { row: number; column: number; distance: number } => {
    const along = x - row / 2;
    const column = Math.floor(along);
    return {
      row,
      column,
      distance: Math.hypot(along - column - 0.5, (y - row - 0.5) * HEXAGON_ROW),
    };
  };
  const above = nearestIn(Math.floor(y - 0.5));
  const below = nearestIn(above.row + 1);
  const { row, column } = above.distance <= below.distance ? above : below;
  return { row, column };
}

/** Which of the three shades a hexagon has. No two that touch have the same. */
export const shadeOfHexagon = (row: number, column: number): number => (2 * row + column) % 3;

/** The colour of the border at a place just off a board of hexagons. Undefined anywhere else. */
export function borderAt(
  { cells, columnLabels, borders }: ViewGrid,
  row: number,
  column: number,
): Piece["colour"] | undefined {
  if (row < 0 || row >= cells.length) return borders?.[0];
  return column < 0 || column >= columnLabels.length ? borders?.[1] : undefined;
}
