/** Running all the tests on one solution, without waiting out every one that it hangs on. */
import pLimit from "p-limit";
import type { Limits, Runner } from "../running/runner.js";
import type { Launch } from "../running/runner.js";
import type { Checker } from "../model/checkers.js";
import type { Test } from "../model/problem.js";
import { runTest, type TestRun } from "./test-run.js";

/** After this many time-outs, a solution is taken to hang rather than to be slow. */
const HANGS_AWAITED = 2;
/** It then gets this many times its slowest finished run, and at least this share of the limit. */
const SLACK = 4;
const LEAST_SHARE = 0.25;

/** The limits for the next test; none if it has only ever hung. */
export function patience(limits: Limits, past: readonly TestRun[]): Limits | undefined {
  const finished = past.filter(({ verdict }) => verdict !== "time-limit");
  if (past.length - finished.length < HANGS_AWAITED) return limits;
  if (finished.length === 0) return undefined;
  const slowest = Math.max(...finished.map(({ run }) => run.ms)) / 1000;
  const seconds = Math.max(SLACK * slowest, LEAST_SHARE * limits.seconds);
  return seconds < limits.seconds ? { ...limits, seconds } : limits;
}

/** A testRun for each test, or undefined where it was not run or not waited for. */
export async function runSuite(
  runner: Runner,
  solution: Launch,
  checker: Checker,
  tests: readonly Test[],
): Promise<(TestRun | undefined)[]> {
  const past: TestRun[] = [];
  async function attempt(test: Test): Promise<TestRun | undefined> {
    const limits = patience(runner.limits, past);
    if (!limits) return undefined;
    const testRun = await runTest(runner, solution, checker, test, limits);
    if (testRun.verdict === "time-limit" && limits !== runner.limits) return undefined;
    past.push(testRun);
    return testRun;
  }
  // The opening ends before the rest begin, so that what is skipped does not depend on the cores.
  const opening = await Promise.all(tests.slice(0, HANGS_AWAITED).map(attempt));
  return [...opening, ...(await pLimit(runner.jobs).map(tests.slice(HANGS_AWAITED), attempt))];
}
