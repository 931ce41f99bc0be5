/** Where a grid's cells are in its SVG. */
import type { CellRef, ViewGrid } from "@games/core";
import { HEXAGON_ROW, rowShift } from "@games/core/internal";

/**
 * The width of a cell, in the units of the SVG. A cell's content is drawn in a square of this size.
 */
export const CELL = 100;
/** From a hexagon's centre to its corners. */
export const HEXAGON_RADIUS = CELL / Math.sqrt(3);

export interface Point {
  readonly x: number;
  readonly y: number;
}

const rowHeightOf = ({ layout }: ViewGrid): number =>
  layout === "hexagons" ? CELL * HEXAGON_ROW : CELL;
/** From the board's top to the middle of its first row. */
const firstRowOf = ({ layout }: ViewGrid): number =>
  layout === "hexagons" ? HEXAGON_RADIUS : CELL / 2;

export function centreOf(grid: ViewGrid, { row, column }: Pick<CellRef, "row" | "column">): Point {
  return {
    x: CELL * (column + rowShift(grid, row) + 0.5),
    y: firstRowOf(grid) + rowHeightOf(grid) * row,
  };
}

/** The corner that is opposite 0, 0. */
export function farCornerOf(grid: ViewGrid): Point {
  const last = centreOf(grid, { row: grid.cells.length - 1, column: grid.columnLabels.length - 1 });
  return { x: last.x + CELL / 2, y: last.y + firstRowOf(grid) };
}

/** A point of the SVG in columns and rows, as a picker takes it. */
export function inCells(grid: ViewGrid, { x, y }: Point): Point {
  return { x: x / CELL, y: (y - firstRowOf(grid)) / rowHeightOf(grid) + 0.5 };
}

/** A hexagon's corners round its centre, clockwise from the top one. */
export function cornersOf({ x, y }: Point, radius = HEXAGON_RADIUS): Point[] {
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
}

export const pointsOf = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
