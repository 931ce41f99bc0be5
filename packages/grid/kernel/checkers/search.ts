// AssemblyScript. Principal variation search. No move is pruned, so a win that it reports is real.
import { countNode, stopped } from "../shared/budget";
import { lateMoveReduction } from "../shared/reductions";
import { DECIDED, INFINITE, scramble, toTable, WIN } from "../shared/scores";
import { depthOf, find, knownScore, moveOf, remember } from "../shared/table";
import { evaluate } from "./evaluate";
import {
  bit,
  canCapture,
  CAPTURES,
  countOf,
  farRow,
  generateMoves,
  listAt,
  MAX_PLY,
  MOVES,
} from "./moves";

/** 40 moves by each side without a capture or a man's move. */
const PLIES_TO_DRAW = 80;
/** A side this far ahead is first searched to half the depth, which usually confirms it. */
const SHORT_CUT_MARGIN = 40;
const SHORT_CUT_DEPTH = 3;
const FROM_TABLE = 1 << 30;
const HISTORY_LIMIT = 16_384;
const LARGEST_BONUS = 1600;
/** A move is two squares of six bits each. */
const MOVE_CODES = 64 * 64;

/**
 * Position hashes. The first PLIES_TO_DRAW are for the game so far, and the rest for the line that
 * is being searched.
 */
const HASHES = new StaticArray<u64>(PLIES_TO_DRAW + MAX_PLY + 2);
const RANKS = new StaticArray<i32>(MOVES.length);
/** How well a move has done, by its side and squares. */
const HISTORY = new StaticArray<i32>(2 * MOVE_CODES);

export function forgetOrdering(): void {
  HISTORY.fill(0);
}

function hashOf(mine: u64, theirs: u64, kings: u64, side: i32): u64 {
  return scramble(
    scramble(mine | (kings << 35)) + (theirs | ((kings >> 29) << 35) | (u64(side) << 63)),
  );
}

/** A position of the game, `back` plies before the one that is searched. */
export function notePosition(mine: u64, theirs: u64, kings: u64, side: i32, back: i32): void {
  HASHES[PLIES_TO_DRAW - back] = hashOf(mine, theirs, kings, side);
}

/**
 * Whether the position is drawn. Even one repetition counts, since a winning side never needs one.
 */
function isDraw(hash: u64, quietPlies: i32, ply: i32): bool {
  for (let back = 4; back <= quietPlies; back += 2) {
    if (HASHES[PLIES_TO_DRAW + ply - back] === hash) return true;
  }
  return quietPlies >= PLIES_TO_DRAW;
}

function credit(side: i32, move: i32, bonus: i32): void {
  const count = HISTORY[MOVE_CODES * side + move];
  HISTORY[MOVE_CODES * side + move] = count + bonus - (count * abs(bonus)) / HISTORY_LIMIT;
}

/** Finds the best-ranked move from `index` to `end`, and swaps it to `index`. */
function pickMove(index: i32, end: i32): void {
  let best = index;
  for (let other = index + 1; other < end; other++) if (RANKS[other] > RANKS[best]) best = other;
  const move = MOVES[best];
  const captured = CAPTURES[best];
  MOVES[best] = MOVES[index];
  CAPTURES[best] = CAPTURES[index];
  RANKS[best] = RANKS[index];
  MOVES[index] = move;
  CAPTURES[index] = captured;
}

/** The score of a move for its player. */
export function searchMove(
  mine: u64,
  theirs: u64,
  kings: u64,
  side: i32,
  quietPlies: i32,
  move: i32,
  captured: u64,
  depth: i32,
  ply: i32,
  alpha: i32,
  beta: i32,
): i32 {
  const from = bit(move & 63);
  const to = bit(move >> 6);
  const isKing = (kings & from) !== 0;
  const nextKings = (kings & ~from & ~captured) | (isKing ? to : to & farRow(side));
  const nextQuiet = isKing && captured === 0 ? quietPlies + 1 : 0;
  return -search(
    theirs ^ captured,
    (mine ^ from) | to,
    nextKings,
    side ^ 1,
    nextQuiet,
    depth - 1,
    ply + 1,
    -beta,
    -alpha,
  );
}

/** A result at or below alpha is an upper bound, and one at or above beta a lower bound. */
function search(
  mine: u64,
  theirs: u64,
  kings: u64,
  side: i32,
  quietPlies: i32,
  depth: i32,
  ply: i32,
  alpha: i32,
  beta: i32,
): i32 {
  if (countNode()) return 0;
  if (mine === 0) return ply - WIN;
  const hash = hashOf(mine, theirs, kings, side);
  if (isDraw(hash, quietPlies, ply)) return 0;
  HASHES[PLIES_TO_DRAW + ply] = hash;

  // Do not evaluate a position where the mover must capture: search on instead. At depth 0, also
  // search on if the other side threatens a capture.
  const captures = canCapture(mine, theirs, kings, side);
  const isThreatened = !captures && depth >= 0 && canCapture(theirs, mine, kings, side ^ 1);
  if (ply >= MAX_PLY || (depth <= 0 && !captures && !isThreatened)) {
    return evaluate(mine, theirs, kings, side);
  }

  const isMainLine = beta - alpha > 1;
  const entry = depth > 0 ? find(hash) : 0;
  const tableMove = entry === 0 ? 0 : moveOf(entry);
  if (entry !== 0 && !isMainLine && depthOf(entry) >= depth) {
    const known = knownScore(entry, ply, alpha, beta);
    if (known !== INFINITE) return known;
  }

  if (!isMainLine && !captures && depth >= SHORT_CUT_DEPTH && abs(beta) < DECIDED) {
    const high = beta + SHORT_CUT_MARGIN;
    const seemsToLead = evaluate(mine, theirs, kings, side) >= high;
    if (
      seemsToLead &&
      search(mine, theirs, kings, side, quietPlies, depth / 2, ply, high - 1, high) >= high
    ) {
      return beta;
    }
  }

  const start = listAt(ply);
  const end = generateMoves(mine, theirs, kings, side, captures, ply);
  if (end === start) return ply - WIN;
  for (let index = start; index < end; index++) {
    const promise =
      HISTORY[MOVE_CODES * side + MOVES[index]] + 2 * HISTORY_LIMIT * countOf(CAPTURES[index]);
    RANKS[index] = MOVES[index] === tableMove ? FROM_TABLE : promise;
  }
  // If there is only one capture, the player has no choice, so the move does not use up depth.
  const onward = captures && end - start === 1 && depth > 0 ? depth + 1 : depth;

  const floor = alpha;
  let best = -INFINITE;
  let bestMove = 0;
  for (let index = start; index < end && best < beta; index++) {
    pickMove(index, end);
    const move = MOVES[index];
    const captured = CAPTURES[index];
    const tried = index - start;
    const mayReduce = depth >= 3 && tried >= 2 && !captures && !isThreatened;
    const reduction = mayReduce
      ? min(depth - 2, lateMoveReduction(depth, tried) - i32(isMainLine))
      : 0;
    // After the first move, it is cheaper to ask only whether another is better.
    let score = 0;
    if (reduction > 0) {
      score = searchMove(
        mine,
        theirs,
        kings,
        side,
        quietPlies,
        move,
        captured,
        onward - reduction,
        ply,
        alpha,
        alpha + 1,
      );
    }
    const needsFullDepth = reduction > 0 ? score > alpha : tried > 0;
    if (needsFullDepth) {
      score = searchMove(
        mine,
        theirs,
        kings,
        side,
        quietPlies,
        move,
        captured,
        onward,
        ply,
        alpha,
        alpha + 1,
      );
    }
    if (tried === 0 || (score > alpha && score < beta)) {
      score = searchMove(
        mine,
        theirs,
        kings,
        side,
        quietPlies,
        move,
        captured,
        onward,
        ply,
        alpha,
        beta,
      );
    }
    if (stopped) return 0;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (score < beta || captures || depth <= 0) continue;
    const bonus = min(LARGEST_BONUS, 16 * depth * depth);
    credit(side, move, bonus);
    for (let earlier = start; earlier < index; earlier++) credit(side, MOVES[earlier], -bonus);
  }
  if (depth > 0) remember(hash, depth, toTable(best, ply), best > floor, best < beta, bestMove);
  return best;
}
