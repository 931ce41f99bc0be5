import { itemAt, range } from "@games/core";
import { checkRules, type LineRules } from "./rules.js";

/**
 * A move's slot, and the index of its mark. In a game where pieces drop, a slot is a column. In
 * other games it is a cell.
 */
export interface SlotMove {
  readonly slot: number;
  readonly mark: 0 | 1;
}

/**
 * What follows from a game's rules, worked out once. Cells are numbered by rows from the top left.
 */
export interface Shape extends LineRules {
  readonly rules: LineRules;
  /** The cells of every possible line. */
  readonly lines: readonly (readonly number[])[];
  /** For each cell, the indexes of the lines that it is in. */
  readonly linesThrough: readonly (readonly number[])[];
  /** Each mark's moves, by slot. */
  readonly moves: readonly [readonly string[], readonly string[]];
  readonly meanings: ReadonlyMap<string, SlotMove>;
}

const DIRECTIONS = [
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 1, across: 1 },
  { down: 1, across: -1 },
];

function linesOf({ rows, columns, inARow }: LineRules): number[][] {
  const lines: number[][] = [];
  for (const cell of range(rows * columns)) {
    for (const { down, across } of DIRECTIONS) {
      const lastRow = Math.floor(cell / columns) + down * (inARow - 1);
      const lastColumn = (cell % columns) + across * (inARow - 1);
      if (lastRow >= rows || lastColumn < 0 || lastColumn >= columns) continue;
      lines.push(range(inARow).map((step) => cell + step * (down * columns + across)));
    }
  }
  return lines;
}

/** A row and a column stand side by side in a move, so on a large board each has two digits. */
export function digitsOf({ rows, columns }: LineRules): number {
  return `${Math.max(rows, columns) - 1}`.length;
}

function slotNames(rules: LineRules): string[] {
  const { rows, columns, drops } = rules;
  if (drops) return range(columns).map(String);
  const padded = (count: number): string => `${count}`.padStart(digitsOf(rules), "0");
  return range(rows).flatMap((row) => range(columns).map((column) => padded(row) + padded(column)));
}

function makeShape(rules: LineRules): Shape {
  checkRules(rules);
  const lines = linesOf(rules);
  const linesThrough = range(rules.rows * rules.columns).map((): number[] => []);
  for (const [index, line] of lines.entries()) {
    for (const cell of line) itemAt(linesThrough, cell).push(index);
  }

  const slots = slotNames(rules);
  const movesOf = (mark: 0 | 1): string[] => slots.map((slot) => slot + rules.marks[mark]);
  const moves = [movesOf(0), movesOf(1)] as const;
  const meanings = new Map<string, SlotMove>();
  for (const mark of [0, 1] as const) {
    for (const [slot, move] of moves[mark].entries()) meanings.set(move, { slot, mark });
  }
  return { ...rules, rules, lines, linesThrough, moves, meanings };
}

const shapes = new WeakMap<LineRules, Shape>();

export function shapeOf(rules: LineRules): Shape {
  const known = shapes.get(rules);
  if (known) return known;
  const shape = makeShape(rules);
  shapes.set(rules, shape);
  return shape;
}
