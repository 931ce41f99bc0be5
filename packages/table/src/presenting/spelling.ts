/** Converts between moves that are pointed at and moves that are typed. */
import type { CellRef, ViewGrid } from "@games/core";
import type { MoverInfo } from "../playing/snapshot.js";
import { cellAt } from "./cells.js";

/** "e4", or "" for a cell that has no name and no labels. */
function cellName(grids: readonly ViewGrid[], cell: CellRef): string {
  const { grid, row, column } = cell;
  const ownName = cellAt(grids, cell)?.name;
  const columnLabel = grids[grid]?.columnLabels[column];
  if (ownName !== undefined || !columnLabel) return ownName ?? "";
  return `${columnLabel}${grids[grid]?.rowLabels[row] ?? ""}`;
}

/** The picked cells as a player would type them. Undefined if one of them has no name. */
export function spell(grids: readonly ViewGrid[], cells: readonly CellRef[]): string | undefined {
  const names = cells.map((cell) => cellName(grids, cell));
  if (names.length === 0 || names.includes("")) return undefined;
  const areNumbers = names.every((name) => /^\d+$/.test(name));
  return names.join(areNumbers ? "-" : "");
}

/** The legal move that is typed as exactly this text, ignoring letter case. */
export function legalMoveTypedAs(
  { typedMoves, legalMoves }: MoverInfo,
  typed: string,
): string | undefined {
  const at = typedMoves.findIndex((move) => move.toLowerCase() === typed.toLowerCase());
  return at === -1 ? undefined : legalMoves[at];
}

/** A legal move as people type it. */
export function typedFormOf(turn: MoverInfo | undefined, move: string): string {
  return turn?.typedMoves[turn.legalMoves.indexOf(move)] ?? move;
}
