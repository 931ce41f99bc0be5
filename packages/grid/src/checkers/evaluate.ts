import { stateOf } from "../state-game.js";
import type { CheckersGame } from "./game.js";
import { columnOf, has, rowOf } from "./moves.js";

const WORTH = { man: 100, king: 140, rowAdvanced: 2, homeGuard: 12, central: 5 };

function squaresOf(set: number): number[] {
  const squares: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) squares.push(31 - Math.clz32(rest & -rest));
  return squares;
}

function standing(squares: readonly number[], kings: number, homeRow: number): number {
  let worth = 0;
  for (const square of squares) {
    const advance = Math.abs(rowOf(square) - homeRow);
    if (has(kings, square)) worth += WORTH.king;
    else worth += WORTH.man + (advance === 0 ? WORTH.homeGuard : WORTH.rowAdvanced * advance);
    if (advance > 1 && advance < 6 && columnOf(square) > 1 && columnOf(square) < 6)
      worth += WORTH.central;
  }
  return worth;
}

/** How far the hunters' kings are from their nearest prey. */
function distance(hunters: readonly number[], kings: number, prey: readonly number[]): number {
  let total = 0;
  for (const from of hunters) {
    if (!has(kings, from)) continue;
    let nearest = 7;
    for (const to of prey)
      nearest = Math.min(
        nearest,
        Math.max(Math.abs(rowOf(from) - rowOf(to)), Math.abs(columnOf(from) - columnOf(to))),
      );
    total += nearest;
  }
  return total;
}

/** For the side to move. The side that is ahead is drawn to exchange pieces and to close in. */
export function evaluate(game: CheckersGame): number {
  const { men, side } = stateOf(game);
  const [black, white] = [squaresOf(men.black), squaresOf(men.white)];
  let forBlack = standing(black, men.kings, 0) - standing(white, men.kings, 7);
  if (black.length > white.length)
    forBlack += 10 * (12 - white.length) - 3 * distance(black, men.kings, white);
  if (white.length > black.length)
    forBlack -= 10 * (12 - black.length) - 3 * distance(white, men.kings, black);
  return side === "black" ? forBlack : -forBlack;
}

export const isQuiet = (game: CheckersGame): boolean => !stateOf(game).options[0]?.captured;
