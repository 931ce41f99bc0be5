// AssemblyScript. A set of squares is one u64. A gap after every eighth square makes each diagonal
// step a shift by 4 or 5: square n, counted from 0, is bit n + n / 8. Black moves up the bits.

export const BLACK = 0;
export const WHITE = 1;
export const BOARD: u64 = 0x7fbfdfeff;
export const MAX_PLY = 100;

const MOVES_A_PLY = 128;
/** A move is from + 64 * to. The pieces that it captures are at the same index in CAPTURES. */
export const MOVES = new StaticArray<i32>((MAX_PLY + 1) * MOVES_A_PLY);
export const CAPTURES = new StaticArray<u64>(MOVES.length);

let end = 0;
let limit = 0;

export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

export function countOf(squares: u64): i32 {
  return i32(popcnt(squares));
}

export function listAt(ply: i32): i32 {
  return ply * MOVES_A_PLY;
}

/** The row on which a side's men are crowned. */
export function farRow(side: i32): u64 {
  return side === BLACK ? u64(15) << 31 : 15;
}

/** Moves each square by `step`. A square that leaves the board lands on a bit that BOARD lacks. */
export function shift(squares: u64, step: i32): u64 {
  return rotl<u64>(squares, u64(step));
}

/** Directions 0 and 1 are a side's forward ones, and only kings have 2 and 3. */
function stepOf(side: i32, direction: i32): i32 {
  const length = 4 + (direction & 1);
  return direction >> 1 === side ? length : -length;
}

export function canCapture(mine: u64, theirs: u64, kings: u64, side: i32): bool {
  const up = side === BLACK ? mine : mine & kings;
  const down = side === BLACK ? mine & kings : mine;
  const landings =
    (((up << 4) & theirs) << 4) |
    (((up << 5) & theirs) << 5) |
    (((down >> 4) & theirs) >> 4) |
    (((down >> 5) & theirs) >> 5);
  return (landings & BOARD & ~(mine | theirs)) !== 0;
}

function add(from: i32, to: i32, captured: u64): void {
  // Drop the move if the list is full. Only a hand-made position can have that many jumps.
  if (end === limit) return;
  MOVES[end] = from | (to << 6);
  CAPTURES[end++] = captured;
}

/**
 * A man that reaches the far row has nowhere forward to go, so its move ends there, as the rules
 * say.
 */
function addJumps(
  from: i32,
  at: i32,
  captured: u64,
  theirs: u64,
  empty: u64,
  side: i32,
  directions: i32,
): void {
  let goesOn = false;
  for (let direction = 0; direction < directions; direction++) {
    const step = stepOf(side, direction);
    const victim = shift(bit(at), step) & theirs & ~captured;
    if ((shift(victim, step) & empty) === 0) continue;
    goesOn = true;
    addJumps(from, at + 2 * step, captured | victim, theirs, empty, side, directions);
  }
  if (!goesOn && captured !== 0) add(from, at, captured);
}

/** Fills the ply's list, and returns its end. `captures` is what `canCapture` says. */
export function generateMoves(
  mine: u64,
  theirs: u64,
  kings: u64,
  side: i32,
  captures: bool,
  ply: i32,
): i32 {
  end = listAt(ply);
  limit = end + MOVES_A_PLY;
  const empty = BOARD & ~(mine | theirs);
  let jumpers: u64 = 0;
  for (let direction = 0; direction < 4; direction++) {
    const step = stepOf(side, direction);
    const pieces = direction < 2 ? mine : mine & kings;
    if (captures) {
      jumpers |= pieces & shift(shift(empty, -step) & theirs, -step);
      continue;
    }
    for (let targets = shift(pieces, step) & empty; targets !== 0; targets &= targets - 1) {
      const to = i32(ctz(targets));
      add(to - step, to, 0);
    }
  }
  for (; jumpers !== 0; jumpers &= jumpers - 1) {
    const from = i32(ctz(jumpers));
    addJumps(from, from, 0, theirs, empty | bit(from), side, (kings & bit(from)) !== 0 ? 4 : 2);
  }
  return end;
}
