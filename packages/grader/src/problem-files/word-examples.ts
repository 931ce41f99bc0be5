/** The examples in a statement that was written in Word: its tables of Input and Output. */
import { errorCode, reasonOf } from "@games/core/text";
import { MIB } from "../files/files.js";
import { sizeOf } from "../files/read.js";
import { listZip } from "../files/zip.js";
import type { Test } from "../model/problem.js";
import { linesOf } from "../support/lines.js";
import { pairsIn, textOf, type Element, type Pair } from "./word-tables.js";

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

/**
 * SoftUni's statements repeat each example as the arguments of a JavaScript function: `(["1", "2"])`,
 * or `"1 2"` for a single line. Those copies are dropped, unless there is nothing else.
 */
function withoutArguments(pairs: readonly Pair[]): Pair[] {
  const inputs = new Set(pairs.map(({ input }) => input.trim()));
  const isCopy = ({ input }: Pair): boolean => {
    const [, , quoted] = /^(["'])(.*)\1$/.exec(input.trim()) ?? [];
    if (quoted !== undefined) return inputs.has(quoted);
    return /^(\(?\[[^]*\]\)?|\([^]*\))$/.test(input.trim());
  };
  return pairs.every(isCopy) ? [...pairs] : pairs.filter((pair) => !isCopy(pair));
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
    const pairs = element.type === "table" ? pairsIn(element) : [];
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
