// AssemblyScript. What the player who has just moved can force without any search.
//
// The follower pairs up the empty cells, and answers each move with the other cell of its pair.
// Pairs are stacked from the top of each column, so the follower gets the upper cell of each. A
// column may leave its lowest empty cell over; those are paired with each other, and all counted as
// the mover's. If the cells that the mover can get hold no line, the mover cannot win.
import { below, BOARD, COLUMN, EVEN_ROWS, hasLine, ODD_ROWS, playable } from "./bitboard";

const NO_BOUND = 99;

/** An upper bound on the mover's score. None of the follower's threats may be playable. */
export function followUpBound(mine: u64, filled: u64, theirThreats: u64, ply: i32): i32 {
  const empty = BOARD ^ filled;
  const next = playable(filled);
  // No cell above a threat that the follower is sure to get will ever be played.
  const reach = empty & below(theirThreats & EVEN_ROWS);

  if ((ply & 1) === 0) {
    if (hasLine(mine | next | (reach & ODD_ROWS))) return NO_BOUND;
    return hasLine((mine ^ filled) | (empty & EVEN_ROWS & ~next)) ? -1 : 0;
  }

  // With an odd number of empty cells, the pairs work out only if one column ends at an odd threat.
  for (let odd = theirThreats & ODD_ROWS; odd !== 0; odd &= odd - 1) {
    const cell = ctz(odd);
    const column = COLUMN << (cell - (cell % 7));
    const under = empty & column & ((u64(1) << cell) - 1);
    if (!hasLine(mine | next | (reach & ODD_ROWS & ~column) | (under & EVEN_ROWS))) return -1;
  }
  return NO_BOUND;
}
