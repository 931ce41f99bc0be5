import { existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { exitOnSignals, print } from "../commands/terminal.js";
import type { ExitStatus } from "../failure.js";
import type { Files } from "../files/files.js";
import { namesInFolder, replaceInFolder } from "../files/replace.js";
import { createContext, problemInputs, type GradingFlags } from "../grader/context.js";
import { DEFAULTS } from "../grader/options.js";
import type { Problem, Test } from "../model/problem.js";
import { isZipName, Output, withFileName } from "../outputs/outputs.js";
import type { FolderProblem } from "../problem-files/load.js";
import { isFolder } from "../problems/index.js";
import { generateTests, type Generated } from "../test-writing/generate.js";
import { workingReferences } from "./working-references.js";

export interface GenerateFlags extends GradingFlags {
  readonly out?: string;
  readonly count?: number;
  readonly seed: number;
  readonly force?: true;
}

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

export function describeGenerated({ tests, repaired, dropped }: Generated, out: string): string {
  const wrote = `Wrote ${tests.length} tests to ${out}.`;
  if (repaired + dropped === 0) return wrote;
  return `${wrote} Of the drafts, ${dropped} were dropped and ${repaired} cut short as unfair: a reference crashed, hung, varied or differed, or printed something to avoid.`;
}

async function generateFor(
  problem: Problem,
  flags: GenerateFlags,
  count: number,
): Promise<Generated> {
  if (problem.generate) {
    return { tests: await problem.generate(flags.seed, count), repaired: 0, dropped: 0 };
  }
  const grammar = isFolder(problem) ? problem.grading.grammar : undefined;
  if (!isFolder(problem) || !grammar?.forms.length) {
    throw new Error(
      `the problem ${problem.id} cannot write tests: its grading.yaml has no commands with a form`,
    );
  }
  exitOnSignals();
  const context = await createContext(
    { ...problem, unitTests: undefined },
    { ...flags, structure: false },
  );
  const samples = context.tests.filter(({ sample }) => sample);
  const references = await workingReferences(problem, {
    ...context,
    tests: samples.length > 0 ? samples : context.tests,
  });
  const generated = await generateTests(grammar, references, flags.seed, count);
  if (generated.tests.length === 0) {
    throw new Error(
      "every script was unfair; check the forms and the patterns to avoid in grading.yaml",
    );
  }
  return generated;
}

function ownTestFolder(problem: Problem): string {
  const canHoldTests = ({ source }: FolderProblem): boolean =>
    statSync(source).isDirectory() && existsSync(path.join(source, "grading.yaml"));
  if (isFolder(problem) && canHoldTests(problem)) {
    return path.join(problem.source, "data", "secret");
  }
  throw new Error("generate needs --out, with a folder or a zip to write");
}

/** New tests change the marks, so those that a problem has are replaced only on request. */
async function generateInProblem(
  problem: Problem,
  flags: GenerateFlags,
  out: string,
): Promise<Generated> {
  const names = withFileName(out, () => namesInFolder(out));
  const earlier = names.filter((name) => /^generated-\d+\.(in|ans)$/.test(name));
  if (earlier.length > 0 && !flags.force) {
    throw new Error(`${out}: there are tests here already; --force replaces them`);
  }
  const usualCount = Math.ceil(earlier.length / FILES_PER_TEST) || DEFAULTS.generatedTests;
  const generated = await generateFor(problem, flags, flags.count ?? usualCount);
  withFileName(out, () => {
    replaceInFolder(out, testFiles("", generated.tests), earlier);
  });
  return generated;
}

async function generateForUpload(
  problem: Problem,
  flags: GenerateFlags,
  out: string,
): Promise<Generated> {
  const isFolder = !isZipName(out);
  mkdirSync(path.dirname(out), { recursive: true });
  const protection = { inputs: problemInputs(problem, flags), force: flags.force };
  const output = new Output({ flag: "--out", file: out, isFolder }, protection);
  const generated = await generateFor(problem, flags, flags.count ?? DEFAULTS.generatedTests);
  const files = softUniFiles(generated.tests);
  if (isFolder) output.writeFolder(files, output.ownNames());
  else output.write(zipSync(Object.fromEntries(files), { mtime: ZIP_DATE }));
  return generated;
}

export async function generate(problem: Problem, flags: GenerateFlags): Promise<ExitStatus> {
  const out = flags.out ?? ownTestFolder(problem);
  const isInProblem =
    isFolder(problem) && !path.relative(path.join(problem.source, "data"), out).startsWith("..");
  const write = isInProblem && !isZipName(out) ? generateInProblem : generateForUpload;
  print(`${describeGenerated(await write(problem, flags, out), out)}\n`);
  return 0;
}
