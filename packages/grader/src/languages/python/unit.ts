/** Unit tests for pytest and unittest. See `helpers/unit_test.py`. */
import path from "node:path";
import { separateStrings } from "../../files/comments.js";
import { baseName, type Files } from "../../files/files.js";
import { writeFiles } from "../../files/folder.js";
import { roughText } from "../../files/source-text.js";
import type { Problem, UnitTests } from "../../model/problem.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import { distinct } from "../../support/collections.js";
import {
  fullName,
  placeImports,
  ScriptSuite,
  type ScriptFramework,
  type TestFile,
} from "../script-unit.js";
import UNIT_TEST from "./helpers/unit_test.py";
import { interpreter, interpreterWithPytest } from "./interpreter.js";

const HELPER = `${JUDGE_FOLDER}/unit_test.py`;
const FOLDER = `${JUDGE_FOLDER}/unit`;
const FRAMEWORK_MEGABYTES = 64;
const DEFINITION = /^([ \t]*)(?:class +(\w+)|(?:async +)?def +(\w+))/gm;

/** Functions at the top of a file, and methods of its classes, whose names start with `test`. */
function guessIn(file: string, bytes: Uint8Array): string[] {
  const tests: string[] = [];
  const { bare } = separateStrings(file, roughText(bytes));
  /** The definitions that the next one may be inside. */
  const open: { indent: number; className: string | undefined }[] = [];
  for (const { 1: spaces = "", 2: className, 3: name, index } of bare.matchAll(DEFINITION)) {
    while ((open.at(-1)?.indent ?? -1) >= spaces.length) open.pop();
    const isFixture = /fixture[^\n]*\s*$/.test(bare.slice(Math.max(0, index - 200), index));
    if (
      name?.startsWith("test") &&
      !isFixture &&
      open.every((each) => each.className !== undefined)
    ) {
      tests.push([...open.map((each) => each.className), name].join("."));
    }
    open.push({ indent: spaces.length, className });
  }
  const twice = tests.find((test, at) => tests.indexOf(test) < at);
  if (twice !== undefined) {
    throw new Error(`unit/${file}: ${twice} is defined twice, so only the second would run`);
  }
  return tests;
}

/** unittest comes with Python, so pytest is asked for only where the tests are written for it. */
function needsPytest(sources: Files): boolean {
  return [...sources].some(([file, bytes]) => {
    const text = roughText(bytes);
    const isOutsideClass = guessIn(file, bytes).some((test) => !test.includes("."));
    return (
      isOutsideClass ||
      /\bpytest\b|^class +Test\w*(\(object\)|\(\))?:/m.test(text) ||
      baseName(file) === "conftest.py"
    );
  });
}

/**
 * The solution's modules that the tests import. An import counts if the reference or the solution
 * has a file or a folder of that name. Any other import is taken to be a library.
 */
function importedFiles(
  { sources }: UnitTests,
  own: readonly string[],
  { solutions = [] }: Problem,
): string[] {
  const text = [...sources.values()].map(roughText).join("\n");
  const modules = [...text.matchAll(/^[ \t]*(?:from|import) +(\w+)/gm)].map(
    ([, name = ""]) => name,
  );
  const right = solutions
    .filter(({ group }) => group === "accepted")
    .flatMap(({ files }) => [...files.keys()]);
  const steps = new Set([...own, ...right].flatMap((file) => file.split("/")));
  return distinct(modules).flatMap(
    (name) => [`${name}.py`, name].find((step) => steps.has(step)) ?? [],
  );
}

export const pythonUnitTests: ScriptFramework = {
  name: "pytest or unittest",
  claims: (file) => /\.py$/i.test(file),
  guessTests: (sources) =>
    [...sources].flatMap(([file, bytes]) =>
      guessIn(file, bytes).map((test) => fullName(file, test)),
    ),

  async suiteFor(built, unitTests, { runner, problem }) {
    const { sources, resources } = unitTests;
    const root = placeImports(built, importedFiles(unitTests, [...built.sources.keys()], problem));
    const cwd = path.join(built.scratch, root);
    writeFiles(cwd, [[HELPER, UNIT_TEST], ...resources]);
    writeFiles(path.join(cwd, FOLDER), [["pytest.ini", ""], ...resources, ...sources]);
    const framework = needsPytest(sources) ? "pytest" : "unittest";
    const { command, toolchain } = await (
      framework === "pytest" ? interpreterWithPytest : interpreter
    )(runner);
    const files = [...sources].map(([name, bytes]): TestFile => ({
      name,
      guessed: guessIn(name, bytes),
      launch: (test) => ({
        command: [
          ...command,
          HELPER,
          framework,
          FOLDER,
          name,
          ...(test === undefined ? [] : [test]),
        ],
        toolchain,
        folder: built.scratch,
        subfolder: root,
        purpose: "test",
        overheadMegabytes: FRAMEWORK_MEGABYTES,
      }),
    }));
    const hasTests = ({ name, guessed }: TestFile): boolean =>
      guessed.length > 0 || /^test_|_test\.py$/.test(baseName(name));
    return new ScriptSuite(built.ran, files.filter(hasTests), unitTests, runner);
  },
};
