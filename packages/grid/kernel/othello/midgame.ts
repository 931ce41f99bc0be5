// AssemblyScript. Principal variation search to a depth. Scores are guesses at the final lead.
import { countNode, stopped } from "../shared/budget";
import { INFINITE } from "../shared/scores";
import { depthOf, find, lowerOf, moveOf, remember, upperOf } from "../shared/table";
import { bit, CORNERS, countOf, finalLead, flipsOf, hashOf, movesOf } from "./bitboard";
import { DISC, evaluate } from "./evaluate";
import { append, cellAt, FIRST_RANK, flipsAt, listAt, nextOf, pickMove } from "./move-list";

/** If a shallow search is this far outside the window, the deep one is assumed to agree. */
const SHORT_CUT_MARGIN = 4 * DISC;
const SHORT_CUT_DEPTH = 3;

/** One move from the horizon, ordering the moves would cost as much as trying them. */
function searchLastMove(mine: u64, theirs: u64, moves: u64, beta: i32): i32 {
  let best = -INFINITE;
  while (moves !== 0 && best < beta) {
    const cell = i32(ctz((moves & CORNERS) !== 0 ? moves & CORNERS : moves));
    moves ^= bit(cell);
    const flips = flipsOf(mine, theirs, cell);
    countNode();
    best = max(best, -evaluate(theirs ^ flips, mine | flips | bit(cell)));
  }
  return best;
}

/**
 * Tries to predict the deep search with a shallow one. Returns `beta` if the score should reach it,
 * `beta - 1` if it should not, and INFINITE if the shallow search cannot tell.
 */
function shortCut(mine: u64, theirs: u64, depth: i32, ply: i32, beta: i32): i32 {
  // Both depths are odd or both are even, since the side that has just moved always looks better.
  const shallow = 2 * (depth / 4) + (depth & 1);
  const margin = SHORT_CUT_MARGIN + (DISC * (depth - shallow)) / 4;
  const standing = evaluate(mine, theirs);
  const high = beta + margin;
  if (standing >= beta && search(mine, theirs, shallow, ply, high - 1, high) >= high) return beta;
  const low = beta - 1 - margin;
  if (standing < beta && search(mine, theirs, shallow, ply, low, low + 1) <= low) return beta - 1;
  return INFINITE;
}

/** A result at or below alpha is an upper bound, and one at or above beta a lower bound. */
export function search(mine: u64, theirs: u64, depth: i32, ply: i32, alpha: i32, beta: i32): i32 {
  if (countNode()) return 0;
  let moves = movesOf(mine, theirs);
  if (moves === 0) {
    if (movesOf(theirs, mine) === 0) return DISC * finalLead(mine, theirs);
    return -search(theirs, mine, depth, ply + 1, -beta, -alpha);
  }
  if (depth === 0) return evaluate(mine, theirs);
  if (depth === 1) return searchLastMove(mine, theirs, moves, beta);

  const hash = hashOf(mine, theirs);
  const entry = find(hash);
  const tableCell = entry === 0 ? -1 : moveOf(entry) - 1;
  if (beta - alpha === 1) {
    if (entry !== 0 && depthOf(entry) >= depth) {
      if (lowerOf(entry) >= beta) return lowerOf(entry);
      if (upperOf(entry) <= alpha) return upperOf(entry);
    }
    const foretold = depth >= SHORT_CUT_DEPTH ? shortCut(mine, theirs, depth, ply, beta) : INFINITE;
    if (foretold !== INFINITE) return foretold;
  }

  const start = listAt(ply);
  let end = start;
  for (; moves !== 0; moves &= moves - 1) {
    const cell = i32(ctz(moves));
    const flips = flipsOf(mine, theirs, cell);
    const nextMine = theirs ^ flips;
    const nextTheirs = mine | flips | bit(cell);
    countNode();
    const rank =
      -evaluate(nextMine, nextTheirs) - (DISC / 2) * countOf(movesOf(nextMine, nextTheirs));
    end = append(end, cell, flips, cell === tableCell ? FIRST_RANK : rank);
  }

  const floor = alpha;
  let best = -INFINITE;
  let bestCell = -1;
  for (let move = start; move < end && best < beta; move = nextOf(move)) {
    pickMove(move, end);
    const nextMine = theirs ^ flipsAt(move);
    const nextTheirs = mine | flipsAt(move) | bit(cellAt(move));
    // After the first move, it is cheaper to ask only whether another is better.
    let score =
      move === start ? 0 : -search(nextMine, nextTheirs, depth - 1, ply + 1, -alpha - 1, -alpha);
    if (move === start || (score > alpha && score < beta)) {
      score = -search(nextMine, nextTheirs, depth - 1, ply + 1, -beta, -alpha);
    }
    if (stopped) return 0;
    best = max(best, score);
    if (score > alpha) {
      alpha = score;
      bestCell = cellAt(move);
    }
  }
  remember(hash, depth, best, best > floor, best < beta, bestCell + 1);
  return best;
}
