/** chess.js checks a FEN's form, but would play on from the impossible positions refused here. */
import { SetUpError } from "@games/core";
import { reasonOf } from "@games/core/text";
import { Chess, type Square } from "chess.js";

/** Each right to castle, with the king's and the rook's squares. */
const CASTLES = { K: ["e1", "h1"], Q: ["e1", "a1"], k: ["e8", "h8"], q: ["e8", "a8"] } as const;
const SIDES = { w: "White", b: "Black" } as const;
const MOST_PAWNS = 8;
const MOST_PIECES = 16;

/** What a FEN says beside where the pieces stand. */
interface FenFields {
  readonly whiteMoves: boolean;
  readonly castling: string;
  /** The square that a pawn has just passed over, or "-". */
  readonly passed: string;
  /** Plies since the last capture or pawn's move. */
  readonly quietPlies: number;
  readonly moveNumber: number;
}

export function fieldsOf(fen: string): FenFields {
  const [, turn, castling = "-", passed = "-", quietPlies = 0, moveNumber = 1] = fen
    .trim()
    .split(/\s+/);
  return {
    whiteMoves: turn !== "b",
    castling,
    passed,
    quietPlies: Number(quietPlies),
    moveNumber: Number(moveNumber),
  };
}

const wrongFen = (reason: string, cause?: unknown): SetUpError =>
  new SetUpError("bad-position", `the FEN is wrong: ${reason}`, { cause });

function setUp(fen: string): Chess {
  try {
    return new Chess(fen.trim());
  } catch (error) {
    throw wrongFen(reasonOf(error).replace("Invalid FEN: ", ""), error);
  }
}

function checkKings(board: Chess): void {
  const waiting = board.turn() === "w" ? "b" : "w";
  const kings = board.findPiece({ type: "k", color: waiting });
  if (kings.some((square) => board.isAttacked(square, board.turn()))) {
    throw wrongFen("the side that is not to move is in check");
  }
}

function checkCastling(board: Chess): void {
  for (const [right, [king, rook]] of Object.entries(CASTLES)) {
    const color = right === right.toUpperCase() ? "w" : "b";
    const inPlace =
      board.findPiece({ type: "k", color }).includes(king) &&
      board.findPiece({ type: "r", color }).includes(rook);
    if (fieldsOf(board.fen()).castling.includes(right) && !inPlace) {
      throw wrongFen(`castling ${right} needs a king on ${king} and a rook on ${rook}`);
    }
  }
}

function checkNumbers(board: Chess): void {
  const squares = board.board().flat();
  for (const [color, side] of Object.entries(SIDES)) {
    const pieces = squares.filter((piece) => piece?.color === color);
    const pawns = pieces.filter((piece) => piece?.type === "p");
    if (pawns.length > MOST_PAWNS) {
      throw wrongFen(`${side} has ${pawns.length} pawns, and ${MOST_PAWNS} are the most`);
    }
    if (pieces.length > MOST_PIECES) {
      throw wrongFen(`${side} has ${pieces.length} pieces, and ${MOST_PIECES} are the most`);
    }
  }
}

/** The square must be one that a pawn has just passed over. */
function checkEnPassant(board: Chess, passed: string): void {
  if (passed === "-") return;
  const file = passed.charAt(0);
  const color = board.turn() === "w" ? "b" : "w";
  const from = `${file}${color === "w" ? 2 : 7}` as Square;
  const to = `${file}${color === "w" ? 4 : 5}` as Square;
  const arrived = board.get(to);
  const isPawn = arrived?.type === "p" && arrived.color === color;
  if (isPawn && !board.get(passed as Square) && !board.get(from)) return;
  const pawn = `a ${SIDES[color].toLowerCase()} pawn`;
  throw wrongFen(`en passant on ${passed} needs ${pawn} that has just gone from ${from} to ${to}`);
}

/**
 * Checks and tidies the start position of a saved game. It checks less than `checkFen`, because a
 * saved game must still open if its position would be refused for a new game.
 */
export function checkSavedFen(fen: string): string {
  const board = setUp(fen);
  checkKings(board);
  checkCastling(board);
  return board.fen();
}

/** A new game's start, tidied. Throws a `SetUpError` with the reason. */
export function checkFen(fen: string): string {
  const board = setUp(fen);
  checkNumbers(board);
  checkEnPassant(board, fieldsOf(fen).passed);
  return checkSavedFen(fen);
}
