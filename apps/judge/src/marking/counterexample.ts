import { withoutAdvice } from "../languages/driver.js";
import { linesOf } from "../model/lines.js";
import type { Problem } from "../model/problem.js";
import type { CheckResult, Counterexample } from "../model/result.js";
import { basicFault, brokenRules, causeOfFailure, hitLimit } from "./blame.js";
import { shrinkFailure } from "./shrink-failure.js";
import type { TestContext, TestRun } from "./test-run.js";

/** A solution's output is kept up to this many characters more than was expected. */
const SURPLUS_KEPT = 4096;

export async function explainFailures(
  problem: Problem,
  testing: TestContext,
  runs: readonly TestRun[],
  shrinkSeconds: number,
): Promise<Pick<CheckResult, "counterexample" | "brokenRules">> {
  const failures = runs.filter(({ verdict }) => verdict !== "accepted");
  const [first] = failures;
  if (!first) return { counterexample: null, brokenRules: [] };
  const counterexample = await findCounterexample(problem, testing, first, shrinkSeconds);
  const fault = basicFault(runs);
  if (fault === undefined) {
    return { counterexample, brokenRules: await brokenRules(problem, failures) };
  }
  return {
    counterexample: { ...counterexample, rule: fault, reasoning: [] },
    brokenRules: [fault],
  };
}

async function findCounterexample(
  problem: Problem,
  testing: TestContext,
  failed: TestRun,
  shrinkSeconds: number,
): Promise<Counterexample> {
  const { failure, minimal } = await shrinkFailure(problem, testing, failed, shrinkSeconds);
  const { test, run, verdict, ending, difference = null } = failure;
  // What a stopped solution had yet to print says nothing about which rule it broke.
  const cause =
    hitLimit(failure) && !difference ? undefined : await causeOfFailure(problem, failure);
  return {
    test: test.name,
    verdict,
    input: test.input,
    expected: test.expected,
    actual: run.stdout.slice(0, test.expected.length + SURPLUS_KEPT),
    stderr: withoutAdvice(run.stderr),
    ending,
    difference: difference && {
      ...difference,
      actual: difference.actual?.slice(0, SURPLUS_KEPT) ?? null,
    },
    inputLine: cause?.inputLine ?? null,
    rule: cause?.rule ?? null,
    reasoning: cause ? [...cause.details, ...linesOf(cause.picture ?? "")] : [],
    minimal,
  };
}
