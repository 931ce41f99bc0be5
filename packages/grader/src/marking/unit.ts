/** Running a problem's unit tests on one solution, in any language. */
import type { UnitOutcome, UnitSuite } from "../languages/language.js";
import type { TestResult } from "../model/result.js";
import { ProblemError } from "../support/errors.js";
import type { GradingContext } from "./grading-context.js";
import { inOrder } from "./in-order.js";

export interface UnitMarks {
  /** The tests that count. */
  readonly scored: readonly string[];
  /** None if the tests could not be built with the solution. */
  readonly results: readonly TestResult[];
}

/**
 * Turns a unit test's outcome into a result. A test that was skipped, aborted or only partly run
 * counts as a wrong answer, because it has not shown that the solution is right.
 */
function resultOf(
  name: string,
  { verdict, message, passes }: UnitOutcome,
  leastPasses: number,
): TestResult {
  if (verdict === "disabled") {
    return {
      name,
      verdict: "wrong-answer",
      message: "it is skipped for this solution, and not for a right one",
    };
  }
  if (verdict === "aborted") {
    return {
      name,
      verdict: "wrong-answer",
      message: `an assumption of the test does not hold: ${message}`,
    };
  }
  if (verdict === "accepted" && passes < leastPasses) {
    return {
      name,
      verdict: "wrong-answer",
      message: `only ${passes} of its ${leastPasses} cases ran to their end`,
    };
  }
  return { name, verdict, ...(message !== undefined && { message }) };
}

/**
 * Runs every unit test with the full time limit. The tests check different things, so one that
 * hangs does not mean that the next will.
 */
export async function runUnitTests(
  { unitTests, references, runner }: GradingContext,
  suite: UnitSuite | undefined,
  onTested: (total: number) => void,
): Promise<UnitMarks> {
  if (!unitTests) return { scored: [], results: [] };
  const ofReference = await references?.scoredUnitTests();
  const names = ofReference
    ? [...ofReference.keys()]
    : ((await suite?.list()) ?? unitTests.guessedNames);
  if (!suite) return { scored: names, results: [] };
  const results: TestResult[] = [];
  const outcomes = inOrder(names, 2 * runner.jobs, async (name) => ({
    name,
    outcome: await suite.run(name),
  }));
  for await (const { name, outcome } of outcomes) {
    // Without a reference to say otherwise, a disabled test is one that its author switched off.
    const isOff = outcome.verdict === "disabled" && !ofReference;
    if (!isOff) results.push(resultOf(name, outcome, ofReference?.get(name) ?? 0));
    onTested(names.length);
  }
  if (results.length === 0) throw new ProblemError("unit/: every test is skipped");
  return { scored: results.map(({ name }) => name), results };
}
