/** The examples in a statement that was written in Word: its tables of Input and Output. */
import { errorCode, reasonOf } from "@games/core/text";
import { withPlainPunctuation } from "../checkers/punctuation.js";
import { MIB } from "../files/files.js";
import { sizeOf } from "../files/read.js";
import { listZip } from "../files/zip.js";
import type { Test } from "../model/problem.js";
import { linesOf, scriptOf } from "../support/lines.js";

/**
 * The largest size allowed for the document's text, which is far more than any statement needs.
 * Pictures are not read, so they do not count.
 */
const MOST_MEGABYTES = 20;
/**
 * If two example tables have more characters of text than this between them, the second table
 * belongs to the next exercise.
 */
const TEXT_OF_A_STATEMENT = 150;
const INPUT = /^(sample |example |примерен )?(input|вход|ввод|входные данные)( ?#?\d+)?:?$/i;
const OUTPUT =
  /^(sample |example |expected |примерен )?(output|изход|вывод|выходные данные)( ?#?\d+)?:?$/i;
const NO_OUTPUT = /^[([](no output|nothing|empty|няма изход)[)\]]$/i;

/** What is needed of the library's tree of a document. */
interface Element {
  readonly type: string;
  readonly value?: string;
  readonly colSpan?: number;
  readonly children?: readonly Element[];
}

type Pair = Pick<Test, "input" | "expected">;

function textOf({ type, value = "", children = [] }: Element): string {
  if (type === "tab") return "\t";
  const text = value + children.map(textOf).join("");
  return type === "paragraph" || type === "break" ? `${text}\n` : text;
}

/** A cell that spans columns is followed by empty ones, so that the columns line up. */
function rowsOf({ children = [] }: Element): string[][] {
  const cellOf = (cell: Element): string[] => {
    const lines = linesOf(withPlainPunctuation(textOf(cell))).map((line) => line.trimEnd());
    return [
      lines.join("\n").replace(/^\n+|\n+$/g, ""),
      ...Array<string>((cell.colSpan ?? 1) - 1).fill(""),
    ];
  };
  return children.map((row) => (row.children ?? []).flatMap(cellOf));
}

function pairOf(input: string, output: string): Pair[] {
  if (input === "" && output === "") return [];
  return [
    {
      input: scriptOf(linesOf(input)),
      expected: NO_OUTPUT.test(output) ? "" : scriptOf(linesOf(output)),
    },
  ];
}

/**
 * Finds the examples in one table. Two layouts are understood:
 * - Input and Output are column headings. A row may have several such pairs side by side.
 * - Input and Output are rows, each with its text in the row below it.
 */
function pairsIn(rows: readonly (readonly string[])[]): Pair[] {
  const placesOf = (row: readonly string[], heading: RegExp): number[] =>
    row.flatMap((cell, at) => (heading.test(cell.trim()) ? at : []));
  const pairs: Pair[] = [];
  let columns: (readonly [input: number, output: number])[] = [];
  for (const [at, row] of rows.entries()) {
    const [inputs, outputs] = [placesOf(row, INPUT), placesOf(row, OUTPUT)];
    if (inputs.length + outputs.length === 0) {
      pairs.push(
        ...columns.flatMap(([input, output]) => pairOf(row[input] ?? "", row[output] ?? "")),
      );
      continue;
    }
    columns = inputs.flatMap((input) =>
      outputs
        .filter((output) => output > input)
        .slice(0, 1)
        .map((output) => [input, output] as const),
    );
    for (const input of inputs.filter((each) => OUTPUT.test(rows[at + 2]?.[each]?.trim() ?? ""))) {
      if (columns.length === 0) {
        pairs.push(...pairOf(rows[at + 1]?.[input] ?? "", rows[at + 3]?.[input] ?? ""));
      }
    }
  }
  return pairs;
}

/**
 * Drops examples whose input looks like `([1, 2])`, unless all of them do. SoftUni's statements
 * repeat each example in that form, as the arguments of a JavaScript function.
 */
function withoutArguments(pairs: readonly Pair[]): Pair[] {
  const plain = pairs.filter(({ input }) => !/^(\(?\[[^]*\]\)?|\([^]*\))$/.test(input.trim()));
  return [...(plain.length > 0 ? plain : pairs)];
}

async function readElements(file: string): Promise<readonly Element[]> {
  const listing = await listZip(file, { mostEntries: 10_000 });
  listing.close();
  if (
    sizeOf(listing.entries.filter(({ name }) => /\.(xml|rels)$/.test(name))) >
    MOST_MEGABYTES * MIB
  ) {
    throw new Error(`its text is larger than ${MOST_MEGABYTES} MiB`);
  }
  const { default: mammoth } = await import("mammoth");
  let elements: readonly Element[] = [];
  function transformDocument(document: Element): Element {
    elements = document.children ?? [];
    return { ...document, children: [] };
  }
  await mammoth.convertToHtml({ path: file }, { transformDocument });
  return elements;
}

/** The examples of each exercise in the document. */
export async function readWordExamples(file: string): Promise<Test[][]> {
  const elements = await readElements(file).catch((cause: unknown) => {
    const reason = reasonOf(cause).includes("xmldom")
      ? "its text is damaged"
      : linesOf(reasonOf(cause))[0];
    const cure = errorCode(cause)?.startsWith("E")
      ? ""
      : "; open it in Word, and save it again as .docx, without a password";
    throw new Error(`${file}: this cannot be read: ${reason}${cure}`, {
      cause,
    });
  });
  const exercises: Pair[][] = [];
  let textBetween = Infinity;
  for (const element of elements) {
    const pairs = element.type === "table" ? pairsIn(rowsOf(element)) : [];
    if (pairs.length > 0 && textBetween > TEXT_OF_A_STATEMENT) exercises.push([]);
    exercises.at(-1)?.push(...pairs);
    textBetween = pairs.length > 0 ? 0 : textBetween + textOf(element).trim().length;
  }
  if (exercises.length === 0) {
    throw new Error(`${file}: there is no table here with the headings Input and Output`);
  }
  return exercises.map((pairs) =>
    withoutArguments(pairs).map((pair, at) => ({ ...pair, name: `${at + 1}` })),
  );
}
