// AssemblyScript. Each ply's moves, with what they flip and how promising they are.

const MOST_MOVES = 64;
/** A game has at most 64 moves, and a pass before each. */
const MOST_PLIES = 130;
const MOVE_BYTES: usize = 16;
const CELL: usize = 8;
const RANK: usize = 12;
const LISTS = memory.data(MOST_PLIES * MOST_MOVES * 16, 16);

export const FIRST_RANK = 1 << 30;

export function listAt(ply: i32): usize {
  return LISTS + usize(ply * MOST_MOVES) * MOVE_BYTES;
}

export function nextOf(move: usize): usize {
  return move + MOVE_BYTES;
}

/** Returns the list's new end. */
export function append(end: usize, cell: i32, flips: u64, rank: i32): usize {
  store<u64>(end, flips);
  store<i32>(end, cell, CELL);
  store<i32>(end, rank, RANK);
  return nextOf(end);
}

export function flipsAt(move: usize): u64 {
  return load<u64>(move);
}

export function cellAt(move: usize): i32 {
  return load<i32>(move, CELL);
}

/**
 * Finds the best-ranked move from `move` to `end`, and swaps it to `move`. The search often stops
 * after a few moves, so sorting the whole list would waste time.
 */
export function pickMove(move: usize, end: usize): void {
  let best = move;
  for (let other = nextOf(move); other < end; other = nextOf(other)) {
    best = select<usize>(other, best, load<i32>(other, RANK) > load<i32>(best, RANK));
  }
  const flips = load<u64>(best);
  const cellAndRank = load<u64>(best, CELL);
  store<u64>(best, load<u64>(move));
  store<u64>(best, load<u64>(move, CELL), CELL);
  store<u64>(move, flips);
  store<u64>(move, cellAndRank, CELL);
}
