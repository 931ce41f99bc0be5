/** A problem as a folder or a zip, in the layout of ICPC and Kattis packages. */
import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import path from "node:path";
import { filesIn, type Files } from "../files/files.js";
import { asUtf8, whyUnread } from "../files/source-text.js";
import { isHidden, isSource } from "../intake/kinds.js";
import { LANGUAGES } from "../languages/index.js";
import type { PartName, Problem, Solution, Test } from "../model/problem.js";
import { groupBy } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import { JudgeError } from "../support/errors.js";
import { withConstants } from "./constants.js";
import { checkController, checkRules } from "./cross-checks.js";
import { readGrading, type GradingYaml } from "./grading-yaml.js";
import { readPackage } from "./package-files.js";
import { readMetadata } from "./problem-yaml.js";
import { readStructure } from "./structure-yaml.js";
import { decodeTest, inTestOrder } from "./test-files.js";
import { readUnitTests } from "./unit-files.js";
import { Validation } from "./validation.js";

/** `unanswered` has the inputs that have no answer yet. */
function readData(
  files: Files,
  encoding: string | undefined,
): { tests: Test[]; unanswered: Test[] } {
  const names = [...files.keys()].filter(
    (name) => /^data\/(sample|secret)\//.test(name) && !isHidden(name),
  );
  const misnamed = names.find(
    (name) => /\.(in|out|ans)\.txt$/i.test(name) || /\.(IN|ANS)$/.test(name),
  );
  if (misnamed) throw new Error(`${misnamed}: a problem's tests are named X.in and X.ans`);
  const stems = new Set(
    names.filter((name) => /\.(in|ans)$/.test(name)).map((name) => name.replace(/\.\w+$/, "")),
  );
  const tests = [...stems].map((stem): Test => {
    const read = (name: string): string => {
      const bytes = files.get(name);
      if (!bytes) throw new Error(`${name}: this file is missing; a test is X.in with X.ans`);
      return decodeTest(name, bytes, encoding);
    };
    const sample = stem.startsWith("data/sample/");
    return {
      name: stem.slice("data/".length),
      input: read(`${stem}.in`),
      expected: files.has(`${stem}.ans`) ? read(`${stem}.ans`) : "",
      sample,
      isSecret: !sample,
    };
  });
  tests.sort(inTestOrder);
  const hasAnswer = ({ name }: Test): boolean => files.has(`data/${name}.ans`);
  return { tests: tests.filter(hasAnswer), unanswered: tests.filter((test) => !hasAnswer(test)) };
}

function readSolutions(files: Files): Solution[] {
  const inside = [...files].filter(
    ([name]) => /^submissions\/[^/]+\/./.test(name) && !/^submissions\/[^/]+\/\./.test(name),
  );
  // A solution is one file or one folder, as in submissions/accepted/NAME.
  const groups = groupBy(inside, ([name]) => name.split("/").slice(0, 3).join("/"));
  return [...groups].map(([name, own]) => ({
    name,
    group: itemAt(name.split("/"), 1),
    files: new Map(
      own.map(([file, bytes]) => [
        file === name ? path.posix.basename(file) : file.slice(name.length + 1),
        bytes,
      ]),
    ),
  }));
}

function checkPoints(
  { points, file }: GradingYaml,
  has: Readonly<Record<PartName, boolean>>,
): void {
  if (!points) return;
  for (const part of ["structure", "logic", "unit"] as const) {
    if (has[part] && points[part] === undefined) {
      throw file.mistake(
        ["points"],
        `give points for ${part} too, since the problem has that part`,
      );
    }
  }
}

/**
 * Converts the sources in given/ and unit/ to UTF-8, and throws if one cannot be decoded. They are
 * built with every student's work, so a wrongly guessed letter would affect everybody.
 */
function withSourcesRead(files: Files, encoding: string | undefined): Files {
  const read = new Map(files);
  for (const [name, bytes] of files) {
    const isUnitTest = LANGUAGES.some(({ unitTests }) => unitTests?.claims(name));
    const isCode = isSource(name) || (name.startsWith("unit/") && isUnitTest);
    if (!isCode || !/^(given|unit)\//.test(name)) continue;
    const reason = whyUnread(name, bytes, encoding);
    if (reason !== undefined) throw new Error(reason);
    read.set(name, asUtf8(name, bytes, encoding));
  }
  return read;
}

export function problemFrom(source: string, stored: Files, codePage?: string): Problem {
  const metadata = readMetadata(stored);
  const grading = readGrading(stored.get("grading.yaml"));
  const encoding = codePage ?? grading.encoding;
  const files = withSourcesRead(withConstants(stored, metadata.constants), encoding);
  const validation = new Validation(files, metadata, grading);
  const { tests: answered, unanswered } = readData(files, encoding);
  const tests = answered.map((test) => validation.apply(test));
  const unitTests = readUnitTests(files, grading);
  const structure = readStructure(files.get("structure.yaml"));
  if (tests.length + unanswered.length === 0 && !unitTests) {
    throw new Error("it has no tests: put X.in with X.ans in data/secret, or unit tests in unit/");
  }
  const solutions = readSolutions(files);
  checkRules(grading, tests);
  checkController(grading, solutions);
  checkPoints(grading, {
    structure: structure !== undefined,
    logic: !unitTests || tests.some(({ sample }) => !sample),
    unit: unitTests !== undefined,
  });
  return {
    id: path.basename(path.resolve(source), ".zip"),
    source,
    digest: digestOf(files),
    tests: () => tests,
    unanswered,
    checker: validation.checker,
    validator: validation.validator,
    encoding,
    limits: metadata.limits,
    points: grading.points,
    isForSoftUni: grading.isForSoftUni,
    given: filesIn(files, "given/"),
    structure,
    unitTests,
    scripts: grading,
    scheme: grading.scheme,
    controller: grading.controller,
    functions: grading.functions,
    ignoresPrompts: grading.ignoresPrompts,
    solutions,
  };
}

/** Reads a problem's folder or zip. `encoding` is the code page of its files that are not UTF-8. */
export async function openProblem(
  source: string,
  { encoding }: { readonly encoding?: string | undefined } = {},
): Promise<Problem> {
  try {
    return problemFrom(source, await readPackage(source), encoding);
  } catch (cause) {
    throw new JudgeError(`${source}: ${reasonOf(cause)}`, { cause });
  }
}
