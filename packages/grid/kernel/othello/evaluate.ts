// AssemblyScript. Guesses the final lead as a sum of weights, one for each way in which a row, a
// diagonal or a corner can be filled. src/othello/patterns.ts lists the same patterns in this
// order.
import { blend, phased } from "../shared/phases";
import { COLUMN_A, countOf, movesOf } from "./bitboard";

/** Scores are in eighths of a disc. */
export const DISC = 8;

// Where each pattern's weights start. One of n cells has 3 ** n of them.
const ROWS = 0;
const DIAGONAL_8 = ROWS + 4 * 6561;
const DIAGONAL_7 = DIAGONAL_8 + 6561;
const DIAGONAL_6 = DIAGONAL_7 + 2187;
const DIAGONAL_5 = DIAGONAL_6 + 729;
const DIAGONAL_4 = DIAGONAL_5 + 243;
const CORNER = DIAGONAL_4 + 81;
const BLOCK = CORNER + 19683;
const MY_MOVES = BLOCK + 6561;
const THEIR_MOVES = MY_MOVES + 27;
const PARITY = THEIR_MOVES + 27;
const FEATURE_KINDS = PARITY + 3;

const MAIN_DIAGONAL: u64 = 0x8040201008040201;
/**
 * With this many empty cells or more, only the early weights count. With 8 or fewer, only the late.
 */
const EARLY_EMPTIES = 48;
const LATE_EMPTIES = 8;

const WEIGHTS = memory.data(4 * FEATURE_KINDS, 4);
/** A number's bits, read as digits in base 3. */
const TERNARY = memory.data(2 * 512, 2);
const FEATURES = memory.data(4 * 64, 4);

for (let bits = 1; bits < 512; bits++) {
  store<u16>(
    2 * usize(bits),
    3 * load<u16>(2 * usize(bits >> 1), TERNARY) + u16(bits & 1),
    TERNARY,
  );
}

export function setWeight(feature: i32, early: i32, late: i32): void {
  store<i32>(4 * usize(feature), phased(early, late), WEIGHTS);
}

function swapBits(cells: u64, mask: u64, distance: u64): u64 {
  const changed = (cells ^ (cells >> distance)) & mask;
  return cells ^ changed ^ (changed << distance);
}

/** Swaps rows and columns. */
function transpose(cells: u64): u64 {
  cells = inline.always(swapBits(cells, 0x00aa00aa00aa00aa, 7));
  cells = inline.always(swapBits(cells, 0x0000cccc0000cccc, 14));
  return inline.always(swapBits(cells, 0x00000000f0f0f0f0, 28));
}

function indexOf(mine: u64, theirs: u64): i32 {
  return i32(load<u16>(2 * usize(mine), TERNARY)) + 2 * i32(load<u16>(2 * usize(theirs), TERNARY));
}

/** The diagonal that runs down and to the right from a column of the top row. */
function diagonalOf(cells: u64, column: u64): u64 {
  return (((cells >> column) & (MAIN_DIAGONAL >> (9 * column))) * COLUMN_A) >> 56;
}

function cornerOf(cells: u64): u64 {
  return (cells & 7) | ((cells >> 5) & 0x38) | ((cells >> 10) & 0x1c0);
}

function blockOf(cells: u64): u64 {
  return (cells & 15) | ((cells >> 4) & 0xf0);
}

function put(slot: usize, feature: i32): void {
  store<i32>(4 * slot, feature, FEATURES);
}

/** The 12 patterns at one corner. They go to the slots from `first` on. */
function listCorner(first: usize, mine: u64, theirs: u64, myMirror: u64, theirMirror: u64): void {
  put(first, ROWS + indexOf(mine & 255, theirs & 255));
  put(first + 1, ROWS + 6561 + indexOf((mine >> 8) & 255, (theirs >> 8) & 255));
  put(first + 2, ROWS + 2 * 6561 + indexOf((mine >> 16) & 255, (theirs >> 16) & 255));
  put(first + 3, ROWS + 3 * 6561 + indexOf((mine >> 24) & 255, (theirs >> 24) & 255));
  put(first + 4, DIAGONAL_8 + indexOf(diagonalOf(mine, 0), diagonalOf(theirs, 0)));
  put(first + 5, DIAGONAL_7 + indexOf(diagonalOf(mine, 1), diagonalOf(theirs, 1)));
  put(first + 6, DIAGONAL_6 + indexOf(diagonalOf(mine, 2), diagonalOf(theirs, 2)));
  put(first + 7, DIAGONAL_5 + indexOf(diagonalOf(mine, 3), diagonalOf(theirs, 3)));
  put(first + 8, DIAGONAL_4 + indexOf(diagonalOf(mine, 4), diagonalOf(theirs, 4)));
  put(first + 9, CORNER + indexOf(cornerOf(mine), cornerOf(theirs)));
  put(first + 10, BLOCK + indexOf(blockOf(mine), blockOf(theirs)));
  put(first + 11, BLOCK + indexOf(blockOf(myMirror), blockOf(theirMirror)));
}

/** Lists a position's features for `featureAt`, and returns how many there are. */
export function listFeatures(mine: u64, theirs: u64): i32 {
  let slot: usize = 0;
  put(slot++, MY_MOVES + min(26, countOf(movesOf(mine, theirs))));
  put(slot++, THEIR_MOVES + min(26, countOf(movesOf(theirs, mine))));
  put(slot++, PARITY + (countOf(mine | theirs) & 1));
  for (let corner = 0; corner < 4; corner++, slot += 12) {
    const myMirror = inline.always(transpose(mine));
    const theirMirror = inline.always(transpose(theirs));
    inline.always(listCorner(slot, mine, theirs, myMirror, theirMirror));
    // A transposition and then a flip make a quarter turn.
    mine = inline.always(bswap<u64>(myMirror));
    theirs = inline.always(bswap<u64>(theirMirror));
  }
  return i32(slot);
}

export function featureAt(slot: i32): i32 {
  return load<i32>(4 * usize(slot), FEATURES);
}

/** The share of the early weights, from 0 to 1. */
export function earliness(mine: u64, theirs: u64): f64 {
  return f64(phaseOf(mine, theirs)) / f64(EARLY_EMPTIES - LATE_EMPTIES);
}

function phaseOf(mine: u64, theirs: u64): i32 {
  return max(LATE_EMPTIES, min(EARLY_EMPTIES, countOf(~(mine | theirs)))) - LATE_EMPTIES;
}

/** The position's score for the side to move. */
export function evaluate(mine: u64, theirs: u64): i32 {
  const count = listFeatures(mine, theirs);
  let total = 0;
  for (let slot = 0; slot < count; slot++) total += load<i32>(4 * usize(featureAt(slot)), WEIGHTS);
  const guess = blend(total, phaseOf(mine, theirs), EARLY_EMPTIES - LATE_EMPTIES);
  return max(-63 * DISC, min(63 * DISC, guess));
}
