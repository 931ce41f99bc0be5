import { zipSync } from "fflate";
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { DEFAULTS } from "../defaults.js";
import type { Files } from "../files/files.js";
import { namesInFolder, replaceInFolder } from "../files/replace.js";
import { problemInputs } from "../grader/context.js";
import type { Problem, Test } from "../model/problem.js";
import { isZipName, Output, withFileName } from "../outputs/outputs.js";
import { listOf } from "../support/lines.js";
import { describeDrops, describeTests } from "../test-writing/findings.js";
import { writeTests } from "../test-writing/generate.js";
import { openWhiteBox } from "../test-writing/white-box.js";
import { writeAnswers } from "./answers.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";

/** How tests are written. */
export interface GenerateOptions extends AuthoringOptions {
  /** A folder or a zip, in SoftUni's layout. The default is the problem's own `data/secret`. */
  readonly out?: string | undefined;
  /**
   * How many. By default, as many as the rules need, and at least 20 or as many as the problem has.
   */
  readonly count?: number | undefined;
  /** One seed always gives the same tests. */
  readonly seed?: number | undefined;
  /** Replaces the tests that are there. */
  readonly force?: boolean | undefined;
}

const USUAL_COUNT = 20;
/** A fixed date, so that a seed always gives the same bytes. */
const ZIP_DATE = "2020-01-01T12:00:00";
const FILES_PER_TEST = 2;

/** Each test as X.in and X.ans, the layout of a problem's folder. */
export function testFiles(folder: string, tests: readonly Test[]): Files {
  return new Map(
    tests.flatMap(({ name, input, expected }) => [
      [`${folder}${name}.in`, Buffer.from(input)],
      [`${folder}${name}.ans`, Buffer.from(expected)],
    ]),
  );
}

function softUniFiles(tests: readonly Test[]): Files {
  return new Map(
    tests.flatMap(({ input, expected }, at) => {
      const name = `test.${`${at + 1}`.padStart(3, "0")}`;
      return [
        [`${name}.in.txt`, Buffer.from(input)],
        [`${name}.out.txt`, Buffer.from(expected)],
      ];
    }),
  );
}

interface Written {
  readonly tests: readonly Test[];
  /**
   * Lines that say which of the reference's messages the tests reach, and which bugs they catch.
   */
  readonly report: readonly string[];
}

async function generateFor(
  problem: Problem,
  options: GenerateOptions,
  fewest: number,
): Promise<Written> {
  const { seed = DEFAULTS.seed, count } = options;
  if (problem.generate) return { tests: problem.generate(seed, count ?? fewest), report: [] };
  const { grammar, shape } = problem.scripts ?? {};
  const inputs = grammar?.forms.length ? grammar : shape;
  if (!inputs) {
    throw new Error(
      `the problem ${problem.id} cannot write tests: its grading.yaml has no input, and no commands with a form`,
    );
  }
  const generated = await withContext({ ...options, problem }, async (context) => {
    const samples = context.tests.filter(({ sample }) => sample);
    const examples = samples.length > 0 ? samples : context.tests;
    const references = await workingReferences({ ...context, tests: examples });
    const box = await openWhiteBox(references, context, options.onProgress);
    // In a command problem without rules, each test is worth a point. So keep the number of tests
    // the same.
    const exactly = count ?? (problem.scheme || shape ? undefined : fewest);
    return writeTests(box, inputs, { examples, seed, count: exactly, fewest });
  });
  const { tests } = generated;
  if (tests.length === 0) {
    throw new Error(
      `every draft was unfair; check grading.yaml against the statement${describeDrops(generated).join("\n")}`,
    );
  }
  return { tests, report: describeTests(generated, problem.scheme, tests) };
}

function ownTestFolder({ source }: Problem): string {
  if (source !== undefined && existsSync(path.join(source, "grading.yaml"))) {
    return path.join(source, "data", "secret");
  }
  throw new Error("generate needs --out, with a folder or a zip to write");
}

/** New tests change the marks, so those that a problem has are replaced only on request. */
async function generateInProblem(
  problem: Problem,
  options: GenerateOptions,
  out: string,
): Promise<Written> {
  const names = withFileName(out, () => namesInFolder(out));
  const earlier = names.filter((name) => /^generated-\d+\.(in|ans)$/.test(name));
  if (earlier.length > 0 && !options.force) {
    throw new Error(`${out}: there are tests here already; --force replaces them`);
  }
  const usualCount = Math.ceil(earlier.length / FILES_PER_TEST) || USUAL_COUNT;
  const generated = await generateFor(problem, options, usualCount);
  withFileName(out, () => {
    replaceInFolder(out, testFiles("", generated.tests), earlier);
  });
  return generated;
}

async function generateForUpload(
  problem: Problem,
  options: GenerateOptions,
  out: string,
): Promise<Written> {
  const isFolder = !isZipName(out);
  mkdirSync(path.dirname(out), { recursive: true });
  const protection = { inputs: problemInputs({ problem }), force: options.force };
  const output = new Output({ flag: "--out", file: out, isFolder }, protection);
  const generated = await generateFor(problem, options, USUAL_COUNT);
  const files = softUniFiles(generated.tests);
  if (isFolder) output.writeFolder(files, output.ownNames());
  else output.write(zipSync(Object.fromEntries(files), { mtime: ZIP_DATE }));
  return generated;
}

/**
 * Writes new tests, either all of them or none. Gives a report on which messages they reach and
 * which bugs they catch.
 *
 * If some inputs have no answer files, those are written first. New tests are then written only if
 * `force` or `out` is given.
 */
export async function generateTests(
  problem: Problem,
  options: GenerateOptions = {},
): Promise<string> {
  const answers = await writeAnswers(problem, options);
  if (answers.length === 0) return writeNewTests(problem, options);
  const wrote = `Wrote the reference's answers to ${listOf(answers)}.`;
  if (!options.force && options.out === undefined) return wrote;
  return `${wrote}\n${await writeNewTests({ ...problem, unanswered: [] }, options)}`;
}

async function writeNewTests(problem: Problem, options: GenerateOptions): Promise<string> {
  const { source } = problem;
  const out = options.out ?? ownTestFolder(problem);
  const isInProblem =
    source !== undefined && !path.relative(path.join(source, "data"), out).startsWith("..");
  const write = isInProblem && !isZipName(out) ? generateInProblem : generateForUpload;
  const { tests, report } = await write(problem, options, out);
  const { count = 0 } = options;
  const shortfall =
    tests.length < count ? ` You asked for ${count}, but no more fair tests were found.` : "";
  return [`Wrote ${tests.length} tests to ${out}.${shortfall}`, ...report].join("\n");
}
