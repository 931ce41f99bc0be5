/** The notation and view that the line games share. People type what the board's labels show. */
import type { Notation, Seat, View, ViewCell } from "@games/core";
import { boardOf, type LineGame } from "./line-game.js";
import { range, type Shape } from "./shape.js";

const letter = (column: number): string => String.fromCharCode(97 + column);

function slotName({ drops, columns }: Shape, slot: number): string {
  return drops ? `${slot + 1}` : `${letter(slot % columns)}${Math.floor(slot / columns) + 1}`;
}

/** The mover's move into a slot, in the lab's notation. */
export function moveInto(game: LineGame, slot: number): string {
  const board = boardOf(game);
  return board.shape.moves[board.markIndex(board.mover)][slot] ?? "";
}

export function lineNotation(help: string): Notation<LineGame> {
  return {
    help: () => help,
    parse(game, text) {
      const board = boardOf(game);
      const { shape } = board;
      const name = text
        .toLowerCase()
        .replace(/[\s,-]/g, "")
        .replace(/^(\d)([a-z])$/, "$2$1");
      const slot = shape.moves[0].findIndex((_, each) => slotName(shape, each) === name);
      if (slot === -1 || text.startsWith("-")) return { reason: help };
      if (!board.isOpen(slot))
        return { reason: shape.drops ? `column ${name} is full` : `${name} is taken` };
      return { moves: [moveInto(game, slot)] };
    },
    format(game, move) {
      const { shape } = boardOf(game);
      return slotName(shape, (shape.codes.get(move) ?? 0) >> 1);
    },
  };
}

/** `symbols` stand for the shape's two marks. */
export function lineView(game: LineGame, symbols: readonly [string, string]): View {
  const board = boardOf(game);
  const { rows, columns, drops, marks } = board.shape;
  const markOf = (seat: Seat): string => marks[board.markIndex(seat)];
  const winning = board.winningCells();
  const drawCell = (row: number, column: number): ViewCell => {
    const owner = game.ownerAt(row, column);
    if (owner === 0) return { text: ".", symbol: "·", tone: "faint" };
    const cell = row * columns + column;
    const last = cell === board.history.at(-1) ? "last" : undefined;
    return {
      text: markOf(owner),
      symbol: symbols[board.markIndex(owner)],
      tone: owner === 1 ? "first" : "second",
      highlight: winning.includes(cell) ? "win" : last,
    };
  };
  const ending = board.winner === 0 ? "the board is full" : `${markOf(board.winner)} has a line`;
  return {
    grids: [
      {
        columnLabels: range(columns).map((column) => (drops ? `${column + 1}` : letter(column))),
        rowLabels: range(rows).map((row) => (drops ? "" : `${row + 1}`)),
        cells: range(rows).map((row) => range(columns).map((column) => drawCell(row, column))),
      },
    ],
    status: board.over ? ending : `${markOf(board.mover)} to move`,
  };
}
