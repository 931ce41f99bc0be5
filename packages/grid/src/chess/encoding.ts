/** Positions and moves as the kernel has them: see `kernel/chess/board.ts`. */
import { letter, range } from "../squares.js";

export interface BoardExports {
  clearBoard(): void;
  putPiece(piece: number, square: number): void;
  setState(mover: number, rights: number, passed: number, quietPlies: number): void;
  playMove(move: number): void;
}

/** A piece's number in the kernel is its index here. */
const PIECES = " PNBRQK  pnbrqk";
const NO_SQUARE = 64;
const LONGEST_QUIET_RUN = 1000;

const squareName = (square: number): string => `${letter(square & 7)}${(square >> 3) + 1}`;

/** As UCI writes it: `e7e8q`. */
export function moveName(move: number): string {
  const promotion = PIECES.charAt(move >> 12)
    .trim()
    .toLowerCase();
  return squareName(move & 63) + squareName((move >> 6) & 63) + promotion;
}

/** The FEN must have been checked. */
export function setUpBoard(board: BoardExports, fen: string): void {
  const [placement = "", mover, castling = "", passed, quietPlies] = fen.split(" ");
  board.clearBoard();
  placement.split("/").forEach((row, fromTop) => {
    const cells = row.replace(/\d/g, (count) => " ".repeat(Number(count)));
    for (const file of range(8)) {
      const piece = PIECES.indexOf(cells.charAt(file));
      if (piece > 0) board.putPiece(piece, 8 * (7 - fromTop) + file);
    }
  });
  const rights = ["K", "Q", "k", "q"].reduce(
    (bits, right, at) => (castling.includes(right) ? bits | (1 << at) : bits),
    0,
  );
  const passedSquare = range(64).find((square) => squareName(square) === passed) ?? NO_SQUARE;
  board.setState(
    mover === "b" ? 1 : 0,
    rights,
    passedSquare,
    Math.min(LONGEST_QUIET_RUN, Number(quietPlies ?? 0)),
  );
}
