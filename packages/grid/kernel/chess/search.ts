// AssemblyScript. Principal variation search. It prunes boldly, but never while every move so far
// is mated, so a mate that it reports is real.
import { countNode, stopped } from "../shared/budget";
import { lateMoveReduction } from "../shared/reductions";
import { DECIDED, fromTable, INFINITE, scramble, toTable, WIN } from "../shared/scores";
import { depthOf, find, lowerOf, moveOf, remember, upperOf } from "../shared/table";
import {
  allOf,
  cannotMate,
  hash,
  isInCheck,
  isQuiet,
  isRepetition,
  KING,
  makeMove,
  makeNullMove,
  MAX_PLY,
  PAWN,
  piecesOf,
  quietPlies,
  side,
  takeBack,
  takeBackNullMove,
} from "./board";
import { evaluate } from "./evaluate";
import { gainOf, gainsAtLeast } from "./exchange";
import {
  generateForcingMoves,
  generateLegalMoves,
  generateMoves,
  mayGiveCheck,
  MOVES,
  MOVES_A_PLY,
} from "./moves";
import {
  BAD_CAPTURE,
  followsNullMove,
  historyOf,
  noteMove,
  pickMove,
  rankMoves,
  RANKS,
  rewardRefutation,
} from "./ordering";

const PLIES_TO_DRAW = 100;
// Margins, in hundredths of a pawn. Those "a ply" grow with the depth that is left.
const SURELY_AHEAD_A_PLY = 85;
const HOPELESS = 110;
const HOPELESS_A_PLY = 95;
const QUIET_LOSS_A_PLY = 60;
const CAPTURE_LOSS_A_PLY = 110;
const CAPTURE_SURPRISE = 180;
/** Moves are left out only this near the horizon. */
const PRUNING_DEPTH = 6;
/** Any further from it, a lead in material too often hides an attack. */
const SURELY_AHEAD_DEPTH = 3;

/** The evaluation at each ply of the current line, or -INFINITE in check. */
const STANDINGS = new StaticArray<i32>(MAX_PLY + 1);
/** For each ply, the best line from it, which ends with a 0. */
export const LINES = new StaticArray<i32>((MAX_PLY + 1) * (MAX_PLY + 1));

let misjudgement = 0;
let misjudgementSeed: u64 = 0;

/** Makes the evaluation wrong by up to `most`, and always the same for one position. */
export function setMisjudgement(most: i32, seed: i32): void {
  misjudgement = most;
  misjudgementSeed = u64(seed);
}

function judge(): i32 {
  if (misjudgement === 0) return evaluate();
  // The difference of two draws, so that small errors are common and large ones rare.
  const draws = scramble(hash ^ misjudgementSeed);
  const error = i32(draws & 1023) - i32((draws >> 10) & 1023);
  return evaluate() + (error * misjudgement) / 1024;
}

export function lineAt(ply: i32): i32 {
  return ply * (MAX_PLY + 1);
}

function extendLine(ply: i32, move: i32): void {
  LINES[lineAt(ply)] = move;
  for (let step = 0; step < MAX_PLY - ply; step++) {
    const next = LINES[lineAt(ply + 1) + step];
    LINES[lineAt(ply) + step + 1] = next;
    if (next === 0) break;
  }
}

function isDraw(ply: i32): bool {
  if (isRepetition(ply) || cannotMate()) return true;
  if (quietPlies < PLIES_TO_DRAW) return false;
  // A mate on the last move comes before the 50-move rule.
  const start = ply * MOVES_A_PLY;
  return !isInCheck(side) || generateLegalMoves(start) > start;
}

/** The score that an entry settles for this window, or INFINITE if it settles none. */
function knownScore(entry: usize, ply: i32, alpha: i32, beta: i32): i32 {
  const lower = fromTable(lowerOf(entry), ply);
  if (lower >= beta) return lower;
  const upper = fromTable(upperOf(entry), ply);
  return upper <= alpha ? upper : INFINITE;
}

/**
 * Plays captures out, so that no position is judged in the middle of an exchange. `withChecks` also
 * tries safe checks, which is how a null move learns that it allows a mate.
 */
function quiesce(ply: i32, alpha: i32, beta: i32, withChecks: bool): i32 {
  LINES[lineAt(ply)] = 0;
  if (countNode() || cannotMate()) return 0;
  if (ply >= MAX_PLY) return judge();
  const entry = find(hash);
  if (entry !== 0 && beta - alpha === 1 && !withChecks) {
    const known = knownScore(entry, ply, alpha, beta);
    if (known !== INFINITE) return known;
  }

  const inCheck = isInCheck(side);
  const standing = inCheck ? ply - WIN : judge();
  if (standing >= beta) return standing;
  const floor = alpha;
  let best = standing;
  let bestMove = 0;
  const start = ply * MOVES_A_PLY;
  const end = inCheck ? generateMoves(start, true) : generateForcingMoves(start, withChecks);
  rankMoves(start, end, ply, entry === 0 ? 0 : moveOf(entry));
  for (let index = start; index < end && best < beta; index++) {
    alpha = max(alpha, best);
    const move = pickMove(index, end);
    if (best > -DECIDED) {
      if (RANKS[index] < BAD_CAPTURE || (inCheck && isQuiet(move))) break;
      const isTooLittle = !inCheck && standing + gainOf(move) + CAPTURE_SURPRISE <= alpha;
      if (isTooLittle && !mayGiveCheck(move)) continue;
      if (isQuiet(move) && !gainsAtLeast(move, 0)) continue;
    }
    noteMove(ply, move);
    if (!makeMove(move)) continue;
    const score = -quiesce(ply + 1, -beta, -alpha, false);
    takeBack(move);
    if (stopped) return 0;
    best = max(best, score);
    if (score > alpha) {
      bestMove = move;
      extendLine(ply, move);
    }
  }
  remember(hash, 0, toTable(best, ply), best > floor, best < beta, bestMove);
  return best;
}

/** With only pawns, having to move can be the whole trouble. */
function hasPieces(): bool {
  return allOf(side) !== (piecesOf(side, PAWN) | piecesOf(side, KING));
}

/** Whether the position is still too good when the other side may move twice. */
function survivesNullMove(depth: i32, ply: i32, beta: i32): bool {
  const reduction = 2 + depth / 4;
  noteMove(ply, 0);
  makeNullMove();
  const score = -search(depth - 1 - reduction, ply + 1, -beta, 1 - beta);
  takeBackNullMove();
  return score >= beta;
}

function givesAwayTooMuch(move: i32, depth: i32): bool {
  return !gainsAtLeast(move, -depth * (isQuiet(move) ? QUIET_LOSS_A_PLY : CAPTURE_LOSS_A_PLY));
}

/** A result at or below alpha is an upper bound, and one at or above beta a lower bound. */
export function search(depth: i32, ply: i32, alpha: i32, beta: i32): i32 {
  LINES[lineAt(ply)] = 0;
  if (isDraw(ply)) return 0;
  const inCheck = isInCheck(side);
  if (inCheck) depth = max(1, depth + 1);
  if (depth <= 0 || ply >= MAX_PLY) return quiesce(ply, alpha, beta, followsNullMove(ply));
  if (countNode()) return 0;

  // No line from here can beat a mate that has been found nearer the root.
  const isMainLine = beta - alpha > 1;
  if (WIN - ply - 1 <= alpha) return alpha;
  if (ply - WIN >= beta) return beta;

  const entry = find(hash);
  const tableMove = entry === 0 ? 0 : moveOf(entry);
  if (entry !== 0 && !isMainLine && depthOf(entry) >= depth) {
    const known = knownScore(entry, ply, alpha, beta);
    if (known !== INFINITE) return known;
  }
  // With no move to start from, a full search is slow. A shallower one supplies it for next time.
  if (tableMove === 0 && depth >= 5) depth--;

  const standing = inCheck ? -INFINITE : judge();
  STANDINGS[ply] = standing;
  const isImproving = !inCheck && (ply < 3 || standing > STANDINGS[ply - 2]);
  if (!isMainLine && standing >= beta && abs(beta) < DECIDED) {
    const margin = SURELY_AHEAD_A_PLY * (isImproving ? depth : depth + 1);
    if (depth <= SURELY_AHEAD_DEPTH && standing - margin >= beta) return standing - margin;
    const mayPass = depth >= 3 && !followsNullMove(ply) && hasPieces();
    if (mayPass && survivesNullMove(depth, ply, beta)) return beta;
    if (stopped) return 0;
  }

  const floor = alpha;
  const mostQuietMoves = isImproving ? 4 + depth * depth : 3 + (depth * depth) / 2;
  const isHopeless = standing + HOPELESS + HOPELESS_A_PLY * depth <= alpha;
  let best = -INFINITE;
  let bestMove = 0;
  let tried = 0;
  let leavesOut = false;
  const start = ply * MOVES_A_PLY;
  const end = generateMoves(start, true);
  rankMoves(start, end, ply, tableMove);
  for (let index = start; index < end; index++) {
    // Once quiet moves are being left out, their order no longer matters.
    const move = leavesOut ? MOVES[index] : pickMove(index, end);
    const quiet = isQuiet(move);
    const mayPrune = !isMainLine && !inCheck && depth <= PRUNING_DEPTH && best > -DECIDED;
    const isUnpromising = mayPrune && quiet && (isHopeless || tried >= mostQuietMoves);
    if (isUnpromising) leavesOut = true;
    if (isUnpromising && !mayGiveCheck(move)) continue;
    if (mayPrune && !(depth > 1 && mayGiveCheck(move)) && givesAwayTooMuch(move, depth)) continue;
    const history = quiet ? historyOf(move, ply) : 0;
    noteMove(ply, move);
    if (!makeMove(move)) continue;

    let reduction = 0;
    if (depth >= 3 && tried >= 2 && quiet && !inCheck) {
      reduction = lateMoveReduction(depth, tried) - history / 6000;
      if (isMainLine) reduction--;
      if (!isImproving) reduction++;
      if (isInCheck(side)) reduction = 0;
      reduction = max(0, min(depth - 2, reduction));
    }
    // After the first move, it is cheaper to ask only whether another is better.
    let score = tried === 0 ? 0 : -search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
    if (reduction > 0 && score > alpha) score = -search(depth - 1, ply + 1, -alpha - 1, -alpha);
    if (tried === 0 || (score > alpha && score < beta))
      score = -search(depth - 1, ply + 1, -beta, -alpha);
    takeBack(move);
    if (stopped) return 0;
    tried++;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (isMainLine) extendLine(ply, move);
    if (score >= beta) {
      if (quiet) rewardRefutation(start, index, ply, depth);
      break;
    }
  }
  if (tried === 0) return inCheck ? ply - WIN : 0;
  remember(hash, depth, toTable(best, ply), best > floor, best < beta, bestMove);
  return best;
}
