/** Running all the tests on one solution. Every test is run, also for a solution that hangs. */
import { itemAt } from "@games/core";
import type { Test } from "../model/problem.js";
import { groupBy } from "../support/collections.js";
import { inOrder } from "./in-order.js";
import type { Patience } from "./patience.js";
import { assessRun, runFresh, runWarm, type TestContext, type TestRun } from "./test-run.js";

/** More tests are queued than can run, so that no core waits for the slowest of them. */
const QUEUED_FOR_EACH_JOB = 2;

/**
 * The order in which to run the tests: the largest scored test, then the other scored tests from
 * small to large, then the unscored ones.
 *
 * The largest goes first, so that a shortened time limit (see `Patience`) allows for how slow the
 * solution can be. The rest go from small to large, so that a slow solution finishes the small
 * tests before its limit is shortened.
 */
function runningOrder(tests: readonly Test[], isScored: (test: Test) => boolean): Test[] {
  const bySize = tests.toSorted((a, b) => a.input.length - b.input.length);
  const scored = bySize.filter(isScored);
  return [...scored.slice(-1), ...scored.slice(0, -1), ...bySize.filter((test) => !isScored(test))];
}

/**
 * Corrects a run for the time limit that applies now. Tests run in parallel, so the limit may have
 * changed since this one started, and the verdict must not depend on that timing.
 */
async function underDueLimit(testing: TestContext, done: TestRun): Promise<TestRun> {
  const { test, run, verdict } = done;
  const due = testing.patience?.seconds() ?? testing.runner.limits.seconds;
  if (verdict === "time-limit" && run.allowedSeconds < due) return runFresh(testing, test);
  if (verdict !== "time-limit" && run.cpuSeconds <= due) return done;
  return assessRun(testing, test, { ...run, limit: run.limit ?? "time" });
}

/**
 * Checks failures from the warm process in a fresh process. Repeating all of them would be slow, so
 * one failure of each kind is repeated. If any of those behaves differently, all are repeated.
 */
async function withFailuresConfirmed(
  testing: TestContext,
  runs: readonly TestRun[],
): Promise<TestRun[]> {
  const fresh = new Map<TestRun, TestRun>();
  async function differsWhenFresh(warm: TestRun): Promise<boolean> {
    const again = fresh.get(warm) ?? (await runFresh(testing, warm.test));
    fresh.set(warm, again);
    return again.verdict !== warm.verdict || again.run.stdout !== warm.run.stdout;
  }
  const failures = runs.filter(({ isWarm, verdict }) => isWarm && verdict !== "accepted");
  // A crash's kind is the type of its exception.
  const kinds = groupBy(
    failures,
    ({ verdict, run }) => `${verdict} ${run.stderr.split(":", 1)[0]}`,
  );
  const firsts = [...kinds.values()].map((same) => itemAt(same, 0));
  const differences = await Promise.all(firsts.map(differsWhenFresh));
  if (differences.includes(true)) await Promise.all(failures.map(differsWhenFresh));
  return runs.map((run) => fresh.get(run) ?? run);
}

interface Suite {
  readonly tests: readonly Test[];
  readonly isScored: (test: Test) => boolean;
  /** Whether a solution that has hung twice gets a shorter time limit for the other tests. */
  readonly mayCutShort: boolean;
}

/** A run for each test, in the tests' own order. */
export async function runSuite(
  { patience, ...solution }: TestContext & { readonly patience: Patience },
  { tests, isScored, mayCutShort }: Suite,
  onTested: () => void,
): Promise<TestRun[]> {
  const testing = mayCutShort ? { ...solution, patience } : solution;
  const runs: TestRun[] = [];
  const attempts = inOrder(
    runningOrder(tests, isScored),
    QUEUED_FOR_EACH_JOB * testing.runner.jobs,
    async (test, signal) => (await runWarm(testing, test)) ?? runFresh(testing, test, signal),
  );
  for await (const attempt of attempts) {
    const run = await underDueLimit(testing, attempt);
    if (isScored(run.test)) patience.note(run);
    runs.push(run);
    onTested();
  }
  const places = new Map(tests.map((test, at) => [test, at]));
  runs.sort((a, b) => (places.get(a.test) ?? 0) - (places.get(b.test) ?? 0));
  return withFailuresConfirmed(testing, runs);
}
