// AssemblyScript. Which move to try first. The sooner the best one comes, the less is searched.
import { fromOf, isQuiet, MAX_PLY, pieceAt, side, toOf, typeAt } from "./board";
import { gainOf, gainsAtLeast } from "./exchange";
import { MOVES } from "./moves";

const HISTORY_LIMIT = 8192;
// The ranks of the kinds of move, highest first. Other quiet moves rank by their history, near 0.
const FROM_TABLE = 1 << 30;
const GOOD_CAPTURE = 1 << 28;
const KILLER = 1 << 26;
export const BAD_CAPTURE = -(1 << 26);

/** The number of possible arrivals. An arrival is a piece and the square that it lands on. */
const ARRIVALS = 16 * 64;
/** A quiet move is two squares of six bits each. */
const MOVE_CODES = 64 * 64;
const LARGEST_BONUS = 1200;

export const RANKS = new StaticArray<i32>(MOVES.length);
/** For each ply, the last two quiet moves that refuted something there. */
const KILLERS = new StaticArray<i32>(2 * (MAX_PLY + 2));
/** How well a quiet move has done, by its side and squares. */
const HISTORY = new StaticArray<i16>(2 * MOVE_CODES);
/** How well each arrival has done when it came after each other arrival. */
const FOLLOW_UPS = new StaticArray<i16>(ARRIVALS * ARRIVALS);
/** The arrival of each ply's move. The first two entries stand for the moves before the search. */
const ARRIVALS_BY_PLY = new StaticArray<i32>(MAX_PLY + 3);

export function forgetOrdering(): void {
  KILLERS.fill(0);
  memory.fill(changetype<usize>(HISTORY), 0, 2 * HISTORY.length);
  memory.fill(changetype<usize>(FOLLOW_UPS), 0, 2 * FOLLOW_UPS.length);
}

export function forgetKillers(ply: i32): void {
  KILLERS[2 * ply] = 0;
  KILLERS[2 * ply + 1] = 0;
}

function arrivalOf(move: i32): i32 {
  return 64 * pieceAt(fromOf(move)) + toOf(move);
}

/** Records the move of a ply. Call it before the move is made. 0 is the null move. */
export function noteMove(ply: i32, move: i32): void {
  ARRIVALS_BY_PLY[ply + 2] = move === 0 ? 0 : arrivalOf(move);
}

export function followsNullMove(ply: i32): bool {
  return ARRIVALS_BY_PLY[ply + 1] === 0;
}

/** How well a quiet move has done so far, from -3 to 3 times HISTORY_LIMIT. */
export function historyOf(move: i32, ply: i32): i32 {
  const arrival = arrivalOf(move);
  return (
    i32(HISTORY[MOVE_CODES * side + move]) +
    i32(FOLLOW_UPS[ARRIVALS * ARRIVALS_BY_PLY[ply + 1] + arrival]) +
    i32(FOLLOW_UPS[ARRIVALS * ARRIVALS_BY_PLY[ply] + arrival])
  );
}

/** The nearer the limit, the less a bonus adds, so that old results fade. */
function nudge(counts: StaticArray<i16>, index: i32, bonus: i32): void {
  const count = i32(counts[index]);
  counts[index] = i16(count + bonus - (count * abs(bonus)) / HISTORY_LIMIT);
}

function credit(move: i32, ply: i32, bonus: i32): void {
  const arrival = arrivalOf(move);
  nudge(HISTORY, MOVE_CODES * side + move, bonus);
  nudge(FOLLOW_UPS, ARRIVALS * ARRIVALS_BY_PLY[ply + 1] + arrival, bonus);
  nudge(FOLLOW_UPS, ARRIVALS * ARRIVALS_BY_PLY[ply] + arrival, bonus);
}

/** The quiet move at `index` refuted the last move, and those from `start` up to it did not. */
export function rewardRefutation(start: i32, index: i32, ply: i32, depth: i32): void {
  const move = MOVES[index];
  if (KILLERS[2 * ply] !== move) {
    KILLERS[2 * ply + 1] = KILLERS[2 * ply];
    KILLERS[2 * ply] = move;
  }
  const bonus = min(LARGEST_BONUS, 130 * depth - 60);
  credit(move, ply, bonus);
  for (let earlier = start; earlier < index; earlier++) {
    if (isQuiet(MOVES[earlier])) credit(MOVES[earlier], ply, -bonus);
  }
}

function rankOf(move: i32, ply: i32): i32 {
  if (!isQuiet(move)) {
    const greed = 8 * gainOf(move) - typeAt(fromOf(move));
    return greed + (gainsAtLeast(move, 0) ? GOOD_CAPTURE : 2 * BAD_CAPTURE);
  }
  if (move === KILLERS[2 * ply]) return KILLER + 1;
  return move === KILLERS[2 * ply + 1] ? KILLER : historyOf(move, ply);
}

export function rankMoves(start: i32, end: i32, ply: i32, tableMove: i32): void {
  for (let index = start; index < end; index++) {
    RANKS[index] = MOVES[index] === tableMove ? FROM_TABLE : rankOf(MOVES[index], ply);
  }
}

/**
 * Finds the best-ranked move from `index` to `end`, swaps it to `index` and returns it. The search
 * often stops after a few moves, so sorting the whole list would waste time.
 */
export function pickMove(index: i32, end: i32): i32 {
  let best = index;
  let bestRank = RANKS[index];
  for (let other = index + 1; other < end; other++) {
    if (RANKS[other] > bestRank) {
      best = other;
      bestRank = RANKS[other];
    }
  }
  const move = MOVES[best];
  MOVES[best] = MOVES[index];
  RANKS[best] = RANKS[index];
  MOVES[index] = move;
  RANKS[index] = bestRank;
  return move;
}
