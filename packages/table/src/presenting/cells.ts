/** Helpers for a `CellRef`, which points at one cell of a view. */
import type { CellRef, Gesture, ViewCell, ViewGrid } from "@games/core";

/** A text that stands for the cell in a set or a map. */
export const keyOf = ({ grid, row, column }: CellRef): string => `${grid} ${row} ${column}`;

/** False where either is missing. */
export function isSameCell(a: CellRef | undefined, b: CellRef | undefined): boolean {
  return a !== undefined && b !== undefined && keyOf(a) === keyOf(b);
}

/** Undefined for a cell that is off the boards. */
export function cellAt(
  grids: readonly ViewGrid[],
  { grid, row, column }: CellRef,
): ViewCell | undefined {
  return grids[grid]?.cells[row]?.[column];
}

/** For sorting: grid by grid, and in each from the top left. */
export function byReadingOrder(a: CellRef, b: CellRef): number {
  if (a.grid !== b.grid) return a.grid - b.grid;
  if (a.row !== b.row) return a.row - b.row;
  return a.column - b.column;
}

/** Where a move covers just one cell, as a dropped disc does, that cell. */
export function landingCellOf({ covers }: Gesture): CellRef | undefined {
  return covers?.length === 1 ? covers[0] : undefined;
}

/**
 * The cells of a grid: first those of this cell's column, from it outwards, and then the others.
 */
export function cellsNearest(grids: readonly ViewGrid[], from: CellRef): CellRef[] {
  const rows = grids[from.grid]?.cells ?? [];
  const cells = rows.flatMap((line, row) => line.map((_, column) => ({ ...from, row, column })));
  const across = ({ column }: CellRef): number => Math.abs(column - from.column);
  const down = ({ row }: CellRef): number => Math.abs(row - from.row);
  return cells.sort((a, b) => across(a) - across(b) || down(a) - down(b));
}

/** The cells on which a move puts something. */
export function cellsLandedOn({ covers, path }: Gesture): readonly CellRef[] {
  return covers ?? path.slice(-1);
}
