import type { Program } from "../languages/language.js";
import type { Test } from "../model/problem.js";
import type { Checker, Difference, Verdict } from "../model/result.js";
import type { Run } from "../running/launch.js";
import { limitOf } from "../running/limits.js";
import type { Runner } from "../running/runner.js";

/** One run of a solution on one test. */
export interface TestRun {
  readonly test: Test;
  readonly run: Run;
  readonly verdict: Verdict;
  readonly ending: string | null;
  readonly difference: Difference | undefined;
}

/** A solution, and what it is tested with. */
export interface TestContext {
  readonly runner: Runner;
  readonly checker: Checker;
  readonly program: Program;
}

export function assessRun(
  { runner, checker, program }: TestContext,
  test: Test,
  run: Run,
): TestRun {
  const limit = limitOf(run, runner.limits);
  if (limit) {
    const { verdict, ending } = limit;
    // How far a stopped program had got is a matter of timing, and no report may depend on that.
    const stdout = verdict === "output-limit" ? run.stdout : "";
    const difference = stdout === "" ? undefined : checker(test.expected, stdout);
    return { test, run: { ...run, stdout, stderr: "" }, verdict, ending, difference };
  }
  const difference = checker(test.expected, run.stdout);
  const hasExited = typeof run.status === "number";
  const isForgiven = program.ignoresExitStatus && hasExited && run.stderr === "";
  if (run.status === 0 || isForgiven) {
    return {
      test,
      run,
      verdict: difference ? "wrong-answer" : "accepted",
      ending: null,
      difference,
    };
  }
  const ending = hasExited ? `ended with exit status ${run.status}` : `was ended by ${run.status}`;
  return { test, run, verdict: "runtime-error", ending, difference };
}

/** Undefined where the program has no warm process, or that gave no answer. */
export async function runWarm(testing: TestContext, test: Test): Promise<TestRun | undefined> {
  const run = await testing.program.runWarm?.(test.input);
  return run && assessRun(testing, test, run);
}

export async function runFresh(
  testing: TestContext,
  test: Test,
  signal?: AbortSignal,
): Promise<TestRun> {
  const run = await testing.runner.run(testing.program, test.input, { signal });
  return assessRun(testing, test, run);
}

export async function runTest(testing: TestContext, test: Test): Promise<TestRun> {
  const warm = await runWarm(testing, test);
  return warm?.verdict === "accepted" ? warm : runFresh(testing, test);
}
