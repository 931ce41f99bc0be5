/** Findings that come from running a solution, beside the tests' own verdicts. */
import { quote } from "@games/core/text";
import { adviceIn, showsCaughtException } from "../languages/driver.js";
import type { Prepared, Program } from "../languages/language.js";
import type { Controller, Problem, Test } from "../model/problem.js";
import { error, uploadWarning, warning, type Finding } from "../model/result.js";
import { explainDenials, explainSomeDenial } from "../running/sandbox/denials.js";
import { bestBy } from "../support/collections.js";
import { linesOf } from "../support/lines.js";
import { runTest, type TestContext, type TestRun } from "./test-run.js";

/**
 * The student's own Main is tried on the first test that passed, and on this many more: the longest
 * ones that are shorter than `SHORT_INPUT`.
 */
const LONG_TESTS_FOR_MAIN = 2;
const SHORT_INPUT = 5000;
const LINE_SHOWN = 120;

/**
 * For a secret test, gives students the message `forStudent` instead. Anything that a program
 * prints on that test could reveal it, by accident or on purpose.
 */
const hiddenIfSecret = (test: Test, finding: Finding, forStudent: string): Finding =>
  test.isSecret ? { ...finding, forStudent } : finding;

function describeMainFault({ test, run, ending, difference }: TestRun): string {
  const show = (line: string | null | undefined): string =>
    line == null ? "nothing" : `"${line.slice(0, LINE_SHOWN)}"`;
  if (ending !== null) {
    const [complaint] = linesOf(run.stderr.trim());
    return `${ending} on the test ${test.name}${complaint ? `, saying ${show(complaint)}` : ""}`;
  }
  if (run.stdout.trim() === "") return "reads or prints nothing";
  return `prints ${show(difference?.actual)} where ${show(difference?.expected)} is expected, on the test ${test.name}`;
}

/**
 * Runs the student's own Main on a few tests that the controller passed. The classes are right on
 * those tests, so any failure is in Main.
 */
async function adviseOnMain(
  testing: TestContext,
  main: Program,
  runs: readonly TestRun[],
): Promise<Finding[]> {
  const passed = runs.filter(({ verdict }) => verdict === "accepted").map(({ test }) => test);
  const longest = passed
    .slice(1)
    .filter(({ input }) => input.length < SHORT_INPUT)
    .sort((a, b) => b.input.length - a.input.length);
  for (const test of [...passed.slice(0, 1), ...longest.slice(0, LONG_TESTS_FOR_MAIN)]) {
    const run = await runTest({ ...testing, program: main }, test);
    if (run.verdict === "accepted") continue;
    const say = (fault: string): string =>
      `${main.ran.entry} ${fault}; that costs nothing, since the tests call the controller, and --through main shows more`;
    return [
      hiddenIfSecret(
        test,
        warning(say(describeMainFault(run))),
        say(`fails the test ${test.name}`),
      ),
    ];
  }
  return [];
}

function adviseOnStderr(runs: readonly TestRun[]): Finding[] {
  const noisy = runs.find(({ verdict, run }) => verdict === "accepted" && run.stderr.trim() !== "");
  if (!noisy) return [];
  return [
    uploadWarning(
      `the solution writes to stderr on the test ${quote(noisy.test.name)}, and the online judge fails a test for that; remove what prints there`,
    ),
  ];
}

/**
 * Explains what the sandbox refused, for one test only. A failed test is preferred, and then one
 * that is not secret.
 */
export function adviseOnDenials(runs: readonly TestRun[]): Finding[] {
  const denied = runs.filter(({ run }) => run.denials.length > 0);
  const [shown] = bestBy(
    denied,
    ({ verdict }) => verdict !== "accepted",
    ({ test }) => !test.isSecret,
  );
  if (!shown) return [];
  const { run, test } = shown;
  const subject = `the solution, on the test ${test.name},`;
  return explainDenials(run, subject).map((finding) =>
    hiddenIfSecret(test, finding, explainSomeDenial(subject)),
  );
}

export async function adviseOnRuns(
  { controller }: Problem,
  testing: TestContext,
  { findings, ownMain }: Prepared,
  runs: readonly TestRun[],
): Promise<Finding[]> {
  if (!controller || testing.program.ran.through === "main") return adviseOnStderr(runs);
  const onMain = ownMain ? await adviseOnMain(testing, ownMain, runs) : [];
  return [...adviseOnController(runs, controller, findings), ...onMain];
}

/** What the grader's driver saw the controller do. */
function adviseOnController(
  runs: readonly TestRun[],
  { throwing }: Controller,
  known: readonly Finding[],
): Finding[] {
  const advice = runs.flatMap(({ test, run }) =>
    adviceIn(run.stderr).map((finding) => hiddenIfSecret(test, finding, "")),
  );
  const byMessage = new Map<string, Finding>();
  for (const finding of advice) {
    const isPublic = finding.forStudent === undefined;
    if (isPublic || !byMessage.has(finding.message)) byMessage.set(finding.message, finding);
  }
  const findings = [...byMessage.values()];
  const catches = runs.some(({ run }) => showsCaughtException(run.stdout));
  if (throwing && catches && !known.some(({ quotedRule }) => quotedRule === throwing.rule)) {
    findings.push(
      error(
        `the controller answers with a broken rule's message, and does not throw it. ${throwing.rule}`,
      ),
    );
  }
  return findings;
}
