/**
 * A set of cells is two 32-bit words, as JavaScript has no quick 64-bit integer: `top` is rows 1 to 4
 * and `bottom` rows 5 to 8, a byte a row. Cells are numbered from a1 (0) to h8 (63).
 */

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
const STEPS = [1, 7, 8, 9];

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const sizeOf = ({ top, bottom }: Cells): number => countBits(top) + countBits(bottom);

export const holds = (top: number, bottom: number, cell: number): boolean =>
  (((cell < 32 ? top : bottom) >>> cell) & 1) === 1;

export function listCells({ top, bottom }: Cells): number[] {
  const cells: number[] = [];
  for (let word = top; word !== 0; word &= word - 1) cells.push(31 - Math.clz32(word & -word));
  for (let word = bottom; word !== 0; word &= word - 1) cells.push(63 - Math.clz32(word & -word));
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
    const mask = step === 8 ? -1 : INNER_COLUMNS;
    const overTop = theirTop & mask;
    const overBottom = theirBottom & mask;
    for (let upper = myTop << step, lower = (myBottom << step) | (myTop >>> (32 - step)); ;) {
      upper &= overTop;
      lower &= overBottom;
      if ((upper | lower) === 0) break;
      bottom |= lower = (lower << step) | (upper >>> (32 - step));
      top |= upper <<= step;
    }
    for (let upper = (myTop >>> step) | (myBottom << (32 - step)), lower = myBottom >>> step; ;) {
      upper &= overTop;
      lower &= overBottom;
      if ((upper | lower) === 0) break;
      top |= upper = (upper >>> step) | (lower << (32 - step));
      bottom |= lower >>>= step;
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
    const mask = step === 8 || step === -8 ? -1 : INNER_COLUMNS;
    let runTop = 0;
    let runBottom = 0;
    let at = cell + step;
    for (; at >>> 6 === 0 && holds(theirTop & mask, theirBottom & mask, at); at += step) {
      if (at < 32) runTop |= 1 << at;
      else runBottom |= 1 << at;
    }
    if (at >>> 6 !== 0 || !holds(myTop, myBottom, at)) continue;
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
