/** Positions and moves as the kernel has them: see `kernel/chess/board.ts`. */
import { range } from "@games/core";
import { letter } from "../squares.js";
import { fieldsOf } from "./fen.js";

export interface BoardExports {
  clearBoard(): void;
  putPiece(piece: number, square: number): void;
  setState(mover: number, rights: number, passed: number, quietPlies: number): void;
  playMove(move: number): void;
}

/** A piece's number in the kernel is its index here. */
const PIECES = " PNBRQK  pnbrqk";
/** A right to castle is the bit with its index here. */
const CASTLING_RIGHTS = ["K", "Q", "k", "q"];
const NO_SQUARE = 64;
const LONGEST_QUIET_RUN = 1000;

const squareName = (square: number): string => `${letter(square & 7)}${(square >> 3) + 1}`;

/** As UCI writes it: `e7e8q`. A move has six bits for each square, and then the promotion. */
export function moveName(move: number): string {
  const promotion = PIECES.charAt(move >> 12)
    .trim()
    .toLowerCase();
  return squareName(move & 63) + squareName((move >> 6) & 63) + promotion;
}

/** The FEN must have been checked. */
export function setUpBoard(board: BoardExports, fen: string): void {
  const [placement = ""] = fen.split(" ");
  const { whiteMoves, castling, passed, quietPlies } = fieldsOf(fen);
  board.clearBoard();
  placement.split("/").forEach((row, fromTop) => {
    const cells = row.replace(/\d/g, (count) => " ".repeat(Number(count)));
    for (const file of range(8)) {
      const piece = PIECES.indexOf(cells.charAt(file));
      if (piece > 0) board.putPiece(piece, 8 * (7 - fromTop) + file);
    }
  });
  let rights = 0;
  for (const [bit, right] of CASTLING_RIGHTS.entries()) {
    if (castling.includes(right)) rights |= 1 << bit;
  }
  const passedSquare = range(64).find((square) => squareName(square) === passed) ?? NO_SQUARE;
  board.setState(whiteMoves ? 0 : 1, rights, passedSquare, Math.min(LONGEST_QUIET_RUN, quietPlies));
}
