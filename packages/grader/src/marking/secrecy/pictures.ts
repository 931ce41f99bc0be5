/**
 * Lines whose data is a row of cells from a small alphabet: a maze, a board, `0110`, `GATTACA`.
 * Other letters or digits would not be allowed there, so the same cells are put in another order.
 */
import type { Random } from "@games/core";
import { groupBy } from "../../support/collections.js";
import { linesOf } from "../../support/lines.js";

const FEWEST_CELLS = 3;
const LARGEST_ALPHABET = 8;
/** With more different digits than this, a line is an ordinary number. */
const MOST_DIGITS = 3;
/**
 * Lines count as pictures only if the tests use each different cell at least this often on average.
 */
const USES_OF_A_CELL = 3;
const SHORT_WORD = 10;
const TRIES_FOR_AN_ORDER = 200;
/** It stands for each cell while names and numbers are replaced. */
const MASK = "#";

const cellsOf = (line: string): string[] => Array.from(line.replace(/\s/g, ""));
const isSign = (cell: string): boolean => !/[\p{L}\d]/u.test(cell);
const isDigits = (line: string): boolean => /^[\d\s]+$/.test(line);
const kindOf = (line: string, at: number): string => `${at === 0} ${isDigits(line)}`;

/** One word, or single characters with spaces between them. */
function isRow(line: string, keywords: ReadonlySet<string>): boolean {
  const words = line.trim().split(/\s+/);
  if (cellsOf(line).length < FEWEST_CELLS) return false;
  if (words.length > 1) return words.every((word) => word.length === 1);
  return !keywords.has(line.trim().toLowerCase());
}

/** All pairs of neighbouring cells. A space stands for the start and for the end of the row. */
const pairsIn = (cells: readonly string[]): string[] =>
  [...cells, " "].map((cell, at) => `${cells[at - 1] ?? " "}${cell}`);

function kindsWithAnAlphabet(inputs: readonly string[], keywords: ReadonlySet<string>): string[] {
  const lines = inputs.flatMap((input) => [...linesOf(input).entries()]);
  const rows = lines.filter(([, line]) => isRow(line, keywords));
  return [...groupBy(rows, ([at, line]) => kindOf(line, at))].flatMap(([kind, ofKind]) => {
    const cells = ofKind.flatMap(([, line]) => cellsOf(line));
    const { size } = new Set(cells);
    const digits = new Set(cells.filter(isDigits));
    const isSmall = size <= LARGEST_ALPHABET && digits.size <= MOST_DIGITS;
    return isSmall && cells.length >= USES_OF_A_CELL * size ? kind : [];
  });
}

export class Pictures {
  /** By the number of the line in the script. */
  readonly #rows = new Map<number, string>();
  readonly #knownPairs: ReadonlySet<string>;

  /** `inputs` are all the problem's tests. */
  constructor(lines: readonly string[], inputs: readonly string[], keywords: ReadonlySet<string>) {
    const kinds = kindsWithAnAlphabet(inputs, keywords);
    for (const [at, line] of lines.entries()) {
      const cells = cellsOf(line);
      const isMostlySigns = 2 * cells.filter(isSign).length > cells.length;
      const hasAlphabet = isMostlySigns || kinds.includes(kindOf(line, at));
      if (hasAlphabet && isRow(line, keywords)) this.#rows.set(at, line);
    }
    const known = inputs.flatMap(linesOf).flatMap((line) => pairsIn(cellsOf(line)));
    this.#knownPairs = new Set(known);
  }

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  /**
   * Replaces the cells of the picture lines with `MASK`, so that they are not taken for names or
   * numbers.
   */
  mask(lines: readonly string[]): string[] {
    return lines.map((line, at) => (this.#rows.has(at) ? line.replace(/\S/gu, MASK) : line));
  }

  /**
   * Shuffles the cells, and gives the new rows by line index. Undefined if no other usable order is
   * found.
   */
  shuffle(random: Random): Map<number, string> | undefined {
    const grid = [...this.#rows.values()].map(cellsOf);
    for (let tries = 0; tries < TRIES_FOR_AN_ORDER; tries++) {
      const shuffled = shuffleInsideWalls(grid, random);
      // For one short word, such as a Roman numeral, not every order is valid. So use only pairs of
      // neighbouring cells that the tests have.
      const isLikely =
        grid.length > 1 ||
        shuffled.length > SHORT_WORD ||
        pairsIn(shuffled).every((pair) => this.#knownPairs.has(pair));
      if (!isLikely || shuffled.join("") === grid.flat().join("")) continue;
      const fill = (line: string): string => line.replace(/\S/gu, () => shuffled.shift() ?? "");
      return new Map([...this.#rows].map(([at, line]) => [at, fill(line)]));
    }
    return undefined;
  }
}

/**
 * Shuffles the cells of a grid, and gives them row by row. If the whole border is one character, as
 * with the wall around a maze, the border stays in place.
 */
function shuffleInsideWalls(grid: readonly string[][], random: Random): string[] {
  const places = grid.flatMap((row, y) =>
    row.map((cell, x) => {
      const isEdge = y === 0 || y === grid.length - 1 || x === 0 || x === row.length - 1;
      return { cell, isEdge };
    }),
  );
  const edge = new Set(places.filter(({ isEdge }) => isEdge).map(({ cell }) => cell));
  const stays = (place: { isEdge: boolean }): boolean => place.isEdge && edge.size === 1;
  const loose = random.shuffle(places.filter((place) => !stays(place)).map(({ cell }) => cell));
  return places.map((place) => (stays(place) ? place.cell : (loose.pop() ?? "")));
}
