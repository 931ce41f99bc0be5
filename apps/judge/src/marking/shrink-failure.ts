/** Makes a failed test as short as it can be, by running the solution on less and less of it. */
import { linesOf, scriptOf } from "../model/lines.js";
import type { Problem } from "../model/problem.js";
import { causeOfFailure, hitLimit } from "./blame.js";
import { cutAfterFault } from "./cut.js";
import { shrink } from "./shrink.js";
import { runFresh, runWarm, type TestContext, type TestRun } from "./test-run.js";

const SECONDS_AN_ATTEMPT = 0.1;
/** For a slow solution, shrinking also stops once its real CPU time is this many times the budget. */
const MOST_OVERRUN = 4;

/** Charges each attempt a fixed price, so that shrinking stops at the same script on any machine. */
class Budget {
  readonly #seconds: number;
  #charged = 0;
  #used = 0;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  charge(outcome: TestRun | undefined, timeLimit: number): void {
    // One that timed out was run twice.
    if (outcome?.verdict === "time-limit") {
      this.#charged += 2 * timeLimit;
    } else {
      this.#charged += SECONDS_AN_ATTEMPT;
      this.#used += outcome?.run.cpuSeconds ?? 0;
    }
  }

  isSpent(): boolean {
    return this.#charged >= this.#seconds || this.#used >= MOST_OVERRUN * this.#seconds;
  }
}

export async function shrinkFailure(
  problem: Problem,
  testing: TestContext,
  failed: TestRun,
  seconds: number,
): Promise<{ failure: TestRun; minimal: boolean }> {
  const { reference, shrinking } = problem;
  if (shrinking && !reference && seconds > 0) {
    return { failure: await cutAfterFault(testing, shrinking, failed), minimal: false };
  }
  const cause = await causeOfFailure(problem, failed);
  if (!cause || !reference || !shrinking) return { failure: failed, minimal: false };
  const lines = linesOf(failed.test.input);
  // The first guess ends at the line that went wrong. With no output to go by, it is an empty script.
  const firstGuess = hitLimit(failed) && !failed.difference ? [] : lines.slice(0, cause.inputLine);
  const budget = new Budget(seconds);
  const shrunk = await shrink({ lines, failure: failed }, firstGuess, {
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
      budget.charge(outcome, testing.runner.limits.seconds);
      return outcome !== undefined && outcome.verdict !== "accepted";
    },
    isOutOfTime: () => budget.isSpent(),
  });
  if (!testing.program.runWarm || shrunk.failure === failed || hitLimit(shrunk.failure)) {
    return shrunk;
  }
  // What a student is shown has always been seen in a fresh process.
  const confirmed = await runFresh(testing, shrunk.failure.test);
  return confirmed.verdict === "accepted"
    ? { failure: failed, minimal: false }
    : { ...shrunk, failure: confirmed };
}
