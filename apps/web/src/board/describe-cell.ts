import type { CellRef, ViewCell, ViewGrid } from "@games/core";
import type { MarkedCell } from "@games/table";
import { describePiece } from "./pieces.js";

export const isBlank = ({ text }: ViewCell): boolean => ["", "."].includes(text.trim());

function nameOf(grid: ViewGrid, cell: ViewCell, { row, column }: CellRef): string {
  if (cell.name !== undefined) return cell.name;
  const columnLabel = grid.columnLabels[column];
  if (columnLabel) return `${columnLabel}${grid.rowLabels[row] ?? ""}`;
  return `row ${row + 1}, column ${column + 1}`;
}

/** Undefined where the cell's mark says it all. */
function contentOf(cell: ViewCell): string | undefined {
  if (cell.piece) return describePiece(cell.piece);
  if (cell.mark) return undefined;
  if (isBlank(cell) || cell.text === cell.name) return "empty";
  return cell.heat === undefined ? cell.text : `heat ${cell.text}`;
}

/** For a screen reader: "e4, white pawn, last move". */
export function describeCell(grid: ViewGrid, cell: MarkedCell, place: CellRef): string {
  const { mark, moveScore, highlight, legal, choice } = cell;
  const parts = [nameOf(grid, cell, place), contentOf(cell), mark];
  if (highlight === "last") parts.push("last move");
  if (legal) parts.push("possible");
  if (choice) parts.push("choose this");
  if (moveScore) parts.push(`${moveScore.short}: ${moveScore.words}`);
  return parts.filter(Boolean).join(", ");
}
