import type { View, ViewCell } from "@games/core";
import { range } from "../squares.js";
import { has, squareAt } from "./moves.js";
import { otherSide, type CheckersPosition } from "./position.js";

const PIECES = {
  black: {
    man: { text: "b", symbol: "●", tone: "red" },
    king: { text: "B", symbol: "♚", tone: "red" },
  },
  white: {
    man: { text: "w", symbol: "○", tone: "yellow" },
    king: { text: "W", symbol: "♔", tone: "yellow" },
  },
} as const;

export function viewOf(position: CheckersPosition): View {
  const drawCell = (square: number): ViewCell => {
    if (square === -1) return { text: "" };
    const side = (["black", "white"] as const).find((each) => has(position.men[each], square));
    const piece: ViewCell = side
      ? PIECES[side][has(position.men.kings, square) ? "king" : "man"]
      : { text: `${square + 1}`, tone: "faint" };
    return position.lastMove?.path.includes(square) ? { ...piece, highlight: "last" } : piece;
  };
  const first = position.mover === 1 ? position.side : otherSide(position.side);
  const turn = `${position.side} ${position.options[0]?.captured ? "must capture" : "to move"}`;
  return {
    grids: [
      {
        columnLabels: range(8).map(() => ""),
        rowLabels: range(8).map((row) => `${4 * row + 1}-${4 * row + 4}`),
        cells: range(8).map((row) => range(8).map((column) => drawCell(squareAt(row, column)))),
      },
    ],
    status:
      position.options.length === 0 ? `${position.side} cannot move` : (position.drawnBy() ?? turn),
    sides: [PIECES[first].man, PIECES[otherSide(first)].man],
  };
}
