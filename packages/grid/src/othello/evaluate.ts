import { countBits, holds, openings, pass, sizeOf, type Discs } from "./discs.js";
import type { OthelloGame } from "./game.js";
import { positionOf } from "./position.js";

/** Each corner, then the cell diagonally inside it, then the two beside it. */
const CORNERS = [
  [0, 9, 1, 8],
  [7, 14, 6, 15],
  [56, 49, 48, 57],
  [63, 54, 55, 62],
] as const;
const WEIGHTS = { move: 9, corner: 85, insideCorner: -38, besideCorner: -12, edge: 4 };

// The cells on the edge of the board, in each half of it.
const TOP_EDGES = 0x818181ff;
const BOTTOM_EDGES = 0xff818181;

function standing(discs: Discs): number {
  const { myTop, myBottom, theirTop, theirBottom } = discs;
  const isMine = (cell: number): boolean => holds(myTop, myBottom, cell);
  const onEdges = countBits(myTop & TOP_EDGES) + countBits(myBottom & BOTTOM_EDGES);
  let total = WEIGHTS.move * sizeOf(openings(discs)) + WEIGHTS.edge * onEdges;
  for (const [corner, inside, beside, alsoBeside] of CORNERS) {
    if (isMine(corner)) total += WEIGHTS.corner;
    if (isMine(corner) || holds(theirTop, theirBottom, corner)) continue;
    // Discs next to an empty corner open the way to it.
    if (isMine(inside)) total += WEIGHTS.insideCorner;
    if (isMine(beside)) total += WEIGHTS.besideCorner;
    if (isMine(alsoBeside)) total += WEIGHTS.besideCorner;
  }
  return total;
}

/** Mobility and corners, for the side to move. The disc count says little until the end. */
export function evaluate(game: OthelloGame): number {
  const { discs } = positionOf(game);
  return standing(discs) - standing(pass(discs));
}
