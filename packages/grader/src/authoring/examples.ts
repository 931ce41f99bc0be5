/** The examples that `init` is given: files of tests, a statement in Word, or doctests. */
import { itemAt } from "@games/core";
import { withPlainPunctuation } from "../checkers/punctuation.js";
import { readFiles } from "../files/read.js";
import { readSource } from "../files/source-text.js";
import { decodeFile, withLineFeeds } from "../files/text.js";
import { readDoctests } from "../languages/python/functions.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Test } from "../model/problem.js";
import { readTests } from "../problem-files/test-files.js";
import { readWordExamples } from "../problem-files/word-examples.js";
import { References } from "../references/references.js";
import { distinct, sum } from "../support/collections.js";
import { linesOf, listOf } from "../support/lines.js";
import { outlineOfCalls, type CallOutline } from "../test-writing/shapes/infer-calls.js";

export interface Examples {
  readonly tests: readonly Test[];
  /** Present where they are calls of functions. */
  readonly calls?: CallOutline & { readonly functions: readonly string[] };
  readonly isFromWord?: boolean;
  /** For the instructor. */
  readonly notes: readonly string[];
}

/**
 * Sets up a temporary problem with these tests and settings, and lets `work` run the reference in
 * it.
 */
export type Trying = <T>(
  tests: readonly Test[],
  settings: object,
  work: (references: References, context: GradingContext) => Promise<T>,
) => Promise<T>;

/**
 * Limits on the size of the examples. Inferring a grammar compares every word with every other,
 * which is too slow for larger ones.
 */
const MOST = { lines: 2000, characters: 50_000 };

const LINES_LISTED = 10;

function checkExampleSize(source: string, inputs: readonly string[]): void {
  const text = inputs.join("");
  if (text.length <= MOST.characters && linesOf(text).length <= MOST.lines) return;
  throw new Error(
    `${source}: the examples have more than ${MOST.lines} lines or ${MOST.characters} characters; give the statement's own, and copy the rest to data/secret`,
  );
}

/**
 * Reads the examples from a Word file. If it has several exercises, the one whose examples the
 * reference passes best is taken.
 */
async function fromWord(file: string, trying: Trying): Promise<Examples> {
  const exercises = await readWordExamples(file);
  checkExampleSize(
    file,
    exercises.flat().map(({ input }) => input),
  );
  if (exercises.length === 1) return { tests: exercises.flat(), isFromWord: true, notes: [] };
  const shares = await trying(
    exercises.flat().slice(0, 1),
    { plain_punctuation: true },
    async (references, context) => {
      const program = await references.program();
      const passes = async ({ input, expected }: Test): Promise<number> =>
        Number(!context.checker(expected, (await references.attemptFresh(program, input)).output));
      return Promise.all(
        exercises.map(async (tests) => sum(await Promise.all(tests.map(passes))) / tests.length),
      );
    },
  );
  const at = shares.indexOf(Math.max(...shares));
  if (shares[at] === 0) {
    throw new Error(
      `${file} has the examples of ${exercises.length} exercises, and the reference passes none of them`,
    );
  }
  const tests = itemAt(exercises, at);
  const note = `${file} has the examples of ${exercises.length} exercises. The reference fits number ${at + 1}, so those were taken.`;
  return { tests, isFromWord: true, notes: [note] };
}

async function fromDoctests(file: string, written: string, trying: Trying): Promise<Examples> {
  // If the text has no plain quote at all, a word processor has probably replaced them, so change
  // them back.
  const text = /["']/.test(written)
    ? written.replaceAll("\u00a0", " ")
    : withPlainPunctuation(written);
  const functions = distinct(text.match(/[\p{L}_][\p{L}\d_]*(?=\()/gu) ?? []);
  return trying(
    [{ name: "1", input: "", expected: "" }],
    { functions },
    async (references, context) => {
      const program = await references.program();
      const { calls, unused } = await readDoctests(context.runner, program, file, text);
      if (calls.length === 0) {
        throw new Error(
          `${file}: no doctest here calls a function of the reference with plain values; for classes, put unit tests in unit/`,
        );
      }
      const outline = outlineOfCalls(calls);
      checkExampleSize(file, outline.inputs);
      const runs = await Promise.all(outline.inputs.map((input) => references.runTest(input)));
      const tests = outline.inputs.map((input, at) => ({
        name: `${at + 1}`,
        input,
        expected: withLineFeeds(runs[at]?.stdout ?? ""),
      }));
      const notes =
        unused.length === 0
          ? []
          : [
              `These lines of ${file} call no function with plain values, so they are no tests: ${listOf(unused.map(String), LINES_LISTED)}.`,
            ];
      return {
        tests,
        notes,
        calls: { ...outline, functions: distinct(calls.map(({ name }) => name)) },
      };
    },
  );
}

export async function readExamples(
  source: string,
  encoding: string | undefined,
  trying: Trying,
): Promise<Examples> {
  if (/\.doc[xm]$/i.test(source)) return fromWord(source, trying);
  if (/\.(doc|pdf|odt|rtf)$/i.test(source)) {
    throw new Error(`${source}: save the statement as .docx, or give its examples as files`);
  }
  const mayHaveDoctests =
    /\.(py|txt|md|rst|doctest)$/i.test(source) && !/\.(in|out)\.txt$/i.test(source);
  const [bytes] = mayHaveDoctests ? (await readFiles(source, () => true)).values() : [];
  if (bytes) {
    const text = withLineFeeds(
      /\.py$/i.test(source)
        ? readSource(source, bytes, encoding).text
        : decodeFile(source, bytes, encoding),
    );
    if (!text.includes(">>>")) {
      throw new Error(
        `${source}: there is no doctest here; each starts with >>> and a call, and has its value on the next line`,
      );
    }
    return fromDoctests(source, text, trying);
  }
  const tests = await readTests(source, encoding);
  checkExampleSize(
    source,
    tests.map(({ input }) => input),
  );
  return { tests, notes: [] };
}
