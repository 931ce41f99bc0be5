/** Finds the inputs and outputs in one table of a Word document. */
import { withPlainPunctuation } from "../checkers/punctuation.js";
import type { Test } from "../model/problem.js";
import { linesOf, scriptOf } from "../support/lines.js";

const INPUT = /^(sample |example |примерен )?(input|вход|ввод|входные данные)( ?#?\d+)?:?$/i;
const OUTPUT =
  /^(sample |example |expected |примерен )?(output|изход|вывод|выходные данные)( ?#?\d+)?:?$/i;
const NO_OUTPUT = /^[([](no output|nothing|empty|няма изход)[)\]]$/i;

/** What is needed of the library's tree of a document. */
export interface Element {
  readonly type: string;
  readonly value?: string;
  readonly colSpan?: number;
  readonly rowSpan?: number;
  readonly children?: readonly Element[];
}

export type Pair = Pick<Test, "input" | "expected">;

interface Cell {
  readonly text: string;
  /** The first of the table's columns that it covers. */
  readonly from: number;
  /** The column after its last. */
  readonly to: number;
  /** How many more rows it covers, below this one. */
  readonly rowsBelow: number;
}

type Row = readonly Cell[];

export function textOf({ type, value = "", children = [] }: Element): string {
  if (type === "tab") return "\t";
  const text = value + children.map(textOf).join("");
  return type === "paragraph" || type === "break" ? `${text}\n` : text;
}

function textOfCell(cell: Element): string {
  const lines = linesOf(withPlainPunctuation(textOf(cell))).map((line) => line.trimEnd());
  return lines.join("\n").replace(/^\n+|\n+$/g, "");
}

/** A cell of several rows is in the first one only. In the others, an empty cell takes its place. */
function rowOf({ children = [] }: Element, above: Row): Row {
  const reachingDown = new Map(
    above.filter(({ rowsBelow }) => rowsBelow > 0).map((cell) => [cell.from, cell]),
  );
  const row: Cell[] = [];
  const waiting = children.toReversed();
  for (let from = 0; ; from = row.at(-1)?.to ?? 0) {
    const tall = reachingDown.get(from);
    if (tall) {
      row.push({ ...tall, text: "", rowsBelow: tall.rowsBelow - 1 });
      continue;
    }
    const cell = waiting.pop();
    if (!cell) return row;
    const to = from + Math.max(1, cell.colSpan || 1);
    row.push({ text: textOfCell(cell), from, to, rowsBelow: (cell.rowSpan ?? 1) - 1 });
  }
}

/**
 * The cell of `row` that is under a heading. People drag one row's borders, and Word then counts
 * other columns in it. So where both rows have as many cells, their order decides.
 */
function cellUnder(headings: Row, heading: Cell, row: Row): Cell | undefined {
  if (row.length === headings.length) return row[headings.indexOf(heading)];
  return row.find(({ from, to }) => from <= heading.from && heading.from < to);
}

function pairOf(input: Cell | undefined, output: Cell | undefined): Pair[] {
  // One cell under both headings is a comment on the example above it.
  if (input === output) return [];
  const [given, printed] = [input?.text ?? "", output?.text ?? ""];
  if (given === "" && printed === "") return [];
  const expected = NO_OUTPUT.test(printed) ? "" : scriptOf(linesOf(printed));
  return [{ input: scriptOf(linesOf(given)), expected }];
}

const isInput = ({ text }: Cell): boolean => INPUT.test(text.trim());
const isOutput = ({ text }: Cell): boolean => OUTPUT.test(text.trim());

/** Each heading Input of a row, with the next Output to its right. */
const columnsIn = (row: Row): (readonly [input: Cell, output: Cell])[] =>
  row.filter(isInput).flatMap((input) => {
    const output = row.find((cell) => isOutput(cell) && cell.from > input.from);
    return output ? [[input, output] as const] : [];
  });

/** The examples of four rows: the heading Input, its text, the heading Output, and its text. */
function stackedPairs([headings = [], ...below]: readonly Row[]): Pair[] {
  return headings.filter(isInput).flatMap((heading) => {
    const [input, second, output] = below.map((row) => cellUnder(headings, heading, row));
    return second && isOutput(second) ? pairOf(input, output) : [];
  });
}

/**
 * Finds the examples in one table. Two layouts are understood:
 * - Input and Output are column headings. A row may have several such pairs side by side.
 * - Input and Output are rows, each with its text in the row below it.
 */
export function pairsIn({ children = [] }: Element): Pair[] {
  const rows: Row[] = [];
  for (const row of children) rows.push(rowOf(row, rows.at(-1) ?? []));
  const pairs: Pair[] = [];
  let headings: Row = [];
  for (const [at, row] of rows.entries()) {
    const stacked = stackedPairs(rows.slice(at, at + 4));
    if (columnsIn(row).length > 0) {
      headings = row;
    } else if (stacked.length > 0) {
      headings = [];
      pairs.push(...stacked);
    } else if (!row.some(isInput) && !row.some(isOutput)) {
      for (const [input, output] of columnsIn(headings)) {
        pairs.push(...pairOf(cellUnder(headings, input, row), cellUnder(headings, output, row)));
      }
    }
  }
  return pairs;
}
