// AssemblyScript. Scores a side's pieces by where they stand and what they attack.
import { weigh, weighEach } from "../shared/weights";
import {
  beside,
  bishopAttacks,
  bit,
  countOf,
  DARK_SQUARES,
  distance,
  fileOf,
  firstOf,
  forward,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  RANK_1,
  RANK_8,
  rankFor,
  rookAttacks,
  spanAhead,
} from "./attacks";
import {
  allOf,
  BISHOP,
  bothSides,
  KING,
  kingOf,
  KNIGHT,
  occupied,
  PAWN,
  piecesOf,
  QUEEN,
  ROOK,
  side,
} from "./board";
import { attacksOf } from "./moves";
import { viewpointOf } from "./pawns";
import * as terms from "./terms";

/**
 * A limit for hand-made positions with very many queens. Without it, the early half of a `phased`
 * score could overflow into the late half.
 */
const MOST_PIECES_WEIGHED = 12;
const LARGEST_ATTACK = 3;

/** By piece, the squares that it attacks. Type 0 has all of a colour's. */
const ATTACKS = changetype<StaticArray<u64>>(memory.data(8 * 16));
// These have one entry for each colour. The last two count attacks around the other king.
const ATTACKED_TWICE = changetype<StaticArray<u64>>(memory.data(8 * 2));
const KING_ATTACKERS = changetype<StaticArray<i32>>(memory.data(4 * 2));
const KING_SQUARES_HIT = changetype<StaticArray<i32>>(memory.data(4 * 2));

/** The squares that a colour's pieces of this type attack, as `piecesScore` last found them. */
export function attackedBy(colour: i32, type: i32): u64 {
  return ATTACKS[8 * colour + type];
}

function placeOfPiece(colour: i32, type: i32, square: i32, outposts: u64): i32 {
  if (type === QUEEN) return 0;
  const ownPawns = piecesOf(colour, PAWN);
  let total = weighEach(colour, terms.PAWNS_WITH_PIECE + type - KNIGHT, countOf(ownPawns) - 5);
  if (type === ROOK) {
    if ((fileOf(square) & ownPawns) !== 0) return total;
    const isOpen = (fileOf(square) & bothSides(PAWN)) === 0;
    return total + weigh(colour, isOpen ? terms.ROOK_ON_OPEN_FILE : terms.ROOK_ON_HALF_OPEN_FILE);
  }
  if ((bit(square) & outposts) !== 0 && rankFor(colour, square) >= 3) {
    total += weigh(colour, terms.OUTPOST + type - KNIGHT);
  }
  if ((forward(bit(square), colour) & bothSides(PAWN)) !== 0) {
    total += weigh(colour, terms.MINOR_BEHIND_PAWN);
  }
  if (type === KNIGHT) return total;
  const itsSquares = (bit(square) & DARK_SQUARES) !== 0 ? DARK_SQUARES : ~DARK_SQUARES;
  return total + weighEach(colour, terms.BISHOP_HEMMED, countOf(ownPawns & itsSquares));
}

/** Material, places and mobility. It also notes what the colour attacks. */
export function piecesScore(colour: i32): i32 {
  const enemy = colour ^ 1;
  const king = kingOf(colour);
  const otherKing = kingOf(enemy);
  const pawns = piecesOf(colour, PAWN);
  const enemyPawns = piecesOf(enemy, PAWN);
  const guarded = pawnAttacks(pawns, colour);
  const stuck = pawns & forward(occupied(), enemy);
  const safe = ~(stuck | bit(king) | pawnAttacks(enemyPawns, enemy));
  const outposts = guarded & ~beside(spanAhead(enemyPawns, enemy));
  const kingSquares = kingAttacks(otherKing);
  // Pieces on one line support each other, so their attacks pass through their own queen.
  const blockers = occupied() ^ piecesOf(colour, QUEEN);
  const viewpoint = viewpointOf(colour);

  let attacked = guarded | kingAttacks(king);
  let attackedTwice = guarded & kingAttacks(king);
  let kingAttackers = 0;
  let kingSquaresHit = 0;
  let total = 0;
  let room = MOST_PIECES_WEIGHED;
  for (let type = QUEEN; type >= KNIGHT; type--) {
    let attackedByType: u64 = 0;
    for (let rest = piecesOf(colour, type); rest !== 0 && room > 0; rest &= rest - 1) {
      room--;
      const square = firstOf(rest);
      const attacks = inline.always(attacksOf(type, square, blockers));
      attackedTwice |= attacked & attacks;
      attacked |= attacks;
      attackedByType |= attacks;
      kingAttackers += i32((attacks & kingSquares) !== 0);
      kingSquaresHit += countOf(attacks & kingSquares);

      const distanceTerm = terms.KING_DISTANCE + 2 * (type - KNIGHT);
      total += weigh(colour, terms.MATERIAL + type);
      total += weigh(colour, terms.PLACE + 64 * (type - PAWN) + (square ^ viewpoint));
      total += weigh(colour, terms.MOBILITY + 28 * (type - KNIGHT) + countOf(attacks & safe));
      total += weighEach(colour, distanceTerm, distance(square, king) - 4);
      total += weighEach(colour, distanceTerm + 1, distance(square, otherKing) - 4);
      total += placeOfPiece(colour, type, square, outposts);
    }
    ATTACKS[8 * colour + type] = attackedByType;
  }
  ATTACKS[8 * colour] = attacked;
  ATTACKS[8 * colour + PAWN] = guarded;
  ATTACKS[8 * colour + KING] = kingAttacks(king);
  ATTACKED_TWICE[colour] = attackedTwice;
  KING_ATTACKERS[colour] = kingAttackers;
  KING_SQUARES_HIT[colour] = kingSquaresHit;
  return countOf(piecesOf(colour, BISHOP)) >= 2 ? total + weigh(colour, terms.BISHOP_PAIR) : total;
}

function weighSquares(colour: i32, term: i32, squares: u64): i32 {
  return weighEach(colour, term, countOf(squares));
}

/** Scores a colour's threats. Call `piecesScore` for both colours first. */
export function threatsScore(colour: i32): i32 {
  const enemy = colour ^ 1;
  const minors = piecesOf(enemy, KNIGHT) | piecesOf(enemy, BISHOP);
  const majors = piecesOf(enemy, ROOK) | piecesOf(enemy, QUEEN);
  const byPawns = attackedBy(colour, PAWN);
  const byMinors = attackedBy(colour, KNIGHT) | attackedBy(colour, BISHOP);
  const held = attackedBy(enemy, PAWN) | (ATTACKED_TWICE[enemy] & ~ATTACKED_TWICE[colour]);
  const contested = attackedBy(colour, 0) & ~held;
  const loose = contested & (~attackedBy(enemy, 0) | ATTACKED_TWICE[colour]);
  const safeSteps = ~occupied() & ~held & (attackedBy(colour, 0) | ~attackedBy(enemy, 0));
  const pushed = forward(piecesOf(colour, PAWN), colour) & safeSteps & ~(RANK_1 | RANK_8);
  const queensHit = attackedBy(colour, ROOK) & piecesOf(enemy, QUEEN);

  const set = terms.THREAT + (colour === side ? terms.THREATS : 0);
  return (
    weighSquares(colour, set + terms.PAWN_ON_MINOR, byPawns & minors) +
    weighSquares(colour, set + terms.PAWN_ON_MAJOR, byPawns & majors) +
    weighSquares(colour, set + terms.MINOR_ON_MINOR, byMinors & minors) +
    weighSquares(colour, set + terms.MINOR_ON_MAJOR, byMinors & majors) +
    weighSquares(colour, set + terms.ROOK_ON_QUEEN, queensHit) +
    weighSquares(colour, set + terms.ON_LOOSE_PAWN, loose & piecesOf(enemy, PAWN)) +
    weighSquares(colour, set + terms.ON_LOOSE_PIECE, loose & (minors | majors)) +
    weighSquares(
      colour,
      set + terms.BY_PAWN_PUSH,
      pawnAttacks(pushed, colour) & (minors | majors),
    ) +
    weighSquares(colour, set + terms.ON_SQUARES, contested & attackedBy(enemy, 0))
  );
}

/** Scores a colour's attack on the other king. Call `piecesScore` for both colours first. */
export function assaultScore(colour: i32): i32 {
  const enemy = colour ^ 1;
  const king = kingOf(enemy);
  const onlyByKing = attackedBy(enemy, KING) & ~ATTACKED_TWICE[enemy];
  const safe = ~attackedBy(enemy, 0) | (onlyByKing & ATTACKED_TWICE[colour]);
  const diagonal = bishopAttacks(king, occupied());
  const straight = rookAttacks(king, occupied());
  const size = min(LARGEST_ATTACK, KING_ATTACKERS[colour]);
  const hasQueen = piecesOf(colour, QUEEN) !== 0;
  const set = terms.ASSAULT + terms.ASSAULTS * (hasQueen ? size + LARGEST_ATTACK + 1 : size);

  let total = weigh(colour, set + terms.ATTACKING);
  total += weighEach(colour, set + terms.ON_KING_SQUARES, KING_SQUARES_HIT[colour]);
  total += weighSquares(colour, set + terms.ON_WEAK_SQUARES, onlyByKing & attackedBy(colour, 0));
  for (let type = KNIGHT; type <= QUEEN; type++) {
    let givesCheck = diagonal | straight;
    if (type === KNIGHT) givesCheck = knightAttacks(king);
    if (type === BISHOP) givesCheck = diagonal;
    if (type === ROOK) givesCheck = straight;
    const checks = givesCheck & attackedBy(colour, type) & ~allOf(colour);
    if ((checks & safe) !== 0) total += weigh(colour, set + terms.SAFE_CHECK + type - KNIGHT);
    else if (checks !== 0) total += weigh(colour, set + terms.RISKY_CHECKS);
  }
  return total;
}
