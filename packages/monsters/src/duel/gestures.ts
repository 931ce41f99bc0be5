/** Which cells to click, or to move the cursor to, for each move. */
import type { Gesture } from "@games/core";
import { CARD_MOVES } from "./deal.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import type { MonstersGame } from "./game.js";
import { CARD_COLUMNS, TYPE_COLUMNS } from "./view.js";

/** The order of the view's grids. */
const CARDS_GRID = 0;
const TYPES_GRID = 1;

/** Any cell of a row makes the row's move. The last cell is the one that shows as chosen. */
function rowGestures(
  move: string,
  grid: number,
  row: number,
  columns: readonly string[],
): Gesture[] {
  return columns.map((_, column) => ({
    move,
    path: [{ grid, row, column }],
    covers: [{ grid, row, column: columns.length - 1 }],
  }));
}

export function gesturesOf(game: MonstersGame): Gesture[] {
  return game.legalMoves().flatMap((move) => {
    const typeRow = FIGHTER_TYPES.findIndex((type) => type.move === move);
    if (typeRow !== -1) return rowGestures(move, TYPES_GRID, typeRow, TYPE_COLUMNS);
    return rowGestures(move, CARDS_GRID, CARD_MOVES.indexOf(move), CARD_COLUMNS);
  });
}
