/** A simple evaluation for the usual board. */
import { firstCountOf, secondCountOf, type LineBoard } from "../lines/line-board.js";
import { boardOf } from "../lines/line-game.js";
import type { ConnectFourGame } from "./game.js";

/** The score of a line that has discs of only one side, by its number of discs. */
const LINE_SCORES = [0, 1, 4, 12];
const THREAT = 3;
const THREAT_ON_OWN_ROW = 30;

// The search spends its time here, so the indexes are not checked.

/**
 * The player who is likely to get a line's empty cell. As the columns fill up, player 1 gets the
 * odd rows (counted from the bottom), and player 2 the even ones.
 */
function heirOfGap({ shape, cells }: LineBoard, line: number): 1 | 2 {
  const gap = shape.lines[line]?.find((cell) => cells[cell] === 0) ?? 0;
  const rowFromBottom = shape.rows - Math.floor(gap / shape.columns);
  return rowFromBottom % 2 === 1 ? 1 : 2;
}

/** How good the position looks for the side to move. */
export function evaluate(game: ConnectFourGame): number {
  const board = boardOf(game);
  const { tallies } = board;
  let forFirst = 0;
  for (let line = 0; line < tallies.length; line++) {
    const first = firstCountOf(tallies[line] ?? 0);
    const second = secondCountOf(tallies[line] ?? 0);
    const isBlocked = first > 0 && second > 0;
    const discs = first + second;
    if (isBlocked || discs === 0) continue;
    const owner = first > 0 ? 1 : 2;
    let value = LINE_SCORES[discs] ?? 0;
    if (discs === THREAT && heirOfGap(board, line) === owner) value += THREAT_ON_OWN_ROW;
    forFirst += owner === 1 ? value : -value;
  }
  return board.mover === 1 ? forFirst : -forFirst;
}
