import type { Limits, Run, Runner } from "../running/runner.js";
import type { Launch } from "../running/runner.js";
import type { Checker } from "../model/checkers.js";
import type { Difference, Verdict } from "../model/result.js";
import type { Test } from "../model/problem.js";

/** One run of a solution on one test. */
export interface TestRun {
  readonly test: Test;
  readonly run: Run;
  readonly verdict: Verdict;
  readonly ending: string | null;
  readonly difference: Difference | undefined;
}

const OUT_OF_MEMORY =
  /java\.lang\.OutOfMemoryError|JavaScript heap out of memory|^MemoryError|std::bad_alloc/m;

function endingOf(run: Run, limits: Limits): [Verdict, string] | undefined {
  const crashed = run.status !== 0;
  if (run.limit === "time")
    return ["time-limit", `was still running after ${limits.seconds} s (--time-limit)`];
  if (run.limit === "output")
    return ["output-limit", `printed more than ${limits.outputMegabytes} MiB (--output-limit)`];
  if (run.limit === "memory" || (crashed && OUT_OF_MEMORY.test(run.stderr))) {
    return ["memory-limit", `used more than ${limits.memoryMegabytes} MiB (--memory-limit)`];
  }
  if (!crashed) return undefined;
  return [
    "runtime-error",
    typeof run.status === "number"
      ? `ended with exit status ${run.status}`
      : `was ended by ${run.status}`,
  ];
}

export async function runTest(
  runner: Runner,
  solution: Launch,
  checker: Checker,
  test: Test,
  limits = runner.limits,
): Promise<TestRun> {
  const run = await runner.run(solution, test.input, limits);
  const difference = checker(test.expected, run.stdout);
  const [verdict, ending] = endingOf(run, limits) ?? [
    difference ? "wrong-answer" : "accepted",
    null,
  ];
  return { test, run, verdict, ending, difference };
}
