// AssemblyScript. What a move wins or loses if both sides go on capturing on its square.
import { bishopAttacks, bit, rookAttacks } from "./attacks";
import {
  allOf,
  attackersOf,
  BISHOP,
  bothSides,
  fromOf,
  isEnPassant,
  KING,
  occupied,
  PAWN,
  piecesOf,
  promotionOf,
  QUEEN,
  ROOK,
  side,
  toOf,
  typeAt,
} from "./board";

/** The value of each type of piece, in hundredths of a pawn. */
const PIECE_VALUES: StaticArray<i32> = [0, 100, 330, 330, 520, 1000, 20_000];

/** What the move takes or promotes to, before any reply. */
export function gainOf(move: i32): i32 {
  const taken = isEnPassant(move) ? PIECE_VALUES[PAWN] : PIECE_VALUES[typeAt(toOf(move))];
  return promotionOf(move) === 0
    ? taken
    : taken + PIECE_VALUES[promotionOf(move)] - PIECE_VALUES[PAWN];
}

/**
 * Whether the exchange that this move starts gains at least `threshold`. Each side captures with
 * its cheapest piece, and may stop at any time. Pins are ignored.
 */
export function gainsAtLeast(move: i32, threshold: i32): bool {
  const square = toOf(move);
  // How much more than it needs the side that has just captured has gained.
  let surplus = gainOf(move) - threshold;
  if (surplus < 0) return false;
  let exposed = PIECE_VALUES[promotionOf(move) === 0 ? typeAt(fromOf(move)) : promotionOf(move)];
  if (surplus >= exposed) return true;

  const diagonal = bothSides(BISHOP) | bothSides(QUEEN);
  const straight = bothSides(ROOK) | bothSides(QUEEN);
  let blockers = occupied() ^ bit(fromOf(move));
  let attackers = attackersOf(square, blockers) & blockers;
  let leader = side;
  while ((attackers & allOf(leader ^ 1)) !== 0) {
    // The mover must reach the threshold, and the other side must keep it strictly below.
    surplus = exposed - surplus - 1;
    if (surplus < 0) break;
    leader ^= 1;
    let type = PAWN;
    while (type < KING && (attackers & piecesOf(leader, type)) === 0) type++;
    const candidates = attackers & piecesOf(leader, type);
    exposed = PIECE_VALUES[type];
    blockers ^= candidates & -candidates;
    attackers |=
      (bishopAttacks(square, blockers) & diagonal) | (rookAttacks(square, blockers) & straight);
    attackers &= blockers;
  }
  return leader === side;
}
