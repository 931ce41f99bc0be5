/** Makes a failed test as short as it can be, by running the solution on less and less of it. */
import { linesOf, scriptOf } from "../support/lines.js";
import { causeOfFailure, hitLimit } from "./blame.js";
import { Budget } from "./budget.js";
import { cutAfterFault } from "./cut.js";
import type { GradingContext } from "./grading-context.js";
import { shrink, simplify, type Search } from "./shrink.js";
import { runFresh, runWarm, type TestContext, type TestRun } from "./test-run.js";

export async function shrinkFailure(
  context: GradingContext,
  testing: TestContext,
  first: TestRun,
): Promise<{ failure: TestRun; minimal: boolean }> {
  const { reference, shrinking } = context.guide;
  // What a student is shown has always been seen in a fresh process.
  const failed = first.isWarm ? await runFresh(testing, first.test) : first;
  const seconds = context.shrinkSeconds;
  if (shrinking && !reference && seconds > 0) {
    return { failure: await cutAfterFault(testing, shrinking, failed), minimal: false };
  }
  const cause = await causeOfFailure(context, failed);
  const smaller = shrinking?.smaller;
  if (!reference || !shrinking || !(cause ?? smaller)) return { failure: failed, minimal: false };
  const lines = linesOf(failed.test.input);
  // First try the script up to the line that went wrong. If the solution reached a limit and left
  // no output to compare, first try an empty script.
  const firstGuess = hitLimit(failed) && !failed.difference ? [] : lines.slice(0, cause?.inputLine);
  const budget = new Budget(seconds, testing);
  const search: Search<TestRun> = {
    width: testing.runner.jobs,
    makeValid: (cut) => shrinking.makeValid(cut),
    async attempt(cut, signal) {
      const input = scriptOf(cut);
      const expected = await reference.answer(input);
      if (expected === undefined) return undefined;
      const test = { ...failed.test, input, expected };
      const outcome = (await runWarm(testing, test)) ?? (await runFresh(testing, test, signal));
      if (outcome.verdict === "accepted") return outcome;
      const isFair = (await reference.confirms?.(input, expected)) ?? true;
      return isFair ? outcome : undefined;
    },
    isFailure(outcome): outcome is TestRun {
      budget.charge(outcome);
      return outcome !== undefined && outcome.verdict !== "accepted";
    },
    isOutOfTime: () => budget.isSpent(),
  };
  const start = { lines, failure: failed };
  const shrunk = await (smaller
    ? simplify(start, smaller, search)
    : shrink(start, firstGuess, search));
  if (!shrunk.failure.isWarm) return shrunk;
  const confirmed = await runFresh(testing, shrunk.failure.test);
  return confirmed.verdict === "accepted"
    ? { failure: failed, minimal: false }
    : { ...shrunk, failure: confirmed };
}
