// AssemblyScript. A set of cells is one u64: 7 bits a column, bottom row first. The seventh bit of
// each column is never a cell, which keeps lines and carries from crossing into the next column.

export const BOTTOM: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM * 63;
export const COLUMN: u64 = 63;
const ABOVE_TOP: u64 = BOTTOM << 6;

/** Rows 1, 3 and 5, counted from 1 at the bottom. */
export const ODD_ROWS: u64 = BOTTOM * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM * 0b101010;

/** The lowest empty cell of each column. */
export function playable(filled: u64): u64 {
  return (filled + BOTTOM) & BOARD;
}

/** The empty cells that would complete a line of these discs. */
export function threats(discs: u64, filled: u64): u64 {
  let cells = (discs << 1) & (discs << 2) & (discs << 3);
  // Written out for each direction, so that every shift is by a constant.
  let pairs = discs & (discs << 7);
  cells |=
    ((pairs << 7) & ((discs << 21) | (discs >> 7))) |
    ((pairs >> 14) & ((discs >> 21) | (discs << 7)));
  pairs = discs & (discs << 6);
  cells |=
    ((pairs << 6) & ((discs << 18) | (discs >> 6))) |
    ((pairs >> 12) & ((discs >> 18) | (discs << 6)));
  pairs = discs & (discs << 8);
  cells |=
    ((pairs << 8) & ((discs << 24) | (discs >> 8))) |
    ((pairs >> 16) & ((discs >> 24) | (discs << 8)));
  return cells & (BOARD ^ filled);
}

export function hasLine(cells: u64): bool {
  const up = cells & (cells >> 1);
  const across = cells & (cells >> 7);
  const falling = cells & (cells >> 6);
  const rising = cells & (cells >> 8);
  return (
    ((up & (up >> 2)) |
      (across & (across >> 14)) |
      (falling & (falling >> 12)) |
      (rising & (rising >> 16))) !==
    0
  );
}

/** In each column, the cells under the lowest of the given ones; all six where there is none. */
export function below(cells: u64): u64 {
  const stops = cells | ABOVE_TOP;
  return (stops - BOTTOM) & ~stops;
}

export function mirror(cells: u64): u64 {
  const lane: u64 = 127;
  return (
    (cells & (lane << 21)) |
    ((cells & (lane << 14)) << 14) |
    ((cells >> 14) & (lane << 14)) |
    ((cells & (lane << 7)) << 28) |
    ((cells >> 28) & (lane << 7)) |
    ((cells & lane) << 42) |
    (cells >> 42)
  );
}
