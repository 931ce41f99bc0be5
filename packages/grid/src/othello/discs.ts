/**
 * A set of cells is two 32-bit words, as JavaScript has no quick 64-bit integer: `top` is rows 1 to
 * 4 and `bottom` rows 5 to 8, a byte a row. Cells are numbered from a1 (0) to h8 (63).
 */

import { bitsOf } from "../bits.js";

export const CELLS = 64;
export const CELLS_A_WORD = 32;

/** The discs of the side to move, and of the other. */
export interface Discs {
  readonly myTop: number;
  readonly myBottom: number;
  readonly theirTop: number;
  readonly theirBottom: number;
}

export interface Cells {
  readonly top: number;
  readonly bottom: number;
}

/** Without the outer columns, no line can wrap from one row into the next. */
const INNER_COLUMNS = 0x7e7e7e7e;
const ALL_COLUMNS = -1;
/** From a cell to its neighbour on the right, below left, below, and below right. */
const STEPS = [1, 7, 8, 9];
const ONE_ROW = 8;

/** The cells that a line in this direction may run over. */
const maskFor = (step: number): number =>
  Math.abs(step) === ONE_ROW ? ALL_COLUMNS : INNER_COLUMNS;
const isOnBoard = (cell: number): boolean => cell >= 0 && cell < CELLS;

/** Adds the bits up in pairs, then in fours, and then in bytes, all at once. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const sizeOf = ({ top, bottom }: Cells): number => countBits(top) + countBits(bottom);

/**
 * Whether a cell is in a set. JavaScript takes a shift count modulo 32, so `>>> cell` works for
 * both words.
 */
export const holds = (top: number, bottom: number, cell: number): boolean =>
  (((cell < 32 ? top : bottom) >>> cell) & 1) === 1;

export function listCells({ top, bottom }: Cells): number[] {
  const cells: number[] = [];
  for (const cell of bitsOf(top)) cells.push(cell);
  for (const cell of bitsOf(bottom)) cells.push(CELLS_A_WORD + cell);
  return cells;
}

/** The mover's discs less the other's. */
export function lead({ myTop, myBottom, theirTop, theirBottom }: Discs): number {
  return countBits(myTop) + countBits(myBottom) - countBits(theirTop) - countBits(theirBottom);
}

export function emptyCells({ myTop, myBottom, theirTop, theirBottom }: Discs): Cells {
  return { top: ~(myTop | theirTop), bottom: ~(myBottom | theirBottom) };
}

export function pass({ myTop, myBottom, theirTop, theirBottom }: Discs): Discs {
  return { myTop: theirTop, myBottom: theirBottom, theirTop: myTop, theirBottom: myBottom };
}

/** Slides all the mover's discs at once over runs of the other's, to the empty cells beyond. */
export function openings({ myTop, myBottom, theirTop, theirBottom }: Discs): Cells {
  let top = 0;
  let bottom = 0;
  for (const step of STEPS) {
    const overTop = theirTop & maskFor(step);
    const overBottom = theirBottom & maskFor(step);
    // The bits that leave one word enter the other from this far along it.
    const carry = CELLS_A_WORD - step;

    // Towards h8.
    let upper = (myTop << step) & overTop;
    let lower = ((myBottom << step) | (myTop >>> carry)) & overBottom;
    while ((upper | lower) !== 0) {
      lower = (lower << step) | (upper >>> carry);
      upper <<= step;
      top |= upper;
      bottom |= lower;
      upper &= overTop;
      lower &= overBottom;
    }

    // Towards a1.
    upper = ((myTop >>> step) | (myBottom << carry)) & overTop;
    lower = (myBottom >>> step) & overBottom;
    while ((upper | lower) !== 0) {
      upper = (upper >>> step) | (lower << carry);
      lower >>>= step;
      top |= upper;
      bottom |= lower;
      upper &= overTop;
      lower &= overBottom;
    }
  }
  return { top: top & ~(myTop | theirTop), bottom: bottom & ~(myBottom | theirBottom) };
}

const DIRECTIONS = [-9, -8, -7, -1, 1, 7, 8, 9];

/** The position after a disc is put on the cell, from the other player's side. */
export function place({ myTop, myBottom, theirTop, theirBottom }: Discs, cell: number): Discs {
  let top = cell < 32 ? 1 << cell : 0;
  let bottom = cell < 32 ? 0 : 1 << cell;
  for (const step of DIRECTIONS) {
    const mask = maskFor(step);
    let runTop = 0;
    let runBottom = 0;
    let at = cell + step;
    while (isOnBoard(at) && holds(theirTop & mask, theirBottom & mask, at)) {
      if (at < 32) runTop |= 1 << at;
      else runBottom |= 1 << at;
      at += step;
    }
    // The run flips only if one of the mover's discs ends it.
    if (!isOnBoard(at) || !holds(myTop, myBottom, at)) continue;
    top |= runTop;
    bottom |= runBottom;
  }
  return {
    myTop: theirTop & ~top,
    myBottom: theirBottom & ~bottom,
    theirTop: myTop | top,
    theirBottom: myBottom | bottom,
  };
}
