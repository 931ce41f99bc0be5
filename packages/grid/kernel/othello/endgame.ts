// AssemblyScript. Exact search to the end. Each function answers whether the final lead is above
// alpha: a result above it is a lower bound on the lead, and any other is an upper bound.
import { countLeaf, countNode, stopped } from "../shared/budget";
import { INFINITE } from "../shared/scores";
import { find, lowerOf, moveOf, remember, upperOf } from "../shared/table";
import {
  bit,
  CORNERS,
  countOf,
  finalLead,
  flipsOf,
  hashOf,
  movesOf,
  neighboursOf,
  stableDiscs,
} from "./bitboard";
import { DISC, evaluate } from "./evaluate";
import { search } from "./midgame";
import { append, cellAt, FIRST_RANK, flipsAt, listAt, nextOf, pickMove } from "./move-list";

// Each speed-up is used only from this many empty cells. With fewer, it costs more than it saves.
const ORDERED_EMPTIES = 6;
const TABLE_EMPTIES = 8;
const EVALUATED_EMPTIES = 11;
const LOOK_AHEAD_EMPTIES = 12;
const SEARCHED_EMPTIES = 17;

const NO_MOVE = -100;
const QUADRANT: u64 = 0x0f0f0f0f;
/** Keeps exact entries apart from the midgame's in the table. */
const EXACT_KEY: u64 = 0x5bd1e9955bd1e995;

function quadrantOf(cell: i32): u64 {
  return QUADRANT << u64(cell & 0b100100);
}

/**
 * The quadrants with an odd number of empty cells. Moving there first tends to win the last move.
 */
export function oddQuadrants(empty: u64): u64 {
  let odd: u64 = 0;
  for (; empty !== 0; empty &= empty - 1) odd ^= quadrantOf(i32(ctz(empty)));
  return odd;
}

function solveLastCell(mine: u64, theirs: u64, cell: i32, alpha: i32): i32 {
  countLeaf();
  const leadIfMine = 2 * countOf(mine) - 62;
  const flips = inline.always(flipsOf(mine, theirs, cell));
  if (flips !== 0) return leadIfMine + 2 * countOf(flips);
  const leadIfEmpty = leadIfMine > 0 ? leadIfMine : leadIfMine - 2;
  // The other side's move could only make it worse.
  if (leadIfEmpty <= alpha) return leadIfEmpty;
  const theirFlips = flipsOf(theirs, mine, cell);
  return theirFlips === 0 ? leadIfEmpty : leadIfMine - 2 - 2 * countOf(theirFlips);
}

function solveTwoCells(
  mine: u64,
  theirs: u64,
  one: i32,
  other: i32,
  alpha: i32,
  hasPassed: bool,
): i32 {
  countLeaf();
  let best = NO_MOVE;
  let flips = (neighboursOf(one) & theirs) === 0 ? 0 : flipsOf(mine, theirs, one);
  if (flips !== 0) {
    best = -solveLastCell(theirs ^ flips, mine | flips | bit(one), other, -alpha - 1);
    if (best > alpha) return best;
  }
  flips = (neighboursOf(other) & theirs) === 0 ? 0 : flipsOf(mine, theirs, other);
  if (flips !== 0) {
    return max(best, -solveLastCell(theirs ^ flips, mine | flips | bit(other), one, -alpha - 1));
  }
  if (best !== NO_MOVE) return best;
  return hasPassed
    ? finalLead(mine, theirs)
    : -solveTwoCells(theirs, mine, one, other, -alpha - 1, true);
}

/** With three to five empty cells, trying each is quicker than listing the moves. */
function solveFewCells(mine: u64, theirs: u64, odd: u64, alpha: i32, hasPassed: bool): i32 {
  countLeaf();
  const empty = ~(mine | theirs);
  const isNextToLast = countOf(empty) === 3;
  let best = NO_MOVE;
  for (let untried = empty; untried !== 0;) {
    const cell = i32(ctz(select<u64>(untried & odd, untried, (untried & odd) !== 0)));
    untried ^= bit(cell);
    if ((neighboursOf(cell) & theirs) === 0) continue;
    const flips = inline.always(flipsOf(mine, theirs, cell));
    if (flips === 0) continue;
    const nextTheirs = mine | flips | bit(cell);
    const rest = empty ^ bit(cell);
    const score = isNextToLast
      ? -solveTwoCells(
          theirs ^ flips,
          nextTheirs,
          i32(ctz(rest)),
          63 - i32(clz(rest)),
          -alpha - 1,
          false,
        )
      : -solveFewCells(theirs ^ flips, nextTheirs, odd ^ quadrantOf(cell), -alpha - 1, false);
    if (score > alpha) return score;
    best = max(best, score);
  }
  if (best !== NO_MOVE) return best;
  return hasPassed ? finalLead(mine, theirs) : -solveFewCells(theirs, mine, odd, -alpha - 1, true);
}

/** Moves that leave few replies go first: they are often best, and the quickest to search. */
function rankOf(nextMine: u64, nextTheirs: u64, cell: i32, odd: u64, empties: i32, ply: i32): i32 {
  const replies = movesOf(nextMine, nextTheirs);
  const freedom = countOf(replies) + countOf(replies & CORNERS);
  if (empties < EVALUATED_EMPTIES) {
    const isCorner = (bit(cell) & CORNERS) !== 0;
    const isOdd = (bit(cell) & odd) !== 0;
    return -4 * freedom + 3 * i32(isCorner) + 2 * i32(isOdd);
  }
  const depth = (empties - SEARCHED_EMPTIES) / 2 + 1;
  const guess =
    empties < SEARCHED_EMPTIES
      ? evaluate(nextMine, nextTheirs)
      : search(nextMine, nextTheirs, depth, ply + 1, -INFINITE, INFINITE);
  return -guess - 2 * DISC * freedom;
}

/** `odd` is `oddQuadrants` of the empty cells. */
export function solve(mine: u64, theirs: u64, odd: u64, ply: i32, alpha: i32): i32 {
  const empty = ~(mine | theirs);
  const empties = countOf(empty);
  if (empties < ORDERED_EMPTIES && empties >= 3) {
    return solveFewCells(mine, theirs, odd, alpha, false);
  }
  if (countNode()) return 0;
  let moves = movesOf(mine, theirs);
  if (moves === 0) {
    if (movesOf(theirs, mine) === 0) return finalLead(mine, theirs);
    return -solve(theirs, mine, odd, ply + 1, -alpha - 1);
  }

  // The other side's stable discs limit the mover's lead. That can end the search only if alpha is
  // high, so check that first.
  if (alpha >= 2 * empties - 6 && 64 - 2 * countOf(theirs) <= alpha) {
    const most = 64 - 2 * countOf(stableDiscs(theirs, empty));
    if (most <= alpha) return most;
  }

  const hash = empties >= TABLE_EMPTIES ? hashOf(mine, theirs) ^ EXACT_KEY : 0;
  const entry = empties >= TABLE_EMPTIES ? find(hash) : 0;
  if (entry !== 0 && lowerOf(entry) > alpha) return lowerOf(entry);
  if (entry !== 0 && upperOf(entry) <= alpha) return upperOf(entry);
  const tableCell = entry === 0 ? -1 : moveOf(entry) - 1;

  const start = listAt(ply);
  const isForced = (moves & (moves - 1)) === 0;
  let end = start;
  for (; moves !== 0; moves &= moves - 1) {
    const cell = i32(ctz(moves));
    const flips = flipsOf(mine, theirs, cell);
    const nextMine = theirs ^ flips;
    const nextTheirs = mine | flips | bit(cell);
    if (empties >= LOOK_AHEAD_EMPTIES) {
      const child = find(hashOf(nextMine, nextTheirs) ^ EXACT_KEY);
      if (child !== 0 && -upperOf(child) > alpha) return -upperOf(child);
    }
    const goesFirst = isForced || cell === tableCell;
    end = append(
      end,
      cell,
      flips,
      goesFirst ? FIRST_RANK : rankOf(nextMine, nextTheirs, cell, odd, empties, ply),
    );
  }

  let best = NO_MOVE;
  let bestCell = -1;
  for (let move = start; move < end && best <= alpha; move = nextOf(move)) {
    pickMove(move, end);
    const cell = cellAt(move);
    const flips = flipsAt(move);
    const score = -solve(
      theirs ^ flips,
      mine | flips | bit(cell),
      odd ^ quadrantOf(cell),
      ply + 1,
      -alpha - 1,
    );
    if (stopped) return 0;
    best = max(best, score);
    if (score > alpha) bestCell = cell;
  }
  if (empties >= TABLE_EMPTIES) {
    remember(hash, empties, best, best > alpha, best <= alpha, bestCell + 1);
  }
  return best;
}
