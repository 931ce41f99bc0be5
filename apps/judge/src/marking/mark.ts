import type { Problem } from "../model/problem.js";
import type { Runner } from "../running/runner.js";
import { withScratch } from "../running/scratch.js";
import { prepare } from "../languages/index.js";
import type { Launch } from "../running/launch.js";
import type { Submission } from "../languages/language.js";
import type { Checker } from "../model/checkers.js";
import { basicFault, brokenRules } from "./blame.js";
import { findCounterexample } from "./counterexample.js";
import { untested, type CheckResult, type Finding } from "../model/result.js";
import { runSuite } from "./suite.js";
import type { Test } from "../model/problem.js";

/** All that stays the same from one submission to the next. */
export interface GradingContext {
  readonly problem: Problem;
  readonly tests: readonly Test[];
  readonly checker: Checker;
  readonly runner: Runner;
  readonly shrinkSeconds: number;
}

async function runTests(
  context: GradingContext,
  solution: Launch,
  findings: readonly Finding[],
): Promise<CheckResult> {
  const { problem, tests, checker, runner } = context;
  const testing = { runner, checker, program: solution };
  const testRuns = await runSuite(testing, tests);
  const fault = basicFault(testRuns);
  const failures = testRuns.filter(({ verdict }) => verdict !== "accepted");
  const [first] = failures;
  const counterexample =
    first && (await findCounterexample(problem, testing, first, context.shrinkSeconds));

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
    tests: tests.map(({ name }, at) => ({ name, verdict: testRuns[at]?.verdict ?? "skipped" })),
    findings,
    ...(counterexample && fault
      ? { counterexample: { ...counterexample, rule: fault, reasoning: [] }, brokenRules: [fault] }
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
