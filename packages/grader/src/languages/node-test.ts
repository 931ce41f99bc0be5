/**
 * Unit tests for `node:test`. Node runs a file of them, and a reporter of ours says how they went.
 */
import path from "node:path";
import { replaceComments } from "../files/comments.js";
import { folderOf } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { roughText } from "../files/source-text.js";
import type { UnitTests } from "../model/problem.js";
import { JUDGE_FOLDER, type Launch } from "../running/launch.js";
import { runTool } from "../running/tools.js";
import { distinct } from "../support/collections.js";
import { ProblemError } from "../support/errors.js";
import { escapePattern } from "../support/lines.js";
import {
  fullName,
  placeImports,
  ScriptSuite,
  type ScriptFramework,
  type TestFile,
} from "./script-unit.js";

/** Stands between the names of a suite and of a test in it. */
const INSIDE = " › ";
const REPORTER_FILE = `./${JUDGE_FOLDER}/reporter.mjs`;
/**
 * The made-up test name for a file in which every title is computed, so that none can be guessed.
 * It is used when the file does not load.
 */
const WHOLE_FILE = "";
const WANTED_VARIABLE = "GAMES_JUDGE_TEST";

/** The source of our reporter. Node reports a test after its subtests, and before its suite. */
const REPORTER = String.raw`
const wanted = process.env.${WANTED_VARIABLE};
const withoutSubtests = (node) => (node.isSuite ? node.children.flatMap(withoutSubtests) : [node]);
const leavesOf = (node) => (node.children.length > 0 ? node.children.flatMap(leavesOf) : [node]);

function answerFor(tests) {
  const chosen = tests.filter(({ path }) => path.join("${INSIDE}") === wanted);
  const found = chosen.length > 0 ? chosen : tests.filter(({ path }) => path.at(-1) === wanted);
  const all = [...found.flatMap(leavesOf), ...found].filter(({ isSkipped }) => !isSkipped);
  const passes = all.filter(({ error }) => !error).length;
  const failure = all.find(({ error }) => error)?.error;
  if (!failure) return { outcome: found.length === 0 ? "missing" : passes > 0 ? "passed" : "disabled", passes };
  const cause = failure.cause instanceof Object ? failure.cause : failure;
  const place = /([^\\/]+\.[cm]?js:\d+):\d+\)?$/m.exec(cause.stack?.split("\n    at ").slice(1).join("\n") ?? "")?.[1];
  const isAssertion = cause.code === "ERR_ASSERTION";
  return { outcome: "failed", passes, isAssertion, type: cause.name, message: cause.message, place };
}

export default async function* (events) {
  const names = [];
  const finished = [[]];
  for await (const { type, data } of events) {
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const children = finished.splice(data.nesting + 1).flat();
    const path = [...names.slice(0, data.nesting), data.name];
    const { type: kind, error } = data.details;
    const isSkipped = Boolean(data.skip || data.todo);
    (finished[data.nesting] ??= []).push({ path, children, error, isSkipped, isSuite: kind === "suite" });
  }
  const tests = finished[0].flatMap(withoutSubtests);
  const paths = [...new Set(tests.map(({ path }) => path.join("${INSIDE}")))];
  if (tests.length > 0) yield "\n" + JSON.stringify(wanted ? answerFor(tests) : { tests: paths }) + "\n";
}
`;

/**
 * Finds calls of `test` and `it`, and their titles if those are plain strings. A computed title is
 * known only when the file runs.
 */
const TEST =
  /(?<![\w.$])(?:test|it)(?:\.(?:skip|todo|only))?\(\s*(?:(["'`])((?:(?!\1)[^\\$\n])*)\1\s*[,)])?/g;
const RELATIVE_IMPORT = /\b(?:from|import|require)[ (]*["'](\.\.?\/[^"'\n]+)["']/g;

function guessIn(file: string, bytes: Uint8Array): { hasTests: boolean; titles: string[] } {
  const text = replaceComments(file, roughText(bytes), () => "");
  const calls = [...text.matchAll(TEST)];
  if (calls.length > 0 && !text.includes("node:test")) {
    throw new Error(
      `unit/${file}: the judge runs only node:test; import test, describe and it from "node:test"`,
    );
  }
  return {
    hasTests: calls.length > 0,
    titles: distinct(calls.flatMap(([, , title]) => title ?? [])),
  };
}

/**
 * Changes a test file's `.js` extension to `.mjs` or `.cjs`. Otherwise the student's package.json
 * would decide whether Node reads the test as a module.
 */
function withFixedType(file: string, bytes: Uint8Array): string {
  const isModule = /^\s*import\b(?!\s*\()/m.test(roughText(bytes));
  return file.replace(/\.js$/i, isModule ? ".mjs" : ".cjs");
}

/**
 * Finds which of the solution's files the tests import, and where to put the tests. If they import
 * `../stack.js`, they go in `unit/`. If they import `./stack.js`, they go beside the solution.
 */
function importedFiles({ sources, resources }: UnitTests): { imported: string[]; folder: string } {
  const targets = [...sources].flatMap(([file, bytes]) =>
    [...roughText(bytes).matchAll(RELATIVE_IMPORT)].map(([, target = ""]) =>
      path.posix.join(folderOf(file), target),
    ),
  );
  const named = targets.map((target) =>
    path.posix.extname(target) === "" ? `${target}.js` : target,
  );
  const others = distinct(named).filter((file) => !sources.has(file) && !resources.has(file));
  const folder = others.some((file) => file.startsWith("../")) ? "unit/" : "";
  return {
    folder,
    imported: others
      .map((file) => path.posix.join(folder, file))
      .filter((file) => !file.startsWith("../")),
  };
}

export const nodeTests: ScriptFramework = {
  name: "node:test",
  claims: (file) => /\.[cm]?js$/i.test(file),
  guessTests: (sources) =>
    [...sources].flatMap(([file, bytes]) => {
      const { hasTests, titles } = guessIn(file, bytes);
      return (hasTests && titles.length === 0 ? [WHOLE_FILE] : titles).map((title) =>
        fullName(file, title),
      );
    }),

  async suiteFor(built, unitTests, { runner }) {
    const { imported, folder } = importedFiles(unitTests);
    const subfolder = placeImports(built, imported);
    const cwd = path.join(built.scratch, subfolder);
    writeFiles(cwd, [[REPORTER_FILE, REPORTER]]);
    writeFiles(path.join(cwd, folder), [...unitTests.resources, ...unitTests.sources]);
    const { interpreter, overheadMegabytes } = built;
    const place = { folder: built.scratch, subfolder, overheadMegabytes, purpose: "test" } as const;
    const files: TestFile[] = [];
    for (const [name, bytes] of unitTests.sources) {
      const { hasTests, titles } = guessIn(name, bytes);
      if (!hasTests) continue;
      const file = `./${folder}${withFixedType(name, bytes)}`;
      writeFiles(cwd, [[file, bytes]]);
      const syntax = await runTool(runner, {
        ...place,
        command: [...interpreter, "--check", file],
      });
      if (syntax.status !== 0) {
        throw new ProblemError(
          `unit/${name} is not valid JavaScript: ${syntax.stderr.split("\n    at ")[0]}`,
        );
      }
      const launch = (test?: string): Launch => {
        const only =
          test === undefined
            ? []
            : [`--test-name-pattern=^${escapePattern(test.split(INSIDE).at(-1) ?? "")}$`];
        const command = [...interpreter, `--test-reporter=${REPORTER_FILE}`, ...only, file];
        return { ...place, command, environment: { [WANTED_VARIABLE]: test ?? "" } };
      };
      files.push({ name, guessed: titles.length > 0 ? titles : [WHOLE_FILE], launch });
    }
    return new ScriptSuite(built.ran, files, unitTests, runner);
  },
};
