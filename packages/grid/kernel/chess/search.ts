// AssemblyScript. Principal variation search. It skips many moves, but never while all the moves
// tried so far lead to being mated. So a mate that it reports is real.
import { countNode, stopped } from "../shared/budget";
import { lateMoveReduction } from "../shared/reductions";
import { DECIDED, fromTable, INFINITE, toTable, WIN } from "../shared/scores";
import { depthOf, find, knownScore, lowerOf, moveOf, remember, upperOf } from "../shared/table";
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
import { gainsAtLeast } from "./exchange";
import { judge } from "./judge";
import { extendLine, lineAt, LINES } from "./lines";
import { generateLegalMoves, generateMoves, mayGiveCheck, MOVES, MOVES_A_PLY } from "./moves";
import {
  followsNullMove,
  forgetKillers,
  historyOf,
  noteMove,
  pickMove,
  rankMoves,
  rewardRefutation,
} from "./ordering";
import { quiesce } from "./quiescence";

const PLIES_TO_DRAW = 100;
// Margins, in hundredths of a pawn. Those that end in A_PLY are multiplied by the depth left.
const SURELY_AHEAD_A_PLY = 80;
const HOPELESS = 110;
const HOPELESS_A_PLY = 95;
const QUIET_LOSS_A_PLY = 60;
const CAPTURE_LOSS_A_PLY = 110;
const ONLY_MOVE_A_PLY = 2;
/** A null move is searched one ply less deeply for each lead of this size, up to two plies. */
const NULL_MOVE_LEAD = 250;
/** Moves are skipped only when the depth that is left is at most this. */
const PRUNING_DEPTH = 7;
/** A large lead ends the search only up to this depth. Deeper, it too often misses an attack. */
const SURELY_AHEAD_DEPTH = 5;
const ONLY_MOVE_DEPTH = 6;
/** Each this much of a move's history takes one ply off its reduction. */
const HISTORY_A_PLY = 6000;

/** The evaluation at each ply of the current line, or -INFINITE in check. */
const STANDINGS = new StaticArray<i32>(MAX_PLY + 1);
/** For each ply, a move that is left out to see how good the others are, or 0. */
const EXCLUDED = new StaticArray<i32>(MAX_PLY + 1);

function isDraw(ply: i32): bool {
  if (isRepetition(ply) || cannotMate()) return true;
  if (quietPlies < PLIES_TO_DRAW) return false;
  // A mate on the last move comes before the 50-move rule.
  const start = ply * MOVES_A_PLY;
  return !isInCheck(side) || generateLegalMoves(start) > start;
}

/**
 * Whether the mover has more than pawns. With only pawns, having to move can be what loses the game
 * (zugzwang), so a null move would mislead.
 */
function hasPieces(): bool {
  return allOf(side) !== (piecesOf(side, PAWN) | piecesOf(side, KING));
}

/** Whether the position is still too good when the other side may move twice. */
function survivesNullMove(depth: i32, ply: i32, beta: i32, lead: i32): bool {
  const reduction = 2 + depth / 3 + min(2, lead / NULL_MOVE_LEAD);
  noteMove(ply, 0);
  makeNullMove();
  const score = -search(depth - 1 - reduction, ply + 1, -beta, 1 - beta, false);
  takeBackNullMove();
  return score >= beta;
}

function givesAwayTooMuch(move: i32, depth: i32): bool {
  return !gainsAtLeast(move, -depth * (isQuiet(move) ? QUIET_LOSS_A_PLY : CAPTURE_LOSS_A_PLY));
}

/** The evaluation, moved to within the bounds that an earlier search has found. */
function refine(standing: i32, entry: usize): i32 {
  if (entry === 0) return standing;
  const refined = max(lowerOf(entry), min(upperOf(entry), standing));
  return abs(refined) < DECIDED ? refined : standing;
}

/** Whether any move but `move` reaches `score`, by a shallower search. */
function hasRival(move: i32, score: i32, depth: i32, ply: i32, expectsCut: bool): bool {
  EXCLUDED[ply] = move;
  const rival = search((depth - 1) / 2, ply, score - 1, score, expectsCut);
  EXCLUDED[ply] = 0;
  return rival >= score;
}

/**
 * A result at or below alpha is an upper bound, and one at or above beta a lower bound.
 * `expectsCut` says that one of the first moves will probably reach beta.
 */
export function search(depth: i32, ply: i32, alpha: i32, beta: i32, expectsCut: bool): i32 {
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

  const excluded = EXCLUDED[ply];
  const entry = excluded === 0 ? find(hash) : 0;
  if (entry !== 0 && !isMainLine && depthOf(entry) >= depth) {
    const known = knownScore(entry, ply, alpha, beta);
    if (known !== INFINITE) return known;
  }
  const tableMove = entry === 0 ? 0 : moveOf(entry);
  const isDeepEntry = entry !== 0 && depthOf(entry) >= depth - 3;
  const tableScore = isDeepEntry ? fromTable(lowerOf(entry), ply) : -INFINITE;
  // Without a good first move from the table, a full search is slow. Search one ply less, which
  // also stores such a move for next time.
  if (tableMove === 0 && excluded === 0 && depth >= 4 && !inCheck) depth--;

  const standing = inCheck ? -INFINITE : judge();
  STANDINGS[ply] = standing;
  forgetKillers(ply + 1);
  const isImproving = !inCheck && (ply < 3 || standing > STANDINGS[ply - 2]);
  const lead = refine(standing, entry) - beta;
  if (!isMainLine && !inCheck && excluded === 0 && lead >= 0 && abs(beta) < DECIDED) {
    const margin = SURELY_AHEAD_A_PLY * depth - (isImproving ? SURELY_AHEAD_A_PLY / 2 : 0);
    if (depth <= SURELY_AHEAD_DEPTH && lead >= margin) return beta + lead / 2;
    const mayPass = depth >= 3 && !followsNullMove(ply) && hasPieces();
    if (mayPass && survivesNullMove(depth, ply, beta, lead)) return beta;
    if (stopped) return 0;
  }

  // If the table's move is the only good one, the result depends on it, so search it more deeply.
  let isOnlyMove = false;
  if (depth >= ONLY_MOVE_DEPTH && tableMove !== 0 && !inCheck && abs(tableScore) < DECIDED) {
    const nearly = tableScore - ONLY_MOVE_A_PLY * depth;
    isOnlyMove = !hasRival(tableMove, nearly, depth, ply, expectsCut);
    if (stopped) return 0;
    if (!isOnlyMove && nearly >= beta && !isMainLine && abs(beta) < DECIDED) return beta;
  }

  const floor = alpha;
  const mostQuietMoves = isImproving ? 4 + depth * depth : 2 + (depth * depth) / 2;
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
    if (move === excluded) continue;
    const quiet = isQuiet(move);
    const usualReduction = lateMoveReduction(depth, tried);
    const mayPrune = !isMainLine && !inCheck && depth <= PRUNING_DEPTH && best > -DECIDED;
    const isHopeless = standing + HOPELESS + HOPELESS_A_PLY * (depth - usualReduction) <= alpha;
    const isUnpromising = mayPrune && quiet && (isHopeless || tried >= mostQuietMoves);
    if (isUnpromising) leavesOut = true;
    if (isUnpromising && !mayGiveCheck(move)) continue;
    if (mayPrune && !(depth > 1 && mayGiveCheck(move)) && givesAwayTooMuch(move, depth)) continue;
    const history = quiet ? historyOf(move, ply) : 0;
    noteMove(ply, move);
    if (!makeMove(move)) continue;

    let reduction = 0;
    if (depth >= 3 && tried >= 1 + i32(isMainLine) && !inCheck && !isInCheck(side)) {
      reduction = (quiet ? usualReduction : usualReduction / 2) - history / HISTORY_A_PLY;
      if (isMainLine) reduction--;
      if (quiet && !isImproving) reduction++;
      if (expectsCut) reduction++;
      reduction = max(0, min(depth - 2, reduction));
    }
    const onward = isOnlyMove && move === tableMove ? depth : depth - 1;
    // After the first move, it is cheaper to ask only whether another is better.
    let score = 0;
    if (reduction > 0) score = -search(onward - reduction, ply + 1, -alpha - 1, -alpha, true);
    const needsFullDepth = reduction > 0 ? score > alpha : tried > 0 || !isMainLine;
    if (needsFullDepth) score = -search(onward, ply + 1, -alpha - 1, -alpha, !expectsCut);
    if (isMainLine && (tried === 0 || (score > alpha && score < beta))) {
      score = -search(onward, ply + 1, -beta, -alpha, false);
    }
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
  if (excluded !== 0) return best;
  if (tried === 0) return inCheck ? ply - WIN : 0;
  remember(hash, depth, toTable(best, ply), best > floor, best < beta, bestMove);
  return best;
}
