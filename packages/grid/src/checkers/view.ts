import { range, type Piece, type Standing, type View, type ViewCell } from "@games/core";
import { bitsOf } from "../bits.js";
import { has, NO_SQUARE, squareAt } from "./moves.js";
import { otherSide, SIDES, type CheckersPosition, type Side } from "./position.js";

const manOf = (colour: Side): Piece => ({ kind: "disc", colour });
const kingOf = (colour: Side): Piece => ({ kind: "crowned-disc", colour });

const PIECES = {
  black: {
    man: { text: "b", symbol: "●", tone: "red", piece: manOf("black") },
    king: { text: "B", symbol: "♚", tone: "red", piece: kingOf("black") },
  },
  white: {
    man: { text: "w", symbol: "○", tone: "yellow", piece: manOf("white") },
    king: { text: "W", symbol: "♔", tone: "yellow", piece: kingOf("white") },
  },
} as const;

const countMen = ({ men }: CheckersPosition, side: Side): number => bitsOf(men[side]).length;

function drawCell({ men, lastMove }: CheckersPosition, square: number): ViewCell {
  if (square === NO_SQUARE) return { text: "" };
  const side = SIDES.find((each) => has(men[each], square));
  const name = `${square + 1}`;
  const cell: ViewCell = side
    ? { ...PIECES[side][has(men.kings, square) ? "king" : "man"], name }
    : { text: name, name, tone: "faint" };
  return lastMove?.path.includes(square) ? { ...cell, highlight: "last" } : cell;
}

function statusOf(position: CheckersPosition): string {
  const [option] = position.options;
  if (!option) return `${position.side} cannot move`;
  return position.drawnBy() ?? `${position.side} ${option.captured ? "must capture" : "to move"}`;
}

export function viewOf(position: CheckersPosition): View {
  let start = position;
  while (start.previous) start = start.previous;
  const standingOf = (side: Side): Standing => {
    const enemy = otherSide(side);
    const taken = countMen(start, enemy) - countMen(position, enemy);
    return { captured: range(taken).map(() => manOf(enemy)) };
  };
  const first = position.mover === 1 ? position.side : otherSide(position.side);
  const second = otherSide(first);
  return {
    grids: [
      {
        columnLabels: range(8).map(() => ""),
        rowLabels: range(8).map((row) => `${4 * row + 1}-${4 * row + 4}`),
        cells: range(8).map((row) =>
          range(8).map((column) => drawCell(position, squareAt(row, column))),
        ),
        board: "chequered",
        marksMoves: true,
        facing: first === "white" ? 1 : 2,
      },
    ],
    status: statusOf(position),
    sides: [PIECES[first].man, PIECES[second].man],
    standings: [standingOf(first), standingOf(second)],
    firstPly: first === "black" ? 0 : 1,
  };
}
