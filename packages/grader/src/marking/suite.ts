/** Running all the tests on one solution, without waiting out every one that it hangs on. */
import type { Test } from "../model/problem.js";
import { inOrder } from "./in-order.js";
import { assessRun, runWarm, type TestContext, type TestRun } from "./test-run.js";

/** A solution is taken to hang when it times out on this many tests at the start, or in a row. */
const HANGS_AT_START = 2;
const HANGS_IN_A_ROW = 5;
/** More tests are queued than can run, so that no core waits for the slowest of them. */
const QUEUED_FOR_EACH_JOB = 2;

function keepsHanging(runs: readonly TestRun[]): boolean {
  const lastToEnd = runs.findLastIndex(({ verdict }) => verdict !== "time-limit");
  if (lastToEnd === -1) return runs.length >= HANGS_AT_START;
  const hangsSince = runs.length - 1 - lastToEnd;
  return hangsSince >= HANGS_IN_A_ROW;
}

/** A run for each test, up to where the rest are skipped. */
export async function runSuite(
  testing: TestContext,
  tests: readonly Test[],
  onTested: () => void = () => undefined,
): Promise<TestRun[]> {
  const { runner, program } = testing;
  const runs: TestRun[] = [];
  // The first tests go by themselves, so that a solution that always hangs never takes every core.
  for (const batch of [tests.slice(0, HANGS_AT_START), tests.slice(HANGS_AT_START)]) {
    const attempts = inOrder(batch, QUEUED_FOR_EACH_JOB * runner.jobs, async (test, signal) => {
      const warm = await runWarm(testing, test);
      const first =
        warm?.verdict === "accepted"
          ? warm.run
          : await runner.attempt(program, test.input, { signal });
      return { test, first };
    });
    for await (const { test, first } of attempts) {
      const run = await runner.confirm(first, program, test.input);
      runs.push(assessRun(testing, test, run));
      onTested();
      if (keepsHanging(runs)) return runs;
    }
  }
  return runs;
}
