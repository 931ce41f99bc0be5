// AssemblyScript. A position's worth without any search, in hundredths of a man. The weights are set
// by rule of thumb. Squares in the comments have their usual numbers, as Black sees them.
import { blend, phased } from "../shared/phases";
import { bit, BLACK, BOARD, countOf, farRow, shift, WHITE } from "./moves";

const ALL_MEN = 24;
const KING = phased(135, 132);
const SAFE_MOVE = phased(2, 3);
const RUNAWAY = phased(18, 14);
const TRAPPED_KING = phased(-22, -26);
/** Men on 1 and 3 keep every man out of the back row, unless it has help. */
const BRIDGE = phased(14, 0);
/** Men on 2, 3 and 7. */
const TRIANGLE = phased(6, 0);
/** An enemy man on 5 is stuck there for as long as 1 is held. */
const DOG_HOLE = phased(9, 5);
/** By square of the back row, for keeping a man there while the enemy has men to crown. */
const GUARDS: StaticArray<i32> = [9, 9, 12, 1];
/** Double corners are the only refuge of a lone king. These are 1, 5, 28 and 32. */
const DOUBLE_CORNERS: u64 = 0x440000011;

const ROWS = new StaticArray<i32>(35);
const COLUMNS = new StaticArray<i32>(35);
/** By 64 * side + bit. */
const MEN = new StaticArray<i32>(128);
const KINGS = new StaticArray<i32>(35);

for (let square = 0; square < 32; square++) {
  const at = square + (square >> 3);
  const row = square >> 2;
  const column = 2 * (square & 3) + 1 - (row & 1);
  const inwards = min(column, 7 - column);
  ROWS[at] = row;
  COLUMNS[at] = column;
  // Early on, a man that runs ahead only uses up its side's waiting moves.
  const holdsCentre = inwards >= 2 && row >= 2 && row <= 4 ? 4 : 0;
  const onEdge = inwards === 0 ? -3 : 0;
  MEN[at] = phased(100 + holdsCentre + onEdge - row, 96 + onEdge + 3 * row);
  MEN[64 + 34 - at] = MEN[at];
  const central = min(2, min(inwards, min(row, 7 - row)));
  KINGS[at] = KING + phased(4 * central, 5 * central);
}

/** Bits as Black's, for either side. */
function squaresFor(side: i32, blackBits: u64, whiteBits: u64): u64 {
  return side === BLACK ? blackBits : whiteBits;
}

function ahead(squares: u64, side: i32): u64 {
  const sign = side === BLACK ? 1 : -1;
  return (shift(squares, 4 * sign) | shift(squares, 5 * sign)) & BOARD;
}

function around(squares: u64): u64 {
  return ahead(squares, BLACK) | ahead(squares, WHITE);
}

function backRow(men: u64, theirMen: u64, side: i32): i32 {
  let worth = 0;
  for (let square = 0; square < 4; square++) {
    if ((men & bit(side === BLACK ? square : 34 - square)) !== 0)
      worth += phased(GUARDS[square], 0);
  }
  const bridge = squaresFor(side, 0b101, u64(0b101) << 32);
  const triangle = squaresFor(side, 0b1000110, u64(0b0110001) << 28);
  const holdsOne = (men & squaresFor(side, 1, bit(34))) !== 0;
  if ((men & bridge) === bridge) worth += BRIDGE;
  if ((men & triangle) === triangle) worth += TRIANGLE;
  if (holdsOne && (theirMen & squaresFor(side, bit(4), bit(30))) !== 0) worth += DOG_HOLE;
  return worth;
}

function standing(mine: u64, theirs: u64, kings: u64, side: i32): i32 {
  const men = mine & ~kings;
  const theirMen = theirs & ~kings;
  const empty = BOARD & ~(mine | theirs);
  const safe = empty & ~(ahead(theirs, side ^ 1) | ahead(theirs & kings, side));

  let worth = theirMen === 0 ? 0 : backRow(men, theirMen, side);
  for (let rest = men; rest !== 0; rest &= rest - 1) worth += MEN[64 * side + i32(ctz(rest))];
  for (let rest = mine & kings; rest !== 0; rest &= rest - 1) {
    worth += KINGS[i32(ctz(rest))];
    const isOnRim = KINGS[i32(ctz(rest))] === KING;
    if (isOnRim && (around(rest & -rest) & (safe | mine)) === 0) worth += TRAPPED_KING;
  }
  worth += SAFE_MOVE * countOf((ahead(mine, side) | ahead(mine & kings, side ^ 1)) & safe);

  // The squares from which a man has a clear way of up to three steps to the far row.
  let clear = ahead(farRow(side) & empty, side ^ 1);
  clear |= ahead(clear & safe, side ^ 1);
  clear |= ahead(clear & safe, side ^ 1);
  return worth + RUNAWAY * countOf(men & clear);
}

/** How far the hunters' kings are from their nearest prey. */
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

/** The side with more pieces is drawn to exchange them, and to close in on what is left. */
function finishing(more: u64, fewer: u64, kings: u64): i32 {
  const lead = countOf(more) - countOf(fewer);
  const bonus = (400 * lead) / (countOf(more) + countOf(fewer));
  if (countOf(fewer) > 4) return bonus;
  return (
    bonus - 3 * distanceToPrey(more & kings, fewer) - 8 * countOf(fewer & kings & DOUBLE_CORNERS)
  );
}

/** For the side to move. */
export function evaluate(mine: u64, theirs: u64, kings: u64, side: i32): i32 {
  const worth = standing(mine, theirs, kings, side) - standing(theirs, mine, kings, side ^ 1);
  const score = blend(worth, min(ALL_MEN, countOf((mine | theirs) & ~kings)), ALL_MEN);
  if (countOf(mine) > countOf(theirs)) return score + finishing(mine, theirs, kings);
  if (countOf(mine) < countOf(theirs)) return score - finishing(theirs, mine, kings);
  // Few and equal pieces nearly always draw.
  return countOf(mine) <= 3 ? score / 2 : score;
}
