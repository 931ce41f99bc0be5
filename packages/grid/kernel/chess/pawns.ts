// AssemblyScript. Scores a side's pawns, including those that shelter its king.
import { scramble } from "../shared/scores";
import { weigh, weighEach } from "../shared/weights";
import {
  beside,
  bit,
  BLACK,
  distance,
  fileOf,
  firstOf,
  forward,
  inwards,
  pawnAttacks,
  rankFor,
  spanAhead,
  WHITE,
} from "./attacks";
import { allOf, bothSides, KING, kingOf, occupied, PAWN, piecesOf, side } from "./board";
import * as terms from "./terms";

const CACHE_SIZE = 1 << 14;
/** Pairs of a hash of the pawns and kings, and what `pawnsScore` gave for them. */
const CACHE = new StaticArray<u64>(2 * CACHE_SIZE);

/**
 * A mask to xor a square with. It mirrors the board so that the colour plays from the bottom, with
 * its king on the files e to h.
 */
export function viewpointOf(colour: i32): i32 {
  return (56 * colour) | ((kingOf(colour) & 4) === 0 ? 7 : 0);
}

/** The rule of the square, for an ending in which only the king could stop the pawn. */
function cannotBeCaught(colour: i32, square: i32): bool {
  const enemy = colour ^ 1;
  if (allOf(enemy) !== (piecesOf(enemy, PAWN) | piecesOf(enemy, KING))) return false;
  if ((spanAhead(bit(square), colour) & occupied()) !== 0) return false;
  const queening = (square & 7) + (colour === WHITE ? 56 : 0);
  const headStart = side === enemy ? 1 : 0;
  return distance(kingOf(enemy), queening) - headStart > min(5, 7 - rankFor(colour, square));
}

/**
 * Whether king and pawn win against a lone king. They do if the pawn outruns that king, or if its
 * own king holds a key square in front of it.
 */
export function lonePawnWins(colour: i32): bool {
  const pawn = firstOf(piecesOf(colour, PAWN));
  if (cannotBeCaught(colour, pawn)) return true;
  const king = kingOf(colour);
  const isLost = distance(kingOf(colour ^ 1), pawn) === 1 && distance(king, pawn) > 1;
  if (isLost || abs((king & 7) - (pawn & 7)) > 1) return false;
  if (inwards(pawn & 7) === 0) return (king & 7) !== (pawn & 7) && rankFor(colour, king) >= 6;
  const lead = rankFor(colour, king) - rankFor(colour, pawn);
  return lead === 2 || (lead === 1 && rankFor(colour, pawn) >= 4);
}

function passedPawnsOf(colour: i32): u64 {
  const ours = piecesOf(colour, PAWN);
  const theirs = piecesOf(colour ^ 1, PAWN);
  return ours & ~spanAhead(ours | theirs | beside(theirs), colour ^ 1);
}

/** The part of the passed pawns' score that depends on the pieces. */
export function passedPawnsScore(colour: i32, ownAttacks: u64, enemyAttacks: u64): i32 {
  let total = 0;
  for (let pawns = passedPawnsOf(colour); pawns !== 0; pawns &= pawns - 1) {
    const square = firstOf(pawns);
    const rank = rankFor(colour, square);
    const step = forward(bit(square), colour);
    if (cannotBeCaught(colour, square)) total += weigh(colour, terms.PASSED_UNSTOPPABLE);
    if ((step & occupied()) !== 0) {
      total += weigh(colour, terms.PASSED_BLOCKED + rank);
      continue;
    }
    const path = spanAhead(bit(square), colour);
    if ((step & ownAttacks) !== 0) total += weigh(colour, terms.PASSED_GUARDED_STEP + rank);
    if ((step & enemyAttacks) === 0) total += weigh(colour, terms.PASSED_SAFE_STEP + rank);
    if ((path & enemyAttacks) === 0) total += weigh(colour, terms.PASSED_SAFE_PATH + rank);
  }
  return total;
}

function passedPawn(colour: i32, square: i32): i32 {
  const rank = rankFor(colour, square);
  const step = firstOf(forward(bit(square), colour));
  const ownWay = min(5, distance(kingOf(colour), step));
  const otherWay = min(5, distance(kingOf(colour ^ 1), step));
  return (
    weigh(colour, terms.PASSED + rank) +
    weighEach(colour, terms.PASSED_OWN_KING_DISTANCE + rank, ownWay - 3) +
    weighEach(colour, terms.PASSED_OTHER_KING_DISTANCE + rank, otherWay - 3)
  );
}

function structure(colour: i32): i32 {
  const ours = piecesOf(colour, PAWN);
  const theirs = piecesOf(colour ^ 1, PAWN);
  const theirGuard = pawnAttacks(theirs, colour ^ 1);
  const opposed = spanAhead(theirs, colour ^ 1);
  const doubled = spanAhead(ours, colour ^ 1);
  const supportable = beside(ours | spanAhead(ours, colour));
  const withNeighbours = supportable | beside(doubled);
  const passed = passedPawnsOf(colour);
  const viewpoint = viewpointOf(colour);

  let total = 0;
  for (let pawns = ours; pawns !== 0; pawns &= pawns - 1) {
    const square = firstOf(pawns);
    const pawn = bit(square);
    const rank = rankFor(colour, square);
    const isExposed = i32((pawn & opposed) === 0);
    total += weigh(colour, terms.MATERIAL + PAWN);
    total += weigh(colour, terms.PLACE + (square ^ viewpoint));
    if ((pawn & doubled) !== 0) total += weigh(colour, terms.DOUBLED);
    if ((pawn & passed) !== 0) total += passedPawn(colour, square);
    if ((pawn & pawnAttacks(ours, colour)) !== 0) total += weigh(colour, terms.GUARDED + rank);
    if ((pawn & beside(ours)) !== 0) total += weigh(colour, terms.SIDE_BY_SIDE + rank);
    if ((pawn & withNeighbours) === 0) {
      total += weigh(colour, terms.ISOLATED + isExposed);
    } else if ((pawn & supportable) === 0 && (forward(pawn, colour) & theirGuard) !== 0) {
      total += weigh(colour, terms.BACKWARD + isExposed);
    }
  }
  return total;
}

/** The rank of the pawn that is nearest to the colour's own side, or 0 if there is none. */
function nearestRank(colour: i32, pawns: u64): i32 {
  if (pawns === 0) return 0;
  return rankFor(colour, colour === WHITE ? firstOf(pawns) : 63 - i32(clz(pawns)));
}

/** The king's place, and the pawns on its file and on the two beside it. */
function shelter(colour: i32): i32 {
  const king = kingOf(colour);
  const outwards = (king & 4) === 0 ? -1 : 1;
  const middle = (king & 56) + max(1, min(6, king & 7));
  let total = weigh(colour, terms.PLACE + 64 * (KING - PAWN) + (king ^ viewpointOf(colour)));
  for (let file = 0; file < 3; file++) {
    let square = middle;
    if (file === 1) square += outwards;
    if (file === 2) square -= outwards;
    const ahead = fileOf(square) & ~spanAhead(bit(square), colour ^ 1);
    const guard = nearestRank(colour, ahead & piecesOf(colour, PAWN));
    const storm = nearestRank(colour, ahead & piecesOf(colour ^ 1, PAWN));
    const isBlocked = guard !== 0 && storm === guard + 1;
    total += weigh(colour, terms.SHELTER + 8 * file + guard);
    total += weigh(colour, (isBlocked ? terms.STORM_BLOCKED : terms.STORM + 8 * file) + storm);
  }
  return total;
}

/**
 * The part of White's score that depends only on pawns and kings. They seldom move, so it is
 * cached.
 */
export function pawnsScore(): i32 {
  const white = piecesOf(WHITE, PAWN) | piecesOf(WHITE, KING);
  const black = piecesOf(BLACK, PAWN) | piecesOf(BLACK, KING);
  const key = scramble(scramble(scramble(white) + black) + bothSides(KING));
  const at = 2 * (i32(key) & (CACHE_SIZE - 1));
  if (!FITTING && CACHE[at] === key) return i32(CACHE[at + 1]);
  const total = structure(WHITE) + shelter(WHITE) - structure(BLACK) - shelter(BLACK);
  CACHE[at] = key;
  CACHE[at + 1] = u64(total);
  return total;
}
