import { range, type Piece, type Standing, type View, type ViewCell } from "@games/core";
import type { Color, PieceSymbol } from "chess.js";
import { letter } from "../squares.js";
import { fieldsOf } from "./fen.js";
import type { ChessPosition } from "./position.js";

const SYMBOLS = { w: "♔♕♖♗♘♙", b: "♚♛♜♝♞♟" };
export const COLOURS = { w: "white", b: "black" } as const;
export const KINDS = {
  k: "king",
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  p: "pawn",
} as const;
/** In pawns, as players count them. */
export const PIECE_VALUES = { k: 0, q: 9, r: 5, b: 3, n: 3, p: 1 };

export const otherColour = (color: Color): Color => (color === "w" ? "b" : "w");
const pieceOf = (color: Color, type: PieceSymbol): Piece => ({
  kind: KINDS[type],
  colour: COLOURS[color],
});

export function drawPiece(color: Color, type: PieceSymbol): ViewCell {
  const symbol = SYMBOLS[color].charAt("kqrbnp".indexOf(type));
  const piece = pieceOf(color, type);
  return color === "w"
    ? { text: type.toUpperCase(), symbol, tone: "yellow", piece }
    : { text: type, symbol, tone: "cyan", piece };
}

function drawCells({ board, lastMove }: ChessPosition): ViewCell[][] {
  const checked = board.inCheck() ? board.turn() : undefined;
  return board.board().map((pieces, row) =>
    pieces.map((piece, column): ViewCell => {
      const square = `${letter(column)}${8 - row}`;
      const isDark = (row + column) % 2 === 1;
      const cell: ViewCell = piece
        ? drawPiece(piece.color, piece.type)
        : { text: ".", symbol: isDark ? "·" : " ", tone: "faint" };
      const isLast = square === lastMove?.from || square === lastMove?.to;
      const isInCheck = piece?.type === "k" && piece.color === checked;
      return { ...cell, ...(isLast && { highlight: "last" }), ...(isInCheck && { mark: "check" }) };
    }),
  );
}

/** What a side has taken, and by how many pawns its pieces on the board lead. */
function standingOf({ board, line }: ChessPosition, side: Color): Standing {
  const taken = line.flatMap(({ color, captured }) => (color === side && captured ? captured : []));
  taken.sort((a, b) => PIECE_VALUES[b] - PIECE_VALUES[a]);
  let lead = 0;
  for (const piece of board.board().flat()) {
    if (piece) lead += piece.color === side ? PIECE_VALUES[piece.type] : -PIECE_VALUES[piece.type];
  }
  return {
    captured: taken.map((type) => pieceOf(otherColour(side), type)),
    note: lead > 0 ? `+${lead}` : undefined,
  };
}

function firstPlyOf({ startFen }: ChessPosition): number {
  const { whiteMoves, moveNumber } = fieldsOf(startFen);
  return 2 * (moveNumber - 1) + (whiteMoves ? 0 : 1);
}

export function viewOf(position: ChessPosition): View {
  const { board } = position;
  const turn = board.turn();
  const first = position.mover === 1 ? turn : otherColour(turn);
  const second = otherColour(first);
  return {
    grids: [
      {
        columnLabels: range(8).map(letter),
        rowLabels: range(8).map((row) => `${8 - row}`),
        cells: drawCells(position),
        board: "chequered",
        facing: first === "w" ? 1 : 2,
      },
    ],
    status: position.ending ?? `${COLOURS[turn]} ${board.inCheck() ? "is in check" : "to move"}`,
    sides: [drawPiece(first, "k"), drawPiece(second, "k")],
    standings: [standingOf(position, first), standingOf(position, second)],
    firstPly: firstPlyOf(position),
  };
}
