// AssemblyScript. Holds the position that is being searched, and makes and takes back moves.
//
// - A piece is its type, plus 8 for Black.
// - A move is from + 64 * to + 4096 * the type that a pawn promotes to.
// - `square ^ 8` is a neighbour on the same file. After a pawn's double step to `square`, it is the
//   square that the pawn passed over.
import { scramble } from "../shared/scores";
import {
  beside,
  bishopAttacks,
  bit,
  BLACK,
  countOf,
  firstOf,
  kingAttacks,
  knightAttacks,
  rookAttacks,
  WHITE,
} from "./attacks";

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const MAX_PLY = 100;
export const NO_SQUARE = 64;
/** Rights to castle are White's short and long, and then Black's, as bits 0 to 3. */
export const SHORT = 1;
export const LONG = 2;
/** Of the moves before the search, no more than these can matter to a repetition. */
const GAME_PLIES = 200;

const SQUARES = changetype<StaticArray<u8>>(memory.data(64));
/** The squares of each kind of piece. The entries for type 0 hold all of a colour's pieces. */
const SETS = changetype<StaticArray<u64>>(memory.data(8 * 16));

export let side = WHITE;
export let castling = 0;
/** The square that a pawn has just passed, or NO_SQUARE. */
export let enPassant = 0;
/** Plies since a capture or a pawn's move. */
export let quietPlies = 0;
export let hash: u64 = 0;

// For each move made: the hash before it, and all else that taking it back needs.
const HASHES = new StaticArray<u64>(GAME_PLIES + MAX_PLY + 2);
const STATES = new StaticArray<i32>(GAME_PLIES + MAX_PLY + 2);
let madeCount = 0;

const PIECE_KEYS = new StaticArray<u64>(16 * 64);
for (let index = 0; index < PIECE_KEYS.length; index++) {
  PIECE_KEYS[index] = scramble(u64(index + 1));
}
// Pieces 0, 7 and 8 do not exist, so their keys are free for the rest of the state.
const CASTLING_KEYS = 0;
const EN_PASSANT_KEYS = 7 * 64;
const SIDE_KEY = 8 * 64 + 1;

export function fromOf(move: i32): i32 {
  return move & 63;
}

export function toOf(move: i32): i32 {
  return (move >> 6) & 63;
}

export function promotionOf(move: i32): i32 {
  return move >> 12;
}

export function pieceAt(square: i32): i32 {
  return SQUARES[square];
}

export function typeAt(square: i32): i32 {
  return SQUARES[square] & 7;
}

export function piecesOf(colour: i32, type: i32): u64 {
  return SETS[8 * colour + type];
}

export function allOf(colour: i32): u64 {
  return SETS[8 * colour];
}

export function bothSides(type: i32): u64 {
  return SETS[type] | SETS[8 + type];
}

export function occupied(): u64 {
  return bothSides(0);
}

export function kingOf(colour: i32): i32 {
  return firstOf(piecesOf(colour, KING));
}

function toggle(piece: i32, square: i32): void {
  SETS[piece] ^= bit(square);
  SETS[piece & 8] ^= bit(square);
  hash ^= PIECE_KEYS[64 * piece + square];
}

export function putPiece(piece: i32, square: i32): void {
  SQUARES[square] = u8(piece);
  inline.always(toggle(piece, square));
}

function takePiece(square: i32): i32 {
  const piece = pieceAt(square);
  SQUARES[square] = 0;
  inline.always(toggle(piece, square));
  return piece;
}

function stateKey(): u64 {
  return PIECE_KEYS[CASTLING_KEYS + castling] ^ PIECE_KEYS[EN_PASSANT_KEYS + enPassant];
}

export function clearBoard(): void {
  memory.fill(changetype<usize>(SQUARES), 0, 64);
  memory.fill(changetype<usize>(SETS), 0, 8 * 16);
  hash = 0;
  madeCount = 0;
}

/** Sets the rest of the position. Call it after all the pieces have been put on the board. */
export function setState(mover: i32, rights: i32, passed: i32, quiet: i32): void {
  side = mover;
  castling = rights;
  quietPlies = quiet;
  // A FEN may name a square that no pawn has passed.
  const isReal =
    passed !== NO_SQUARE && pieceAt(passed) === 0 && pieceAt(passed ^ 8) === 8 * (mover ^ 1) + PAWN;
  enPassant = isReal && canBeTakenInPassing(passed ^ 8, mover) ? passed : NO_SQUARE;
  hash ^= stateKey() ^ (mover === BLACK ? PIECE_KEYS[SIDE_KEY] : 0);
}

function canBeTakenInPassing(pawn: i32, taker: i32): bool {
  return (beside(bit(pawn)) & piecesOf(taker, PAWN)) !== 0;
}

/** The pieces of both colours that attack a square, if just `blockers` were on the board. */
export function attackersOf(square: i32, blockers: u64): u64 {
  const neighbours = beside(bit(square));
  const queens = bothSides(QUEEN);
  return (
    ((neighbours >> 8) & piecesOf(WHITE, PAWN)) |
    ((neighbours << 8) & piecesOf(BLACK, PAWN)) |
    (knightAttacks(square) & bothSides(KNIGHT)) |
    (kingAttacks(square) & bothSides(KING)) |
    (bishopAttacks(square, blockers) & (bothSides(BISHOP) | queens)) |
    (rookAttacks(square, blockers) & (bothSides(ROOK) | queens))
  );
}

export function isAttacked(square: i32, by: i32): bool {
  return (attackersOf(square, occupied()) & allOf(by)) !== 0;
}

export function isInCheck(colour: i32): bool {
  return isAttacked(kingOf(colour), colour ^ 1);
}

export function isEnPassant(move: i32): bool {
  return toOf(move) === enPassant && typeAt(fromOf(move)) === PAWN;
}

/** Neither a capture nor a promotion. */
export function isQuiet(move: i32): bool {
  return pieceAt(toOf(move)) === 0 && promotionOf(move) === 0 && !isEnPassant(move);
}

/** The rights that are lost when a piece leaves this square or is taken on it. */
const RIGHTS_LOST = new StaticArray<u8>(64);
for (let colour = WHITE; colour <= BLACK; colour++) {
  RIGHTS_LOST[56 * colour] = u8(LONG << (2 * colour));
  RIGHTS_LOST[56 * colour + 4] = u8((SHORT | LONG) << (2 * colour));
  RIGHTS_LOST[56 * colour + 7] = u8(SHORT << (2 * colour));
}

function saveState(captured: i32): void {
  HASHES[madeCount] = hash;
  STATES[madeCount] = captured | (castling << 4) | (enPassant << 8) | (quietPlies << 16);
  madeCount++;
}

/** Returns the captured piece. */
function restoreState(): i32 {
  const state = STATES[--madeCount];
  castling = (state >> 4) & 15;
  enPassant = (state >> 8) & 255;
  quietPlies = state >> 16;
  side ^= 1;
  return state & 15;
}

function cornerOfCastling(from: i32, to: i32): i32 {
  return to > from ? from + 3 : from - 4;
}

/** False, with nothing changed, if the move leaves its own king in check. */
export function makeMove(move: i32): bool {
  const from = fromOf(move);
  const to = toOf(move);
  const type = typeAt(from);
  const victim = isEnPassant(move) ? to ^ 8 : to;
  const captured = pieceAt(victim);
  saveState(captured);
  hash ^= stateKey();

  if (captured !== 0) takePiece(victim);
  const piece = takePiece(from);
  putPiece(promotionOf(move) === 0 ? piece : 8 * side + promotionOf(move), to);
  if (type === KING && abs(to - from) === 2) {
    putPiece(takePiece(cornerOfCastling(from, to)), (from + to) >> 1);
  }

  const isDoubleStep = type === PAWN && abs(to - from) === 16;
  enPassant = isDoubleStep && canBeTakenInPassing(to, side ^ 1) ? to ^ 8 : NO_SQUARE;
  castling &= ~i32(RIGHTS_LOST[from] | RIGHTS_LOST[to]);
  quietPlies = type === PAWN || captured !== 0 ? 0 : quietPlies + 1;
  side ^= 1;
  hash ^= stateKey() ^ PIECE_KEYS[SIDE_KEY];

  if (!isInCheck(side ^ 1)) return true;
  takeBack(move);
  return false;
}

export function takeBack(move: i32): void {
  const from = fromOf(move);
  const to = toOf(move);
  const captured = restoreState();
  const piece = takePiece(to);
  putPiece(promotionOf(move) === 0 ? piece : 8 * side + PAWN, from);
  if (captured !== 0) putPiece(captured, isEnPassant(move) ? to ^ 8 : to);
  if ((piece & 7) === KING && abs(to - from) === 2) {
    putPiece(takePiece((from + to) >> 1), cornerOfCastling(from, to));
  }
  hash = HASHES[madeCount];
}

/** Lets the other side move twice. No repetition is looked for across it. */
export function makeNullMove(): void {
  saveState(0);
  hash ^= stateKey();
  enPassant = NO_SQUARE;
  quietPlies = 0;
  side ^= 1;
  hash ^= stateKey() ^ PIECE_KEYS[SIDE_KEY];
}

export function takeBackNullMove(): void {
  restoreState();
  hash = HASHES[madeCount];
}

/** A legal move of the game itself, which is never taken back. */
export function playMove(move: i32): void {
  makeMove(move);
  if (quietPlies === 0 || madeCount >= GAME_PLIES) madeCount = 0;
}

/**
 * Whether the position is a draw by repetition. Within the `ply` moves of the search, one
 * repetition is enough, since either side could repeat again. A position from before the search
 * must already have occurred twice, as the rules say.
 */
export function isRepetition(ply: i32): bool {
  let seen = 0;
  for (let back = 4; back <= min(quietPlies, madeCount); back += 2) {
    if (HASHES[madeCount - back] !== hash) continue;
    seen++;
    if (back < ply || seen === 2) return true;
  }
  return false;
}

export function cannotMate(): bool {
  const enough = bothSides(PAWN) | bothSides(ROOK) | bothSides(QUEEN);
  return enough === 0 && countOf(occupied()) <= 3;
}
