// AssemblyScript. A set of cells is one u64, a byte a row, from a1 (bit 0) to h8 (bit 63).
import { scramble } from "../shared/scores";

export const COLUMN_A: u64 = 0x0101010101010101;
export const CORNERS: u64 = 0x8100000000000081;
/** Without the outer columns, no line can wrap from one row into the next. */
const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;
const EDGE_ROWS: u64 = 0xff000000000000ff;

/** For each cell, the eight rays from it: first the four towards higher cells. */
const RAYS = memory.data(64 * 8 * 8, 8);
const NEIGHBOURS = memory.data(64 * 8, 8);

export function bit(cell: i32): u64 {
  return u64(1) << u64(cell);
}

export function countOf(cells: u64): i32 {
  return i32(popcnt(cells));
}

function addRay(cell: i32, direction: i32, down: i32, right: i32): void {
  let ray: u64 = 0;
  for (let steps = 1; steps < 8; steps++) {
    const row = (cell >> 3) + steps * down;
    const column = (cell & 7) + steps * right;
    if (row < 0 || row > 7 || column < 0 || column > 7) break;
    ray |= bit(8 * row + column);
    if (steps === 1) store<u64>(NEIGHBOURS + 8 * usize(cell), neighboursOf(cell) | ray);
  }
  store<u64>(RAYS + usize(64 * cell + 8 * direction), ray);
}

for (let cell = 0; cell < 64; cell++) {
  for (let direction = 0; direction < 4; direction++) {
    const down = min(direction, 1);
    const right = direction === 0 ? 1 : direction - 2;
    addRay(cell, direction, down, right);
    addRay(cell, direction + 4, -down, -right);
  }
}

export function neighboursOf(cell: i32): u64 {
  return load<u64>(8 * usize(cell), NEIGHBOURS);
}

/**
 * The cells just beyond each run of `over` that starts beside one of `from`, both ways along a
 * line.
 */
function beyondRuns(from: u64, over: u64, step: u64): u64 {
  let up = over & (from << step);
  let down = over & (from >> step);
  up |= over & (up << step);
  down |= over & (down >> step);
  const pairsUp = over & (over << step);
  const pairsDown = pairsUp >> step;
  up |= pairsUp & (up << (2 * step));
  down |= pairsDown & (down >> (2 * step));
  up |= pairsUp & (up << (2 * step));
  down |= pairsDown & (down >> (2 * step));
  return (up << step) | (down >> step);
}

export function movesOf(mine: u64, theirs: u64): u64 {
  const inner = theirs & INNER_COLUMNS;
  const reached =
    inline.always(beyondRuns(mine, inner, 1)) |
    inline.always(beyondRuns(mine, inner, 7)) |
    inline.always(beyondRuns(mine, theirs, 8)) |
    inline.always(beyondRuns(mine, inner, 9));
  return reached & ~(mine | theirs);
}

// A ray flips up to its first cell that is not the other side's, if that cell is the mover's.
function flipsUp(mine: u64, theirs: u64, ray: u64): u64 {
  const stops = ray & ~theirs;
  const end = stops & -stops & mine;
  return ray & (end - u64(end !== 0));
}

function flipsDown(mine: u64, theirs: u64, ray: u64): u64 {
  const end = ((u64(1) << 63) >> clz((ray & ~theirs) | 1)) & ray & mine;
  return ray & (-end << 1);
}

/** The discs that a move on this cell flips. None if it is not legal. */
export function flipsOf(mine: u64, theirs: u64, cell: i32): u64 {
  const rays = 64 * usize(cell);
  return (
    inline.always(flipsUp(mine, theirs, load<u64>(rays, RAYS))) |
    inline.always(flipsUp(mine, theirs, load<u64>(rays + 8, RAYS))) |
    inline.always(flipsUp(mine, theirs, load<u64>(rays + 16, RAYS))) |
    inline.always(flipsUp(mine, theirs, load<u64>(rays + 24, RAYS))) |
    inline.always(flipsDown(mine, theirs, load<u64>(rays + 32, RAYS))) |
    inline.always(flipsDown(mine, theirs, load<u64>(rays + 40, RAYS))) |
    inline.always(flipsDown(mine, theirs, load<u64>(rays + 48, RAYS))) |
    inline.always(flipsDown(mine, theirs, load<u64>(rays + 56, RAYS)))
  );
}

/**
 * The cells whose line in one direction has an empty cell. `inside` is where a step does not wrap.
 */
function onOpenLines(empty: u64, step: u64, inside: u64): u64 {
  let up = empty;
  let down = empty;
  for (let jump = step; jump <= 4 * step; jump *= 2) {
    up |= (up & inside) << jump;
    down |= (down >> jump) & inside;
    inside &= inside >> jump;
  }
  return up | down;
}

/**
 * Finds some of the discs that can never be flipped. A disc is safe if, in each of the four
 * directions, its line is full or it is next to the edge or to another safe disc.
 */
export function stableDiscs(discs: u64, empty: u64): u64 {
  const across = ~onOpenLines(empty, 1, ~(COLUMN_A << 7)) | ~INNER_COLUMNS;
  const upright = ~onOpenLines(empty, 8, ~u64(0)) | EDGE_ROWS;
  const border = ~INNER_COLUMNS | EDGE_ROWS;
  const rising = ~onOpenLines(empty, 7, ~COLUMN_A) | border;
  const falling = ~onOpenLines(empty, 9, ~(COLUMN_A << 7)) | border;
  let stable: u64 = 0;
  while (true) {
    const grown =
      discs &
      (across | (stable << 1) | (stable >> 1)) &
      (upright | (stable << 8) | (stable >> 8)) &
      (rising | (stable << 7) | (stable >> 7)) &
      (falling | (stable << 9) | (stable >> 9));
    if (grown === stable) return stable;
    stable = grown;
  }
}

/** The mover's lead in a finished game. The empty cells go to the winner. */
export function finalLead(mine: u64, theirs: u64): i32 {
  const lead = countOf(mine) - countOf(theirs);
  const empties = countOf(~(mine | theirs));
  if (lead === 0) return 0;
  return lead > 0 ? lead + empties : lead - empties;
}

export function hashOf(mine: u64, theirs: u64): u64 {
  return inline.always(scramble(inline.always(scramble(mine)) + theirs));
}
