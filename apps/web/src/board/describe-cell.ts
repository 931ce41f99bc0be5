import type { CellRef, ViewCell, ViewGrid } from "@games/core";
import type { MarkedCell } from "@games/table";
import { describePiece } from "./pieces.js";

export const isBlank = ({ text }: ViewCell): boolean => text === "" || text === ".";

/** For a screen reader: "e4, white pawn, last move". */
export function describe(grid: ViewGrid, cell: MarkedCell, { row, column }: CellRef): string {
  const { piece, mark, heat, worth, highlight } = cell;
  const columnLabel = grid.columnLabels[column];
  const byLabels = columnLabel ? `${columnLabel}${grid.rowLabels[row] ?? ""}` : undefined;
  const name = cell.name ?? byLabels ?? `row ${row + 1}, column ${column + 1}`;
  const isEmpty = isBlank(cell) || cell.text === cell.name;
  const text = isEmpty ? "empty" : `${heat === undefined ? "" : "heat "}${cell.text}`;
  const content = piece ? describePiece(piece) : !mark && text;
  const verdict = worth && `${worth.short}: ${worth.words}`;
  const notes = [highlight === "last" && "last move", cell.legal && "possible", verdict];
  return [name, content, mark, ...notes].filter(Boolean).join(", ");
}
