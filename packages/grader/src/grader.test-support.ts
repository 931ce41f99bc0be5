import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { afterEach, beforeEach, onTestFinished, test, vi } from "vitest";
import { gradeClass } from "./class/grade-class.js";
import { createGrader } from "./grader/grader.js";
import { openProblem } from "./problem-files/load.js";
import { mainFault } from "./reports/text.js";

// No test may read or write the marks that this user's own runs have remembered.
beforeEach(() => {
  process.env.GAMES_HOME = scratch();
});
afterEach(() => void vi.unstubAllEnvs());

export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "judge test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const onPosix = test.skipIf(process.platform === "win32");

/** Skips, with a message, where the program is missing. CI has all but .NET, so there it never does. */
export function testWith(program, ...args) {
  const maySkip = !process.env.CI || program === "dotnet";
  const missing = maySkip && spawnSync(program, args).status !== 0;
  if (missing) console.warn(`${program} does not run here, so the tests that need it are skipped`);
  return test.skipIf(missing);
}

/** An example's files, with each [from, to] replaced wherever it stands. */
export function example(name, ...edits) {
  const folder = path.join(EXAMPLES, name);
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /\.\w+$/.test(file))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(path.join(folder, file), "utf8")]);
  for (const [from, to] of edits) {
    const edited = files.filter(([, text]) => text.replaceAll(from, to) !== text);
    if (edited.length === 0) throw new Error(`${name} has no ${from}`);
    for (const file of edited) file[1] = file[1].replaceAll(from, to);
  }
  return Object.fromEntries(files);
}

export const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => change(name, text)));

export const zipBytes = (files) =>
  Buffer.from(
    zipSync(
      mapFiles(files, (name, content) => [
        name,
        Array.isArray(content) ? content : Buffer.from(content),
      ]),
    ),
  );

export function folderOf(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Every file below a folder with its bytes as text, or undefined if there is no such folder. */
export function snapshotOf(folder) {
  if (!existsSync(folder)) return undefined;
  const names = readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(path.join(folder, name), "latin1")]),
  );
}

export const fileOf = (name, content) => path.join(folderOf({ [name]: content }), name);

/** One small test of the monsters exam, for what is not about the output. */
export const ONE_TEST = path.join(EXAMPLES, "scripts");

/** A folder of tests for a program that prints its input, one for each word. */
export const echoTests = (...words) =>
  folderOf(
    Object.fromEntries(
      words.flatMap((word, at) => ["in", "out"].map((side) => [`${at + 1}.${side}`, `${word}\n`])),
    ),
  );

/** It is closed when the test ends. A busy machine must not turn a right answer into a time-out. */
export async function graderOf({ problem = { id: "test", tests: () => [] }, ...options }) {
  const opened = typeof problem === "string" ? await openProblem(problem, options) : problem;
  const grader = await createGrader({
    timeLimit: 60,
    shrinkTime: 600,
    ...options,
    problem: opened,
  });
  onTestFinished(() => grader.close());
  return grader;
}

/** The result, with its main fault, also where there is no mark. */
export async function markOf(source, options) {
  const grader = await graderOf(options);
  const result = await grader.mark(source, { forStudent: options.forStudent ?? false });
  await grader.close();
  return { ...result, fault: mainFault(result) };
}

export async function check(source, options) {
  const result = await markOf(source, options);
  if (result.verdict === "judge-error") throw new Error(result.fault);
  return result;
}

/** Each student's score and verdict, by name. */
export async function gradeAll(folder, options) {
  const { results } = await gradeClass(await graderOf(options), folder, options);
  return Object.fromEntries(
    results.students.map(({ student, score, verdict }) => [student, `${score} ${verdict}`]),
  );
}

export const messages = ({ findings }) =>
  findings.map(({ severity, message }) => `${severity}: ${message}`);

/** Changes the current folder until the test ends. */
export function moveTo(folder) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}
