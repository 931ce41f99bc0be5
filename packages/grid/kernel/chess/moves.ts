// AssemblyScript. Lists the moves of a position. Some may leave the mover's own king in check, and
// `makeMove` refuses those.
import {
  bishopAttacks,
  bit,
  FILE_A,
  FILE_H,
  firstOf,
  forward,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  RANK_1,
  RANK_8,
  rookAttacks,
  WHITE,
} from "./attacks";
import {
  allOf,
  BISHOP,
  castling,
  enPassant,
  isAttacked,
  isQuiet,
  KING,
  KNIGHT,
  LONG,
  makeMove,
  MAX_PLY,
  NO_SQUARE,
  occupied,
  PAWN,
  piecesOf,
  QUEEN,
  ROOK,
  SHORT,
  side,
  takeBack,
  fromOf,
  toOf,
  typeAt,
} from "./board";

/** No position from a game has over 218 moves, but one that is set up may. */
export const MOVES_A_PLY = 512;
export const MOVES = new StaticArray<i32>((MAX_PLY + 1) * MOVES_A_PLY);

let end = 0;

export function attacksOf(type: i32, square: i32, blockers: u64): u64 {
  if (type === KNIGHT) return knightAttacks(square);
  if (type === BISHOP) return bishopAttacks(square, blockers);
  if (type === ROOK) return rookAttacks(square, blockers);
  if (type === QUEEN) return bishopAttacks(square, blockers) | rookAttacks(square, blockers);
  return kingAttacks(square);
}

/**
 * Whether the piece would attack the other king from where it lands. Discovered checks are missed.
 */
export function mayGiveCheck(move: i32): bool {
  const type = typeAt(fromOf(move));
  const to = toOf(move);
  const attacks = type === PAWN ? pawnAttacks(bit(to), side) : attacksOf(type, to, occupied());
  return (attacks & piecesOf(side ^ 1, KING)) !== 0;
}

/** Each target is reached from `step` squares before it. */
function addPawnMoves(targets: u64, step: i32, weakestPromotion: i32): void {
  for (; targets !== 0; targets &= targets - 1) {
    const to = firstOf(targets);
    const move = (to - step) | (to << 6);
    if ((bit(to) & (RANK_1 | RANK_8)) === 0) MOVES[end++] = move;
    else {
      for (let type = QUEEN; type >= weakestPromotion; type--) MOVES[end++] = move | (type << 12);
    }
  }
}

function addAllPawnMoves(withQuiet: bool): void {
  const empty = ~occupied();
  const step = side === WHITE ? 8 : -8;
  const weakest = withQuiet ? KNIGHT : QUEEN;
  const ahead = forward(piecesOf(side, PAWN), side);
  const victims = allOf(side ^ 1) | (enPassant === NO_SQUARE ? 0 : bit(enPassant));
  addPawnMoves(((ahead & ~FILE_A) >> 1) & victims, step - 1, weakest);
  addPawnMoves(((ahead & ~FILE_H) << 1) & victims, step + 1, weakest);
  if (!withQuiet) {
    addPawnMoves(ahead & empty & (RANK_1 | RANK_8), step, weakest);
    return;
  }
  const thirdRank = side === WHITE ? RANK_1 << 16 : RANK_8 >> 16;
  addPawnMoves(ahead & empty, step, weakest);
  addPawnMoves(forward(ahead & empty & thirdRank, side) & empty, 2 * step, weakest);
}

function addCastling(right: i32, between: u64, direction: i32): void {
  const king = 4 + 56 * side;
  if ((castling & (right << (2 * side))) === 0) return;
  if ((occupied() & (between << u64(56 * side))) !== 0) return;
  if (isAttacked(king, side ^ 1) || isAttacked(king + direction, side ^ 1)) return;
  MOVES[end++] = king | ((king + 2 * direction) << 6);
}

/**
 * Fills MOVES from `start`, and returns the end. Without `withQuiet`, just captures and queenings.
 */
export function generateMoves(start: i32, withQuiet: bool): i32 {
  end = start;
  addAllPawnMoves(withQuiet);
  const blockers = occupied();
  const allowed = withQuiet ? ~allOf(side) : allOf(side ^ 1);
  for (let type = KNIGHT; type <= KING; type++) {
    for (let pieces = piecesOf(side, type); pieces !== 0; pieces &= pieces - 1) {
      const from = firstOf(pieces);
      for (
        let targets = attacksOf(type, from, blockers) & allowed;
        targets !== 0;
        targets &= targets - 1
      ) {
        MOVES[end++] = from | (firstOf(targets) << 6);
      }
    }
  }
  if (withQuiet) {
    addCastling(SHORT, 0b01100000, 1);
    addCastling(LONG, 0b00001110, -1);
  }
  return end;
}

/** Captures and queenings, and with `withChecks` the quiet moves that `mayGiveCheck`. */
export function generateForcingMoves(start: i32, withChecks: bool): i32 {
  const last = generateMoves(start, withChecks);
  if (!withChecks) return last;
  let kept = start;
  for (let index = start; index < last; index++) {
    const move = MOVES[index];
    if (!isQuiet(move) || mayGiveCheck(move)) MOVES[kept++] = move;
  }
  return kept;
}

/** As `generateMoves`, with only the legal ones. */
export function generateLegalMoves(start: i32): i32 {
  const last = generateMoves(start, true);
  let kept = start;
  for (let index = start; index < last; index++) {
    const move = MOVES[index];
    if (!makeMove(move)) continue;
    takeBack(move);
    MOVES[kept++] = move;
  }
  return kept;
}

/** Counts the lines of `depth` moves, which is how a move generator is checked. */
export function perft(depth: i32): f64 {
  const start = depth * MOVES_A_PLY;
  const last = generateLegalMoves(start);
  if (depth <= 1) return f64(last - start);
  let lines: f64 = 0;
  for (let index = start; index < last; index++) {
    makeMove(MOVES[index]);
    lines += perft(depth - 1);
    takeBack(MOVES[index]);
  }
  return lines;
}
