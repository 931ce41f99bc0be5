// AssemblyScript. A set of squares is one u64, with a1 as bit 0, h1 as bit 7 and h8 as bit 63.

export const WHITE = 0;
export const BLACK = 1;

export const FILE_A: u64 = 0x0101010101010101;
export const FILE_H: u64 = FILE_A << 7;
export const RANK_1: u64 = 0xff;
export const RANK_8: u64 = RANK_1 << 56;
export const DARK_SQUARES: u64 = 0xaa55aa55aa55aa55;

export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

export function firstOf(squares: u64): i32 {
  return i32(ctz(squares));
}

export function countOf(squares: u64): i32 {
  return i32(popcnt(squares));
}

export function fileOf(square: i32): u64 {
  return FILE_A << u64(square & 7);
}

/** A square's rank, counted from 0 on the colour's own side of the board. */
export function rankFor(colour: i32, square: i32): i32 {
  return (square >> 3) ^ (7 * colour);
}

/** How far a file or a rank is from the edge: 0 on the edge, and 3 in the middle. */
export function inwards(line: i32): i32 {
  return min(line, 7 - line);
}

/** The number of king's moves between two squares. */
export function distance(one: i32, other: i32): i32 {
  return max(abs((one & 7) - (other & 7)), abs((one >> 3) - (other >> 3)));
}

/** The squares that are reached by repeating a step, at most `limit` times. */
function ray(square: i32, up: i32, right: i32, limit: i32): u64 {
  let squares: u64 = 0;
  for (let steps = 1; steps <= limit; steps++) {
    const rank = (square >> 3) + steps * up;
    const file = (square & 7) + steps * right;
    if (rank < 0 || rank > 7 || file < 0 || file > 7) break;
    squares |= bit(8 * rank + file);
  }
  return squares;
}

const KNIGHT_ATTACKS = changetype<StaticArray<u64>>(memory.data(8 * 64));
const KING_ATTACKS = changetype<StaticArray<u64>>(memory.data(8 * 64));
/**
 * For each square and each of the four lines through it: the part below it, then the part above.
 */
const HALF_LINES = changetype<StaticArray<u64>>(memory.data(8 * 64 * 8));

function addLine(square: i32, line: i32, up: i32, right: i32): void {
  HALF_LINES[8 * square + 2 * line] = ray(square, -up, -right, 7);
  HALF_LINES[8 * square + 2 * line + 1] = ray(square, up, right, 7);
}

for (let square = 0; square < 64; square++) {
  for (let up = -2; up <= 2; up++) {
    for (let right = -2; right <= 2; right++) {
      if (abs(up * right) === 2) KNIGHT_ATTACKS[square] |= ray(square, up, right, 1);
      if (max(abs(up), abs(right)) === 1) KING_ATTACKS[square] |= ray(square, up, right, 1);
    }
  }
  addLine(square, 0, 0, 1);
  addLine(square, 1, 1, 0);
  addLine(square, 2, 1, 1);
  addLine(square, 3, 1, -1);
}

/**
 * The squares that a sliding piece attacks along one line. Subtracting the nearest blocker below it
 * from the blockers above it changes only the bits from the one blocker to the next.
 */
function lineAttacks(index: i32, occupied: u64): u64 {
  const below = HALF_LINES[index];
  const above = HALF_LINES[index + 1];
  const nearestBelow = (u64(1) << 63) >> clz((occupied & below) | 1);
  const blockersAbove = occupied & above;
  return (below | above) & (blockersAbove ^ (blockersAbove - nearestBelow));
}

export function rookAttacks(square: i32, occupied: u64): u64 {
  return (
    inline.always(lineAttacks(8 * square, occupied)) |
    inline.always(lineAttacks(8 * square + 2, occupied))
  );
}

export function bishopAttacks(square: i32, occupied: u64): u64 {
  return (
    inline.always(lineAttacks(8 * square + 4, occupied)) |
    inline.always(lineAttacks(8 * square + 6, occupied))
  );
}

export function knightAttacks(square: i32): u64 {
  return KNIGHT_ATTACKS[square];
}

export function kingAttacks(square: i32): u64 {
  return KING_ATTACKS[square];
}

/** One rank on, as that colour's pawns move. */
export function forward(squares: u64, colour: i32): u64 {
  return rotl<u64>(squares, u64(8 + 48 * colour));
}

export function beside(squares: u64): u64 {
  return ((squares & ~FILE_A) >> 1) | ((squares & ~FILE_H) << 1);
}

/** No square may be on the last rank, from where `forward` would wrap round. */
export function pawnAttacks(pawns: u64, colour: i32): u64 {
  return beside(forward(pawns, colour));
}

/** All the squares in front of these, as that colour sees it. */
export function spanAhead(squares: u64, colour: i32): u64 {
  if (colour === WHITE) {
    squares |= squares << 8;
    squares |= squares << 16;
    return (squares | (squares << 32)) << 8;
  }
  squares |= squares >> 8;
  squares |= squares >> 16;
  return (squares | (squares >> 32)) >> 8;
}
