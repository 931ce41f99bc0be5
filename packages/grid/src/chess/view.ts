import type { View, ViewCell } from "@games/core";
import type { Color, PieceSymbol } from "chess.js";
import { letter, range } from "../squares.js";
import type { ChessPosition } from "./position.js";

const SYMBOLS = { w: "♔♕♖♗♘♙", b: "♚♛♜♝♞♟" };
const COLOURS = { w: "white", b: "black" };

function drawPiece(color: Color, type: PieceSymbol): ViewCell {
  const symbol = SYMBOLS[color].charAt("kqrbnp".indexOf(type));
  return color === "w"
    ? { text: type.toUpperCase(), symbol, tone: "yellow" }
    : { text: type, symbol, tone: "cyan" };
}

export function viewOf(position: ChessPosition): View {
  const { board, lastMove } = position;
  const cells = board.board().map((pieces, row) =>
    pieces.map((piece, column): ViewCell => {
      const square = `${letter(column)}${8 - row}`;
      const dark = (row + column) % 2 === 1;
      const cell: ViewCell = piece
        ? drawPiece(piece.color, piece.type)
        : { text: ".", symbol: dark ? "·" : " ", tone: "faint" };
      return square === lastMove?.from || square === lastMove?.to
        ? { ...cell, highlight: "last" }
        : cell;
    }),
  );
  const whiteFirst = (board.turn() === "w") === (position.mover === 1);
  const [white, black] = [drawPiece("w", "k"), drawPiece("b", "k")];
  return {
    grids: [
      {
        columnLabels: range(8).map(letter),
        rowLabels: range(8).map((row) => `${8 - row}`),
        cells,
      },
    ],
    status:
      position.ending ?? `${COLOURS[board.turn()]} ${board.inCheck() ? "is in check" : "to move"}`,
    sides: whiteFirst ? [white, black] : [black, white],
  };
}
