// AssemblyScript. A position's worth without any search, in hundredths of a pawn.
import { blend, phased } from "../shared/phases";
import {
  beside,
  bishopAttacks,
  bit,
  BLACK,
  countOf,
  DARK_SQUARES,
  distance,
  firstOf,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  spanAhead,
  WHITE,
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
  quietPlies,
  ROOK,
  side,
} from "./board";
import { attacksOf } from "./moves";
import { fileOf, lonePawnWins, pawnStructure, rankFor, shelterOf } from "./pawns";
import {
  ATTACKED_BY_LESSER,
  ATTACKED_BY_PAWN,
  BISHOP_HEMMED,
  BISHOP_PAIR,
  DANGER_OF_ATTACK,
  DANGER_OF_CHECK,
  DANGER_OF_WEAK_SQUARE,
  HANGING,
  inwards,
  MOBILITY,
  OUTPOST,
  PLACEMENT,
  ROOK_ON_HALF_OPEN_FILE,
  ROOK_ON_OPEN_FILE,
  TEMPO,
} from "./weights";

/** The phase with all pieces on the board. It falls to 0 as they are exchanged. */
const OPENING_PHASE = 24;
const WHOLE = 16;
/** So many queens can be set up that the two halves of a worth would run into each other. */
const MOST_PIECES_WEIGHED = 15;

/** By piece, the squares that it attacks. Type 0 has all of a colour's. */
const ATTACKS = new StaticArray<u64>(16);
const ATTACKED_TWICE = new StaticArray<u64>(2);
/** By colour, the points of danger that it has built up against the other king. */
const PRESSURE = new StaticArray<i32>(2);

function attackedBy(colour: i32, type: i32): u64 {
  return ATTACKS[8 * colour + type];
}

function noteAttacks(colour: i32, type: i32, squares: u64): void {
  ATTACKED_TWICE[colour] |= ATTACKS[8 * colour] & squares;
  ATTACKS[8 * colour] |= squares;
  ATTACKS[8 * colour + type] |= squares;
}

function placeOfPiece(colour: i32, type: i32, square: i32, outposts: u64): i32 {
  const ownPawns = piecesOf(colour, PAWN);
  if (type === KNIGHT) {
    return (bit(square) & outposts) !== 0 && rankFor(colour, square) >= 3 ? OUTPOST : 0;
  }
  if (type === BISHOP) {
    const itsSquares = (bit(square) & DARK_SQUARES) !== 0 ? DARK_SQUARES : ~DARK_SQUARES;
    return BISHOP_HEMMED * countOf(ownPawns & itsSquares);
  }
  if (type !== ROOK || (fileOf(square) & ownPawns) !== 0) return 0;
  return (fileOf(square) & bothSides(PAWN)) === 0 ? ROOK_ON_OPEN_FILE : ROOK_ON_HALF_OPEN_FILE;
}

/** Material, places and mobility. It also notes what the colour attacks. */
function piecesWorth(colour: i32): i32 {
  const enemy = colour ^ 1;
  const pawns = piecesOf(colour, PAWN);
  const enemyPawns = piecesOf(enemy, PAWN);
  const guarded = pawnAttacks(pawns, colour);
  const safe = ~(pawns | piecesOf(colour, KING) | pawnAttacks(enemyPawns, enemy));
  const outposts = guarded & ~beside(spanAhead(enemyPawns, enemy));
  const kingZone = kingAttacks(kingOf(enemy));
  // Pieces work together along a line, so they are taken to see through their own queen.
  const blockers = occupied() ^ piecesOf(colour, QUEEN);

  ATTACKS[8 * colour] = guarded;
  ATTACKS[8 * colour + PAWN] = guarded;
  ATTACKS[8 * colour + KING] = 0;
  ATTACKED_TWICE[colour] = 0;
  noteAttacks(colour, KING, kingAttacks(kingOf(colour)));

  let worth = PLACEMENT[64 * (8 * colour + KING) + kingOf(colour)];
  for (let rest = pawns; rest !== 0; rest &= rest - 1)
    worth += PLACEMENT[64 * (8 * colour + PAWN) + firstOf(rest)];
  let pressure = 0;
  let room = MOST_PIECES_WEIGHED;
  for (let type = QUEEN; type >= KNIGHT; type--) {
    ATTACKS[8 * colour + type] = 0;
    for (let rest = piecesOf(colour, type); rest !== 0 && room-- > 0; rest &= rest - 1) {
      const square = firstOf(rest);
      const attacks = attacksOf(type, square, blockers);
      inline.always(noteAttacks(colour, type, attacks));
      worth += PLACEMENT[64 * (8 * colour + type) + square];
      worth += MOBILITY[32 * type + countOf(attacks & safe)];
      worth += placeOfPiece(colour, type, square, outposts);
      if ((attacks & kingZone) !== 0)
        pressure += DANGER_OF_ATTACK[type] + 3 * countOf(attacks & kingZone);
    }
  }
  PRESSURE[colour] = pressure;
  return countOf(piecesOf(colour, BISHOP)) >= 2 ? worth + BISHOP_PAIR : worth;
}

function threatsBy(colour: i32): i32 {
  const enemy = colour ^ 1;
  const pieces = allOf(enemy) & ~(piecesOf(enemy, PAWN) | piecesOf(enemy, KING));
  const queens = piecesOf(enemy, QUEEN);
  const byMinors = attackedBy(colour, KNIGHT) | attackedBy(colour, BISHOP);
  const byLesser =
    (byMinors & (piecesOf(enemy, ROOK) | queens)) | (attackedBy(colour, ROOK) & queens);
  const hanging = allOf(enemy) & attackedBy(colour, 0) & ~attackedBy(enemy, 0);
  return (
    ATTACKED_BY_PAWN * countOf(pieces & attackedBy(colour, PAWN)) +
    ATTACKED_BY_LESSER * countOf(byLesser) +
    HANGING * countOf(hanging)
  );
}

function checkDanger(attacker: i32, type: i32, checks: u64): i32 {
  return (checks & attackedBy(attacker, type)) !== 0 ? DANGER_OF_CHECK[type] : 0;
}

/** One attacker does little, and several do much: so the points of danger are squared. */
function kingSafety(colour: i32): i32 {
  const enemy = colour ^ 1;
  const king = kingOf(colour);
  const shelter = shelterOf(colour);
  const onlyByKing = attackedBy(colour, KING) & ~ATTACKED_TWICE[colour];
  const safe = ~allOf(enemy) & (~attackedBy(colour, 0) | (onlyByKing & ATTACKED_TWICE[enemy]));
  const diagonal = bishopAttacks(king, occupied()) & safe;
  const straight = rookAttacks(king, occupied()) & safe;

  let danger = PRESSURE[enemy] - shelter / 5 - 10;
  danger += DANGER_OF_WEAK_SQUARE * countOf(onlyByKing & attackedBy(enemy, 0));
  danger += checkDanger(enemy, KNIGHT, knightAttacks(king) & safe);
  danger += checkDanger(enemy, BISHOP, diagonal);
  danger += checkDanger(enemy, ROOK, straight);
  danger += checkDanger(enemy, QUEEN, diagonal | straight);
  if (piecesOf(enemy, QUEEN) === 0) danger /= 2;
  danger = max(0, min(140, danger));
  return phased(shelter - (danger * danger) / 26, -danger / 2);
}

/** Pieces other than pawns, counted in pawns. */
function forceOf(colour: i32): i32 {
  const minors = countOf(piecesOf(colour, KNIGHT) | piecesOf(colour, BISHOP));
  return 3 * minors + 5 * countOf(piecesOf(colour, ROOK)) + 9 * countOf(piecesOf(colour, QUEEN));
}

/** How much of its lead a side can hope to use, out of WHOLE. */
function winningChances(leader: i32): i32 {
  const force = forceOf(leader);
  const against = forceOf(leader ^ 1);
  const pawns = countOf(piecesOf(leader, PAWN));
  if (pawns === 0) {
    const hasTwoKnights = force === 6 && countOf(piecesOf(leader, KNIGHT)) === 2;
    return force - against <= 3 || hasTwoKnights ? 2 : WHOLE;
  }
  if (countOf(occupied()) === 3) return lonePawnWins(leader) ? WHOLE : 1;
  const bishops = bothSides(BISHOP);
  const hasOppositeBishops =
    force === 3 && against === 3 && countOf(bishops) === 2 && countOf(bishops & DARK_SQUARES) === 1;
  return hasOppositeBishops ? WHOLE / 2 : min(WHOLE, 11 + 2 * pawns);
}

/** Against a side with no pawns and little else: drive its king to a corner where it can be mated. */
function cornering(leader: i32): i32 {
  const loser = leader ^ 1;
  if (piecesOf(loser, PAWN) !== 0 || forceOf(leader) - forceOf(loser) < 4) return 0;
  const king = kingOf(loser);
  const nearness = 14 * (7 - distance(king, kingOf(leader)));
  const bishop = piecesOf(leader, BISHOP);
  if (forceOf(leader) !== 6 || countOf(bishop) !== 1) {
    return nearness + 16 * (6 - inwards(king & 7) - inwards(king >> 3));
  }
  // Bishop and knight mate only in a corner of the bishop's colour. a1 and h8 are dark.
  const file = (bishop & DARK_SQUARES) !== 0 ? king & 7 : 7 - (king & 7);
  return nearness + 60 * abs(7 - file - (king >> 3));
}

/** For the side to move. */
export function evaluate(): i32 {
  let worth = piecesWorth(WHITE) - piecesWorth(BLACK);
  worth += pawnStructure(WHITE, attackedBy(BLACK, 0)) - pawnStructure(BLACK, attackedBy(WHITE, 0));
  worth += threatsBy(WHITE) - threatsBy(BLACK);
  worth += kingSafety(WHITE) - kingSafety(BLACK);

  const minors = countOf(bothSides(KNIGHT) | bothSides(BISHOP));
  const phase = min(
    OPENING_PHASE,
    minors + 2 * countOf(bothSides(ROOK)) + 4 * countOf(bothSides(QUEEN)),
  );
  let forWhite = blend(worth, phase, OPENING_PHASE);
  const leader = forWhite > 0 ? WHITE : BLACK;
  forWhite += leader === WHITE ? cornering(leader) : -cornering(leader);
  forWhite = (forWhite * winningChances(leader)) / WHOLE;
  // A lead fades as the 50-move rule comes nearer, which makes the leader get on with it.
  forWhite = (forWhite * (250 - min(100, quietPlies))) / 250;
  return TEMPO + (side === WHITE ? forWhite : -forWhite);
}
