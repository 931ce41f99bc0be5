import type { View, ViewCell } from "@games/core";
import { EMPTY, letter, range } from "../squares.js";
import { emptyCells, sizeOf } from "./discs.js";
import { PASS, type OthelloPosition } from "./position.js";

const PIECES: readonly [ViewCell, ViewCell] = [
  { text: "x", symbol: "●", tone: "cyan" },
  { text: "o", symbol: "○", tone: "yellow" },
];

export function viewOf(position: OthelloPosition): View {
  const drawCell = (cell: number): ViewCell => {
    const owner = position.ownerOf(cell);
    return owner === 0
      ? EMPTY
      : {
          ...PIECES[owner === position.blackSeat ? 0 : 1],
          highlight: cell === position.lastCell ? "last" : undefined,
        };
  };
  const black = (64 - sizeOf(emptyCells(position.discs)) + position.blackLead) / 2;
  const count = `black ${black}, white ${black - position.blackLead}`;
  const turn = `${position.mover === position.blackSeat ? "black" : "white"} ${position.moves[0] === PASS ? "must pass" : "to move"}`;
  return {
    grids: [
      {
        columnLabels: range(8).map(letter),
        rowLabels: range(8).map((row) => `${row + 1}`),
        cells: range(8).map((row) => range(8).map((column) => drawCell(8 * row + column))),
      },
    ],
    status: position.moves.length === 0 ? count : `${turn} (${count})`,
    sides: position.blackSeat === 1 ? PIECES : [PIECES[1], PIECES[0]],
  };
}
