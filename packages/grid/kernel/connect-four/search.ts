// AssemblyScript. Null-window negamax for Connect Four, compiled to WebAssembly for its 64-bit
// words. A score is 0 for a draw, and for a win 22 minus the winner's discs, from the mover's side.
import { countNode, nodes, clearStop, STOPPED, stopped } from "../shared/budget";
import { BOTTOM, COLUMN, mirror, playable, threats } from "./bitboard";
import { followUpBound } from "./follow-up";
import { hashOf, lookUp, lowerBound, remember, upperBound } from "./table";

const CELLS = 42;
/** Below any score. */
const NO_SCORE = -100;
/** With fewer discs than this, mirror images share a table entry. Later, both seldom occur. */
const MIRROR_PLIES = 12;
/**
 * With fewer discs than this, look all the moves up in the table before searching any of them.
 * Later the searches are so small that this saves nothing.
 */
const LOOK_AHEAD_PLIES = 28;
/** How central each column is, as one hexadecimal digit for each column. */
const CENTRALITY = 0x1357642;

// Scratch memory, with one frame for each ply. A frame holds the mover's threats after each column,
// and then the ranked columns.
const FRAMES: usize = 1024;
const FRAME_BYTES: usize = 128;
const RANKING: usize = 64;

function keyOf(mine: u64, filled: u64, ply: i32): u64 {
  const key = mine + filled + BOTTOM;
  return ply < MIRROR_PLIES ? min(key, mirror(key)) : key;
}

/** Threats count most, except one straight above the opponent's, which can never be reached. */
function merit(made: u64, theirThreats: u64, column: i32): i32 {
  return i32(popcnt(made & ~(theirThreats << 1))) * 8 + ((CENTRALITY >> (column * 4)) & 15);
}

/** Ranks the moves in the ply's frame, most promising first. The low three bits are the column. */
function rankMoves(mine: u64, filled: u64, theirThreats: u64, moves: u64, frame: usize): void {
  for (let end = frame + RANKING; moves !== 0; moves &= moves - 1, end += 4) {
    const move = moves & -moves;
    const column = (i32(ctz(moves)) * 37) >> 8; // the cell's index divided by 7
    const made = threats(mine | move, filled | move);
    store<u64>(frame + usize(column) * 8, made);

    const rank = (merit(made, theirThreats, column) << 3) | column;
    let slot = end;
    for (; slot > frame + RANKING && load<i32>(slot - 4) < rank; slot -= 4) {
      store<i32>(slot, load<i32>(slot - 4));
    }
    store<i32>(slot, rank);
  }
}

/** The best score that the table already proves for one of the moves. */
function bestKnownMove(mine: u64, filled: u64, moves: u64, ply: i32): i32 {
  let best = NO_SCORE;
  for (; moves !== 0; moves &= moves - 1) {
    const child = keyOf(mine ^ filled, filled | (moves & -moves), ply + 1);
    best = max(best, -upperBound(lookUp(hashOf(child))));
  }
  return best;
}

/**
 * A result above alpha is a lower bound on the score; any other is an upper bound.
 * The mover must not be able to win at once.
 */
function search(mine: u64, filled: u64, theirThreats: u64, ply: i32, alpha: i32): i32 {
  if (inline.always(countNode())) return 0;

  let moves = playable(filled);
  const forced = moves & theirThreats;
  if (forced !== 0) moves = (forced & (forced - 1)) === 0 ? forced : 0;
  moves &= ~(theirThreats >> 1);
  if (moves === 0) return -((CELLS - ply) >> 1);
  if (ply >= CELLS - 2) return 0;

  let lower = -((CELLS - 2 - ply) >> 1);
  let upper = (CELLS - 1 - ply) >> 1;
  if (lower > alpha) return lower;
  if (upper <= alpha) return upper;

  const theirs = mine ^ filled;
  if ((moves & (moves - 1)) === 0) {
    return -search(
      theirs,
      filled | moves,
      threats(mine | moves, filled | moves),
      ply + 1,
      -alpha - 1,
    );
  }

  if (alpha >= -1) {
    upper = min(upper, followUpBound(mine, filled, theirThreats, ply));
    if (upper <= alpha) return upper;
  }

  const hash = hashOf(keyOf(mine, filled, ply));
  const entry = lookUp(hash);
  lower = max(lower, lowerBound(entry));
  upper = min(upper, upperBound(entry));
  if (lower > alpha) return lower;
  if (upper <= alpha) return upper;

  if (ply < LOOK_AHEAD_PLIES) {
    const known = bestKnownMove(mine, filled, moves, ply);
    if (known > alpha) return known;
  }

  const frame = FRAMES + usize(ply) * FRAME_BYTES;
  rankMoves(mine, filled, theirThreats, moves, frame);
  const nodesBefore = nodes;
  let best = NO_SCORE;
  for (let slot = frame + RANKING, end = slot + usize(popcnt(moves)) * 4; slot < end; slot += 4) {
    const column = load<i32>(slot) & 7;
    const move = moves & (COLUMN << u64(column * 7));
    const made = load<u64>(frame + usize(column) * 8);
    const score = -search(theirs, filled | move, made, ply + 1, -alpha - 1);
    if (stopped) return 0;
    if (score > alpha) {
      remember(hash, score, upper, nodes - nodesBefore);
      return score;
    }
    best = max(best, score);
  }
  remember(hash, lower, best, nodes - nodesBefore);
  return best;
}

/** As `search`, for any position that nobody has won yet. STOPPED when `shouldStop` said so. */
export function bound(mine: u64, filled: u64, alpha: i32): i32 {
  const ply = i32(popcnt(filled));
  if (ply === CELLS) return 0;
  if ((threats(mine, filled) & playable(filled)) !== 0) return (CELLS + 1 - ply) >> 1;
  clearStop();
  const score = search(mine, filled, threats(mine ^ filled, filled), ply, alpha);
  return stopped ? STOPPED : score;
}

/** How promising a move in this column looks. The search tries higher numbers first. */
export function promise(mine: u64, filled: u64, column: i32): i32 {
  const move = playable(filled) & (COLUMN << u64(column * 7));
  return merit(threats(mine | move, filled | move), threats(mine ^ filled, filled), column);
}
