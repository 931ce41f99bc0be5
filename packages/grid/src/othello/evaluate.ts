import { stateOf } from "../state-game.js";
import { countBits, holds, openings, pass, sizeOf, type Discs } from "./discs.js";
import type { OthelloGame } from "./game.js";

/** Each corner, then the cell diagonally inside it, then the two beside it. */
const CORNERS = [
  [0, 9, 1, 8],
  [7, 14, 6, 15],
  [56, 49, 48, 57],
  [63, 54, 55, 62],
] as const;
const WORTH = { move: 9, corner: 85, insideCorner: -38, besideCorner: -12, edge: 4 };

function standing(discs: Discs): number {
  const { myTop, myBottom, theirTop, theirBottom } = discs;
  const mine = (cell: number): number => Number(holds(myTop, myBottom, cell));
  let worth =
    WORTH.move * sizeOf(openings(discs)) +
    WORTH.edge * (countBits(myTop & 0x818181ff) + countBits(myBottom & 0xff818181));
  for (const [corner, inside, beside, alsoBeside] of CORNERS) {
    if (mine(corner)) worth += WORTH.corner;
    // Discs next to an empty corner open the way to it.
    else if (!holds(theirTop, theirBottom, corner))
      worth +=
        WORTH.insideCorner * mine(inside) + WORTH.besideCorner * (mine(beside) + mine(alsoBeside));
  }
  return worth;
}

/** Mobility and corners, for the side to move. The disc count says little until the end. */
export function evaluate(game: OthelloGame): number {
  const { discs } = stateOf(game);
  return standing(discs) - standing(pass(discs));
}
