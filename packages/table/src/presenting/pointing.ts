/** Which cell a pointer or an arrow key means, in a grid of any layout. */
import type { CellRef, Gesture, ViewGrid } from "@games/core";
import { hexagonAt, partAt } from "@games/core/internal";

/** A point on a grid, in columns and rows from its top left corner. */
export interface Spot {
  /** The index of the grid in its view. */
  readonly grid: number;
  /** 0.5 is the middle of the first column. */
  readonly x: number;
  /** 0.5 is the middle of the first row. */
  readonly y: number;
}

type Place = Pick<CellRef, "row" | "column">;

function isOnBoard({ cells }: ViewGrid, { row, column }: Place): boolean {
  const cell = cells[row]?.[column];
  return cell !== undefined && !cell.isAbsent;
}

const isEdge = (grid: ViewGrid, { row, column }: Place): boolean =>
  partAt(grid, row, column).startsWith("edge");

/** Whether nothing but edges can be picked, as in Dots and Boxes. */
export function picksOnlyEdges(grid: ViewGrid, gestures: readonly Gesture[]): boolean {
  if (grid.layout !== "edges") return false;
  return gestures.every(({ path }) => path.every((cell) => isEdge(grid, cell)));
}

/** A line is too thin for a finger, so a tap in a square or on a dot means the nearest edge. */
function nearestEdge(grid: ViewGrid, { x, y }: Spot, { row, column }: Place): Place | undefined {
  const distanceOf = (place: Place): number =>
    Math.hypot(place.column + 0.5 - x, place.row + 0.5 - y);
  const neighbours = [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
  ];
  return neighbours
    .filter((place) => isOnBoard(grid, place))
    .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** Undefined for a point that is off the board. */
export function cellAtSpot(grid: ViewGrid, spot: Spot, onlyEdges: boolean): CellRef | undefined {
  const { x, y } = spot;
  const under =
    grid.layout === "hexagons" ? hexagonAt(x, y) : { row: Math.floor(y), column: Math.floor(x) };
  if (!isOnBoard(grid, under)) return undefined;
  const meant = onlyEdges && !isEdge(grid, under) ? nearestEdge(grid, spot, under) : under;
  return meant && { grid: spot.grid, ...meant };
}

/** The next cell in an arrow key's direction. Undefined where the board ends. */
export function cellBeside(
  grid: ViewGrid,
  from: CellRef,
  [down, right]: readonly [number, number],
  onlyEdges: boolean,
): CellRef | undefined {
  if (down === 0 && right === 0) return from;
  let next = from;
  while (true) {
    next = { ...next, row: next.row + down, column: next.column + right };
    if (onlyEdges && down !== 0 && !isEdge(grid, next)) {
      // Moving up or down alternates between horizontal and vertical edges.
      const isLast = next.column === grid.columnLabels.length - 1;
      next = { ...next, column: next.column + (next.column % 2 === 0 && !isLast ? 1 : -1) };
    }
    if (grid.cells[next.row]?.[next.column] === undefined) return undefined;
    if (isOnBoard(grid, next) && (!onlyEdges || isEdge(grid, next))) return next;
  }
}
