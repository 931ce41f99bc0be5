import { range } from "../squares.js";

/** The fixed facts of a game of so many in a row, worked out once for each game. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
  /** How many in a row win. */
  readonly length: number;
  /** Whether a move names a column, and the piece drops. */
  readonly drops: boolean;
  readonly marks: readonly [string, string];
  /** The cells of every possible line. Cells are numbered row by row from the top left. */
  readonly lines: readonly (readonly number[])[];
  readonly linesThrough: readonly (readonly number[])[];
  /** Each mark's moves by slot. A slot is a column where pieces drop, and otherwise a cell. */
  readonly moves: readonly [readonly string[], readonly string[]];
  /** From a move to twice its slot plus its mark's index. */
  readonly codes: ReadonlyMap<string, number>;
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

export function makeShape(
  basics: Pick<Shape, "rows" | "columns" | "length" | "drops" | "marks">,
): Shape {
  const { rows, columns, length, drops, marks } = basics;
  const cells = range(rows * columns);
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  const lines = cells.flatMap((cell) =>
    DIRECTIONS.filter(([down, across]) => {
      const lastColumn = (cell % columns) + across * (length - 1);
      return rowOf(cell) + down * (length - 1) < rows && lastColumn >= 0 && lastColumn < columns;
    }).map(([down, across]) =>
      range(length).map((step) => cell + step * (down * columns + across)),
    ),
  );
  const slots = drops
    ? range(columns).map(String)
    : cells.map((cell) => `${rowOf(cell)}${cell % columns}`);
  const moves = [
    slots.map((slot) => slot + marks[0]),
    slots.map((slot) => slot + marks[1]),
  ] as const;
  return {
    ...basics,
    lines,
    linesThrough: cells.map((cell) =>
      range(lines.length).filter((line) => lines[line]?.includes(cell)),
    ),
    moves,
    codes: new Map(
      moves.flatMap((list, mark) => list.map((move, slot) => [move, 2 * slot + mark])),
    ),
  };
}
