// AssemblyScript. Scores a position without any search, in hundredths of a man.
import { phased } from "../shared/phases";
import { blendTerms, weigh, weighEach } from "../shared/weights";
import { BLACK, BOARD, countOf, farRow, shift, WHITE } from "./moves";
import { PATTERN_COUNT, patternsScore } from "./patterns";

const ALL_MEN = 24;
// The base values of the pieces. A learnt weight must fit in a byte, so it only adds to these.
const MAN = phased(100, 100);
const KING = phased(130, 130);
/** Double corners are the only refuge of a lone king. These are squares 1, 5, 28 and 32. */
const DOUBLE_CORNERS: u64 = 0x440000011;
const LAST_BIT = 34;

// A bonus for the side with more pieces. It grows as the board empties.
const LEAD_BONUS = 400;
/** When the other side has this many pieces or fewer, the leader's kings move towards them. */
const FEW_PIECES = 4;
const STEP_AWAY = 3;
const KING_IN_REFUGE = 8;
/** With no more than this on each side, a game is nearly always drawn. */
const DRAWISH_PIECES = 3;

// The terms of the evaluation. Each starts at the number after the last one of the term before it.
// src/checkers/weights.ts has their weights.
/** One term for each square that a piece can stand on, as its own side sees the board. */
const MAN_ON = PATTERN_COUNT;
const KING_ON = MAN_ON + LAST_BIT + 1;
/** One term for each count of squares that a side can safely step to, up to MOST_COUNTED. */
const SAFE_MOVES = KING_ON + LAST_BIT + 1;
const MOST_COUNTED = 11;
const RUNAWAY = SAFE_MOVES + MOST_COUNTED + 1;
const TRAPPED_KING = RUNAWAY + 1;
/** Counted for each enemy man that is beside a king and has no friendly piece behind it. */
const KING_ON_LOOSE_MAN = TRAPPED_KING + 1;
const ONLY_KINGS = KING_ON_LOOSE_MAN + 1;
const TEMPO = ONLY_KINGS + 1;
export const TERM_COUNT = TEMPO + 1;

const ROWS = new StaticArray<i32>(LAST_BIT + 1);
const COLUMNS = new StaticArray<i32>(LAST_BIT + 1);
for (let square = 0; square < 32; square++) {
  const row = square >> 2;
  ROWS[square + (square >> 3)] = row;
  COLUMNS[square + (square >> 3)] = 2 * (square & 3) + 1 - (row & 1);
}

function ahead(squares: u64, side: i32): u64 {
  const sign = side === BLACK ? 1 : -1;
  return (shift(squares, 4 * sign) | shift(squares, 5 * sign)) & BOARD;
}

function around(squares: u64): u64 {
  return ahead(squares, BLACK) | ahead(squares, WHITE);
}

/** The first of the squares, as the side sees it. */
function firstFor(side: i32, squares: u64): i32 {
  return side === BLACK ? i32(ctz(squares)) : LAST_BIT - i32(ctz(squares));
}

function kingsScore(mine: u64, theirs: u64, kings: u64, side: i32, safe: u64): i32 {
  let total = (theirs & kings) === 0 ? weigh(side, ONLY_KINGS) : 0;
  for (let rest = mine & kings; rest !== 0; rest &= rest - 1) {
    total += KING + weigh(side, KING_ON + firstFor(side, rest));
    if ((around(rest & -rest) & safe) === 0) total += weigh(side, TRAPPED_KING);
  }
  const looseMen = theirs & ~kings & ~ahead(theirs, side ^ 1) & ~farRow(side);
  return total + weighEach(side, KING_ON_LOOSE_MAN, countOf(around(mine & kings) & looseMen));
}

function standing(mine: u64, theirs: u64, kings: u64, side: i32): i32 {
  const men = mine & ~kings;
  const empty = BOARD & ~(mine | theirs);
  const safe = empty & ~(ahead(theirs, side ^ 1) | ahead(theirs & kings, side));
  const steps = ahead(mine, side) | ahead(mine & kings, side ^ 1);

  let total = patternsScore(men, theirs & ~kings, side);
  for (let rest = men; rest !== 0; rest &= rest - 1) {
    total += MAN + weigh(side, MAN_ON + firstFor(side, rest));
  }
  if (men !== mine) total += kingsScore(mine, theirs, kings, side, safe);
  total += weigh(side, SAFE_MOVES + min(MOST_COUNTED, countOf(steps & safe)));

  // The squares from which a man has a clear way of up to three steps to the far row.
  let clear = ahead(farRow(side) & empty, side ^ 1);
  clear |= ahead(clear & safe, side ^ 1);
  clear |= ahead(clear & safe, side ^ 1);
  return total + weighEach(side, RUNAWAY, countOf(men & clear));
}

/** The sum of the distances from each of the `hunters` to the nearest piece of `prey`. */
function distanceToPrey(hunters: u64, prey: u64): i32 {
  let total = 0;
  for (; hunters !== 0; hunters &= hunters - 1) {
    const from = i32(ctz(hunters));
    let nearest = 7;
    for (let rest = prey; rest !== 0; rest &= rest - 1) {
      const to = i32(ctz(rest));
      nearest = min(nearest, max(abs(ROWS[from] - ROWS[to]), abs(COLUMNS[from] - COLUMNS[to])));
    }
    total += nearest;
  }
  return total;
}

/**
 * A bonus that makes the side with more pieces exchange them, and chase the pieces that are left.
 */
function finishing(more: u64, fewer: u64, kings: u64): i32 {
  const lead = countOf(more) - countOf(fewer);
  const bonus = (LEAD_BONUS * lead) / (countOf(more) + countOf(fewer));
  if (countOf(fewer) > FEW_PIECES) return bonus;
  return (
    bonus -
    STEP_AWAY * distanceToPrey(more & kings, fewer) -
    KING_IN_REFUGE * countOf(fewer & kings & DOUBLE_CORNERS)
  );
}

/** The position's score for the side to move. */
export function evaluate(mine: u64, theirs: u64, kings: u64, side: i32): i32 {
  let total = weigh(side, TEMPO);
  total += standing(mine, theirs, kings, side) - standing(theirs, mine, kings, side ^ 1);
  const score = blendTerms(total, min(ALL_MEN, countOf((mine | theirs) & ~kings)), ALL_MEN);
  if (countOf(mine) > countOf(theirs)) return score + finishing(mine, theirs, kings);
  if (countOf(mine) < countOf(theirs)) return score - finishing(theirs, mine, kings);
  return countOf(mine) <= DRAWISH_PIECES ? score / 2 : score;
}
