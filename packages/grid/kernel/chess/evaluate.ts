// AssemblyScript. Scores a position without any search, in hundredths of a pawn.
import { blendTerms, weigh } from "../shared/weights";
import { BLACK, countOf, DARK_SQUARES, distance, inwards, WHITE } from "./attacks";
import {
  BISHOP,
  bothSides,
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
import { lonePawnWins, passedPawnsScore, pawnsScore } from "./pawns";
import { assaultScore, attackedBy, piecesScore, threatsScore } from "./pieces";
import { TEMPO } from "./terms";

/** The phase with all pieces on the board. It falls to 0 as they are exchanged. */
const OPENING_PHASE = 24;
const WHOLE = 16;
// Bonuses for the side that is trying to mate, for each step of progress.
const KINGS_NEARER = 14;
const NEARER_AN_EDGE = 16;
const NEARER_THE_RIGHT_CORNER = 60;
/** A lead shrinks by 1 / FADING_PLIES for each ply without a capture or a pawn's move. */
const FADING_PLIES = 250;

/** The value of a side's knights, bishops, rooks and queens, counted in pawns. */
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

/**
 * Against a side with no pawns and little else: drive its king to a corner where it can be mated.
 */
function cornering(leader: i32): i32 {
  const loser = leader ^ 1;
  if (piecesOf(loser, PAWN) !== 0 || forceOf(leader) - forceOf(loser) < 4) return 0;
  const king = kingOf(loser);
  const nearness = KINGS_NEARER * (7 - distance(king, kingOf(leader)));
  const bishop = piecesOf(leader, BISHOP);
  if (forceOf(leader) !== 6 || countOf(bishop) !== 1) {
    return nearness + NEARER_AN_EDGE * (6 - inwards(king & 7) - inwards(king >> 3));
  }
  // Bishop and knight mate only in a corner of the bishop's colour. a1 and h8 are dark.
  const file = (bishop & DARK_SQUARES) !== 0 ? king & 7 : 7 - (king & 7);
  return nearness + NEARER_THE_RIGHT_CORNER * abs(7 - file - (king >> 3));
}

/**
 * The part of a colour's score that can be worked out only when both colours' attacks are known.
 */
function playScore(colour: i32): i32 {
  const passedPawns = passedPawnsScore(colour, attackedBy(colour, 0), attackedBy(colour ^ 1, 0));
  const tempo = colour === side ? weigh(colour, TEMPO) : 0;
  return passedPawns + tempo + threatsScore(colour) + assaultScore(colour);
}

/** The position's score for the side to move. */
export function evaluate(): i32 {
  let total = pawnsScore() + piecesScore(WHITE) - piecesScore(BLACK);
  total += playScore(WHITE) - playScore(BLACK);

  const minors = countOf(bothSides(KNIGHT) | bothSides(BISHOP));
  const phase = min(
    OPENING_PHASE,
    minors + 2 * countOf(bothSides(ROOK)) + 4 * countOf(bothSides(QUEEN)),
  );
  let forWhite = blendTerms(total, phase, OPENING_PHASE);
  const leader = forWhite > 0 ? WHITE : BLACK;
  forWhite += leader === WHITE ? cornering(leader) : -cornering(leader);
  forWhite = (forWhite * winningChances(leader)) / WHOLE;
  // A lead shrinks as the 50-move rule comes nearer. This pushes the leader to make progress.
  forWhite = (forWhite * (FADING_PLIES - min(100, quietPlies))) / FADING_PLIES;
  return side === WHITE ? forWhite : -forWhite;
}
