/** The notation and view that the line games share. People type what the board's labels show. */
import {
  itemAt,
  range,
  type CellRef,
  type Gesture,
  type Notation,
  type Piece,
  type Seat,
  type Tone,
  type View,
  type ViewCell,
} from "@games/core";
import { cellRef, EMPTY, letter, tidyCell } from "../squares.js";
import { boardOf, type LineGame } from "./line-game.js";
import type { LineRules } from "./rules.js";
import type { Shape } from "./shape.js";

export function slotName({ drops, columns }: Shape, slot: number): string {
  return drops ? `${slot + 1}` : `${letter(slot % columns)}${Math.floor(slot / columns) + 1}`;
}

/** The mover's move into a slot, in the lab's notation. */
export function moveInto(game: LineGame, slot: number): string {
  const board = boardOf(game);
  return itemAt(board.shape.moves[board.markIndex(board.mover)], slot);
}

function helpFor({ rows, columns, drops }: Shape): string {
  if (drops) return `type a column from 1 to ${columns}`;
  const middle = `${letter(columns >> 1)}${(rows >> 1) + 1}`;
  return `type a column a-${letter(columns - 1)} and a row 1-${rows}, such as ${middle}`;
}

export const LINE_NOTATION: Notation<LineGame> = {
  help: (game) => helpFor(boardOf(game).shape),
  parse(game, text) {
    const board = boardOf(game);
    const { shape } = board;
    const name = tidyCell(text);
    const slot = shape.moves[0].findIndex((_, each) => slotName(shape, each) === name);
    if (slot === -1) return { reason: helpFor(shape) };
    if (board.isOpen(slot)) return { moves: [moveInto(game, slot)] };
    return { reason: shape.drops ? `column ${name} is full` : `${name} is taken` };
  },
  format(game, move) {
    const { shape } = boardOf(game);
    const meant = shape.meanings.get(move);
    return meant ? slotName(shape, meant.slot) : move;
  },
};

/** How one of the shape's marks is called and drawn. */
export interface MarkStyle {
  readonly name: string;
  readonly symbol: string;
  readonly tone: Tone;
}

/** By the order of the shape's marks. */
const DISCS: readonly [Piece, Piece] = [
  { kind: "disc", colour: "red" },
  { kind: "disc", colour: "yellow" },
];
const PENCIL_MARKS: readonly [Piece, Piece] = [
  { kind: "cross", colour: "blue" },
  { kind: "ring", colour: "red" },
];

export function lineView(
  game: LineGame,
  usual: LineRules,
  styles: readonly [MarkStyle, MarkStyle],
): View {
  const board = boardOf(game);
  const { rows, columns, inARow, drops, marks, rules } = board.shape;
  const nameOf = (seat: Seat): string => styles[board.markIndex(seat)].name;
  const pieceOf = (seat: Seat): ViewCell => {
    const index = board.markIndex(seat);
    const { symbol, tone } = styles[index];
    return { text: marks[index], symbol, tone, piece: (drops ? DISCS : PENCIL_MARKS)[index] };
  };
  const winning = board.winningCells();
  const drawCell = (row: number, column: number): ViewCell => {
    const owner = game.ownerAt(row, column);
    if (owner === 0) return EMPTY;
    const cell = row * columns + column;
    const last = cell === board.history.at(-1) ? "last" : undefined;
    return { ...pieceOf(owner), highlight: winning.includes(cell) ? "win" : last };
  };
  const goal = inARow === usual.inARow ? "" : ` (${inARow} in a row)`;
  const ending = board.winner === 0 ? "the board is full" : `${nameOf(board.winner)} has a line`;
  return {
    grids: [
      {
        columnLabels: range(columns).map((column) => (drops ? `${column + 1}` : letter(column))),
        rowLabels: range(rows).map((row) => (drops ? "" : `${row + 1}`)),
        cells: range(rows).map((row) => range(columns).map((column) => drawCell(row, column))),
        board: drops ? "frame" : "paper",
      },
    ],
    status: board.over ? ending : `${nameOf(board.mover)} to move${goal}`,
    sides: [pieceOf(1), pieceOf(2)],
    ...(rules !== usual && { rulesInForce: [`${inARow} or more in a line win.`] }),
  };
}

/** Where pieces drop, pointing at any cell of a column plays that column. */
export function lineGestures(game: LineGame): Gesture[] {
  const board = boardOf(game);
  const { columns } = board.shape;
  const at = (cell: number): CellRef => cellRef(Math.floor(cell / columns), cell % columns);
  return range(board.cells.length).flatMap((cell) => {
    const slot = board.slotOf(cell);
    if (board.over || !board.isOpen(slot)) return [];
    return [{ move: moveInto(game, slot), path: [at(cell)], covers: [at(board.landing(slot))] }];
  });
}
