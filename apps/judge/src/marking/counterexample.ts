import { linesOf, scriptOf } from "../model/lines.js";
import type { Cause, Place, Problem, Test } from "../model/problem.js";
import type { Counterexample, Difference } from "../model/result.js";
import { shrink, type Shrinking } from "./shrink.js";
import type { TestRun } from "./test-run.js";

/** A solution's output is kept up to this many characters more than was expected. */
const SURPLUS_KEPT = 4096;

const SURPLUS = {
  topic: "surplus line",
  rule: "Nothing is printed between one answer and the next, not even an empty line",
  details: [],
};

function placeOf(difference: Difference | undefined): Place {
  if (!difference) return { line: Infinity, column: 0 };
  const { line, expected, actual } = difference;
  // Output that stops at a prompt is right so far, though the checker may have trimmed it.
  if (actual && expected?.startsWith(actual)) return { line: line - 1, column: expected.length };
  let column = 0;
  while (column < (expected?.length ?? 0) && expected?.[column] === actual?.[column]) column++;
  return { line: line - 1, column };
}

/** The expected line is there, but after one that should not be. */
function hasSurplusLine({ test, run, difference }: TestRun): boolean {
  if (!difference?.expected) return false;
  const [wanted, given] = [test.expected, run.stdout].map((text) => linesOf(text.trimEnd()));
  return (
    given?.[difference.line]?.trimEnd() === difference.expected.trimEnd() &&
    given.length > (wanted?.length ?? 0)
  );
}

/** Why the reference prints the first thing that the solution got wrong. */
export async function causeOfFailure(
  problem: Problem,
  testRun: TestRun,
): Promise<Cause | undefined> {
  const { test, difference } = testRun;
  const cause = await problem.explainer?.causeAt(test, placeOf(difference));
  if (!cause) return undefined;
  if (hasSurplusLine(testRun)) return { ...SURPLUS, inputLine: cause.inputLine };
  // A case's focus reads a wrong answer, and a solution that was stopped gave none.
  const focus = testRun.verdict.endsWith("-limit") ? undefined : test.focus;
  return focus?.topic === cause.topic ? { ...cause, rule: focus.rule } : cause;
}

export interface Shrinker extends Pick<Shrinking<TestRun>, "isOutOfTime" | "width"> {
  attempt(test: Test): Promise<TestRun>;
}

async function shrinkFailure(
  problem: Problem,
  failed: TestRun,
  shrinker: Shrinker,
): Promise<{ failure: TestRun; minimal: boolean }> {
  const lines = linesOf(failed.test.input);
  const cause = await causeOfFailure(problem, failed);
  const { reference, shrinking } = problem;
  if (!cause || !reference || !shrinking) return { failure: failed, minimal: false };
  return shrink(
    { lines, failure: failed },
    lines.slice(0, failed.verdict === "time-limit" ? 0 : cause.inputLine),
    {
      ...shrinker,
      settle: (cut) => shrinking.settle(cut),
      async fails(cut) {
        const input = scriptOf(cut);
        const expected = await reference.answer(input);
        if (expected === undefined) return undefined;
        const testRun = await shrinker.attempt({ ...failed.test, input, expected });
        return testRun.verdict === "accepted" ? undefined : testRun;
      },
    },
  );
}

export async function findCounterexample(
  problem: Problem,
  failed: TestRun,
  shrinker: Shrinker,
): Promise<Counterexample> {
  const { failure, minimal } = await shrinkFailure(problem, failed, shrinker);
  const { test, run, verdict, ending, difference = null } = failure;
  // What a stopped solution had yet to print says nothing about which rule it broke.
  const cause =
    verdict.endsWith("-limit") && !run.stdout ? undefined : await causeOfFailure(problem, failure);
  return {
    test: test.name,
    verdict,
    input: test.input,
    expected: test.expected,
    actual: run.stdout.slice(0, test.expected.length + SURPLUS_KEPT),
    stderr: run.stderr,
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
