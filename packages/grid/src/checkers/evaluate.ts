/** The simple evaluation that `medium` and `hard` use. A man counts 100. */
import { bitsOf } from "../bits.js";
import type { CheckersGame } from "./game.js";
import { columnOf, has, rowOf } from "./moves.js";
import { positionOf } from "./position.js";

const WEIGHTS = { man: 100, king: 140, rowAdvanced: 2, homeGuard: 12, central: 5 };
/** For the side that is ahead. */
const LEADER_WEIGHTS = { pieceTaken: 10, stepAway: -3 };
const PIECES_A_SIDE = 12;
const LAST_ROW = 7;

/** Whether a row or a column is one of the middle four. */
const isInner = (line: number): boolean => line >= 2 && line <= 5;

function standing(squares: readonly number[], kings: number, homeRow: number): number {
  let total = 0;
  for (const square of squares) {
    const advance = Math.abs(rowOf(square) - homeRow);
    if (has(kings, square)) total += WEIGHTS.king;
    else if (advance === 0) total += WEIGHTS.man + WEIGHTS.homeGuard;
    else total += WEIGHTS.man + WEIGHTS.rowAdvanced * advance;
    if (isInner(advance) && isInner(columnOf(square))) total += WEIGHTS.central;
  }
  return total;
}

function stepsBetween(from: number, to: number): number {
  return Math.max(Math.abs(rowOf(from) - rowOf(to)), Math.abs(columnOf(from) - columnOf(to)));
}

/**
 * A bonus that makes the leader exchange pieces, and bring its kings near the other side's pieces.
 */
function pursuit(leaders: readonly number[], kings: number, others: readonly number[]): number {
  let total = LEADER_WEIGHTS.pieceTaken * (PIECES_A_SIDE - others.length);
  for (const from of leaders) {
    if (!has(kings, from)) continue;
    let nearest = LAST_ROW;
    for (const to of others) nearest = Math.min(nearest, stepsBetween(from, to));
    total += LEADER_WEIGHTS.stepAway * nearest;
  }
  return total;
}

/** The position's score for the side to move. */
export function evaluate(game: CheckersGame): number {
  const { men, side } = positionOf(game);
  const black = bitsOf(men.black);
  const white = bitsOf(men.white);
  let forBlack = standing(black, men.kings, 0) - standing(white, men.kings, LAST_ROW);
  if (black.length > white.length) forBlack += pursuit(black, men.kings, white);
  if (white.length > black.length) forBlack -= pursuit(white, men.kings, black);
  return side === "black" ? forBlack : -forBlack;
}

export const isQuiet = (game: CheckersGame): boolean => !positionOf(game).options[0]?.captured;
