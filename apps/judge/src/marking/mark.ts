import type { Problem } from "../model/problem.js";
import type { Runner } from "../running/runner.js";
import { withScratch } from "../running/scratch.js";
import { prepare } from "../languages/index.js";
import type { Launch } from "../running/runner.js";
import type { Submission } from "../languages/language.js";
import type { Checker } from "../model/checkers.js";
import { causeOfFailure, findCounterexample } from "./counterexample.js";
import { untested, type CheckResult, type Finding } from "../model/result.js";
import { runSuite } from "./suite.js";
import type { Test } from "../model/problem.js";
import { runTest, type TestRun } from "./test-run.js";

/** All that stays the same from one submission to the next. */
export interface GradingContext {
  readonly problem: Problem;
  readonly tests: readonly Test[];
  readonly checker: Checker;
  readonly runner: Runner;
  readonly shrinkSeconds: number;
}

const NO_START = "A solution starts without crashing";

/** Such a solution broke no rule of the exercise: a file is missing, or its command is wrong. */
const neverStarts = (testRuns: readonly TestRun[]): boolean =>
  testRuns.length > 1 &&
  testRuns.every(({ verdict, run }) => verdict === "runtime-error" && run.stdout === "");

/** One rule for each kind of line that went wrong: that of the simplest test to show it. */
async function brokenRules(problem: Problem, failures: readonly TestRun[]): Promise<string[]> {
  const rules = new Map<string, string>();
  for (const failure of failures) {
    const cause = failure.verdict.endsWith("-limit")
      ? {
          topic: failure.verdict,
          rule: `A solution keeps within the ${failure.verdict.replace("-", " ")}`,
        }
      : await causeOfFailure(problem, failure);
    const { topic, rule } = cause ?? {
      topic: failure.test.name,
      rule: `The test ${failure.test.name}`,
    };
    if (!rules.has(topic)) rules.set(topic, rule);
  }
  return [...rules.values()];
}

async function runTests(
  context: GradingContext,
  solution: Launch,
  findings: readonly Finding[],
): Promise<CheckResult> {
  const { problem, tests, checker, runner } = context;
  const outcomes = await runSuite(runner, solution, checker, tests);
  const testRuns = outcomes.filter((testRun) => testRun !== undefined);

  const failures = testRuns.filter(({ verdict }) => verdict !== "accepted");
  const [first] = failures;
  // Time spent waiting for a core behind other submissions does not count.
  let spentMs = 0;
  const counterexample =
    first &&
    (await findCounterexample(problem, first, {
      width: runner.jobs,
      isOutOfTime: () => spentMs / runner.jobs >= context.shrinkSeconds * 1000,
      async attempt(test) {
        const testRun = await runTest(runner, solution, checker, test);
        spentMs += testRun.run.ms;
        return testRun;
      },
    }));

  const scored = tests.some(({ sample }) => !sample)
    ? tests.filter(({ sample }) => !sample)
    : tests;
  const passed = testRuns.filter(
    ({ test, verdict }) => verdict === "accepted" && scored.includes(test),
  );
  return {
    verdict:
      first?.verdict ??
      (findings.some(({ severity }) => severity === "error") ? "structure-error" : "accepted"),
    score: Math.floor((100 * passed.length) / scored.length),
    tests: tests.map(({ name }, at) => ({ name, verdict: outcomes[at]?.verdict ?? "skipped" })),
    findings,
    ...(counterexample && neverStarts(testRuns)
      ? {
          counterexample: { ...counterexample, rule: NO_START, reasoning: [] },
          brokenRules: [NO_START],
        }
      : {
          counterexample: counterexample ?? null,
          brokenRules: await brokenRules(problem, failures),
        }),
  };
}

/** Builds a submission in a scratch folder, tests it, and shrinks its first failure. */
export function mark(context: GradingContext, submission: Submission): Promise<CheckResult> {
  return withScratch(async (scratch) => {
    const prepared = await prepare(submission, {
      scratch,
      runner: context.runner,
      structure: context.problem.structure,
    });
    if ("verdict" in prepared) return untested(prepared.verdict, prepared.findings);
    return runTests(context, prepared.solution, prepared.findings);
  });
}
