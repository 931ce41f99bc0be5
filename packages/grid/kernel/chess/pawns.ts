// AssemblyScript. The worth of a side's pawns, and of those that shelter its king.
import { phased } from "../shared/phases";
import {
  beside,
  bit,
  distance,
  FILE_A,
  firstOf,
  forward,
  pawnAttacks,
  spanAhead,
  WHITE,
} from "./attacks";
import { allOf, KING, kingOf, occupied, PAWN, piecesOf, side } from "./board";
import {
  BACKWARD,
  CONNECTED,
  DOUBLED,
  inwards,
  ISOLATED,
  OPEN_FILE_BY_KING,
  PASSED,
  SHELTER,
} from "./weights";

const UNSTOPPABLE = 500;

export function rankFor(colour: i32, square: i32): i32 {
  return (square >> 3) ^ (7 * colour);
}

export function fileOf(square: i32): u64 {
  return FILE_A << u64(square & 7);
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

/** With king and pawn against king, the pawn queens if it outruns the king or its own holds a key square. */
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

function passedPawn(colour: i32, square: i32, enemyAttacks: u64): i32 {
  const rank = rankFor(colour, square);
  const stop = forward(bit(square), colour);
  let worth = PASSED[rank];
  if ((stop & occupied()) !== 0) worth = (worth * 5) / 8;
  else if ((stop & enemyAttacks) === 0) worth = (worth * 11) / 8;

  const theirWay = min(5, distance(kingOf(colour ^ 1), firstOf(stop)));
  const ourWay = min(5, distance(kingOf(colour), firstOf(stop)));
  const kings = max(0, rank - 2) * (7 * theirWay - 4 * ourWay - 10);
  return phased(worth / 2, worth + kings + (cannotBeCaught(colour, square) ? UNSTOPPABLE : 0));
}

export function pawnStructure(colour: i32, enemyAttacks: u64): i32 {
  const ours = piecesOf(colour, PAWN);
  const theirs = piecesOf(colour ^ 1, PAWN);
  const theirGuard = pawnAttacks(theirs, colour ^ 1);
  const stopped = spanAhead(theirs | beside(theirs), colour ^ 1);
  const doubled = spanAhead(ours, colour ^ 1);
  const connected = pawnAttacks(ours, colour) | beside(ours);
  const supportable = beside(ours | spanAhead(ours, colour));
  const withNeighbours = supportable | beside(doubled);

  let worth = 0;
  for (let pawns = ours; pawns !== 0; pawns &= pawns - 1) {
    const square = firstOf(pawns);
    const pawn = bit(square);
    if ((pawn & doubled) !== 0) worth += DOUBLED;
    else if ((pawn & stopped) === 0) worth += passedPawn(colour, square, enemyAttacks);

    if ((pawn & connected) !== 0) {
      const bonus = CONNECTED[rankFor(colour, square)];
      worth += phased(bonus, bonus);
    } else if ((pawn & withNeighbours) === 0) {
      worth += ISOLATED;
    } else if ((pawn & supportable) === 0 && (forward(pawn, colour) & theirGuard) !== 0) {
      worth += BACKWARD;
    }
  }
  return worth;
}

/** For the middlegame. 0 is a whole shelter. */
export function shelterOf(colour: i32): i32 {
  const king = kingOf(colour);
  const centre = (king & 56) + max(1, min(6, king & 7));
  let worth = 0;
  for (let square = centre - 1; square <= centre + 1; square++) {
    const ahead = bit(square) | spanAhead(bit(square), colour);
    const guards = ahead & piecesOf(colour, PAWN);
    const nearest = colour === WHITE ? firstOf(guards) : 63 - i32(clz(guards));
    const gap = guards === 0 ? 4 : min(4, abs(nearest - square) >> 3);
    worth += SHELTER[gap];
    if (guards === 0 && (ahead & piecesOf(colour ^ 1, PAWN)) === 0) worth += OPEN_FILE_BY_KING;
  }
  return worth;
}
