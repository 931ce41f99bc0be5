import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { test } from "vitest";
import { EXAMPLES, judge, scratch } from "../../../apps/judge/src/judge.test-support.js";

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

/** One small test in place of the built-in ones, for what is not about the output. */
export const oneTest = () => ["--tests", path.join(EXAMPLES, "scripts")];

/** A busy machine must not turn a right answer into a time-out. */
export const PATIENT = ["--time-limit", "60", "--shrink-time", "600"];

export function check(...args) {
  const { status, stdout, stderr } = judge(["check", "--json", ...PATIENT, ...args]);
  if (status === 2) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}

/** The result and the status, also where the job could not be done. */
export function checkIn(options, ...args) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = judge(["check", "--json", ...args], "", { ...options, env });
  return { status, stderr, ...JSON.parse(stdout) };
}

/** Tests for a program that prints its input, one for each word. */
export const echoTests = (...words) => [
  "--tests",
  folderOf(
    Object.fromEntries(
      words.flatMap((word, at) => ["in", "out"].map((side) => [`${at + 1}.${side}`, `${word}\n`])),
    ),
  ),
];

export const messages = ({ findings }) =>
  findings.map(({ severity, message }) => `${severity}: ${message}`);
