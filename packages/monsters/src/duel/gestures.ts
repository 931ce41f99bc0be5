import type { Gesture } from "@games/core";
import type { MonstersGame } from "./game.js";
import { TYPE_ROWS } from "./view.js";

const [CARDS_GRID, TYPES_GRID] = [0, 1];

/** Any cell of a row stands for it, and draws the cursor to the last. */
export function gesturesOf(game: MonstersGame): Gesture[] {
  return game.legalMoves().flatMap((move) => {
    const type = TYPE_ROWS.findIndex((row) => row.type === move);
    const [grid, row, columns] =
      type === -1 ? [CARDS_GRID, Number(move) - 1, [0, 1, 2]] : [TYPES_GRID, type, [0, 1]];
    return columns.map((column) => ({
      move,
      path: [{ grid, row, column }],
      covers: [{ grid, row, column: columns.length - 1 }],
    }));
  });
}
