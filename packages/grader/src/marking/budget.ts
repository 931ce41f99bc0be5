import type { TestContext, TestRun } from "./test-run.js";

const SECONDS_AN_ATTEMPT = 0.04;
/**
 * For a slow solution, shrinking also stops once its real CPU time is this many times the budget.
 */
const MOST_OVERRUN = 4;

/**
 * The time budget for shrinking. Each attempt is charged a fixed time and not its measured time, so
 * shrinking stops at the same script on a fast machine and on a slow one.
 */
export class Budget {
  readonly #seconds: number;
  readonly #priceOfHanging: number;
  #charged = 0;
  #used = 0;

  constructor(seconds: number, { runner, patience }: TestContext) {
    this.#priceOfHanging = patience?.price ?? runner.limits.seconds;
    this.#seconds = seconds;
  }

  charge(outcome: TestRun | undefined): void {
    if (outcome?.verdict === "time-limit" || outcome?.isEndless) {
      this.#charged += this.#priceOfHanging;
    } else {
      this.#charged += SECONDS_AN_ATTEMPT;
      this.#used += outcome?.run.cpuSeconds ?? 0;
    }
  }

  isSpent(): boolean {
    return this.#charged >= this.#seconds || this.#used >= MOST_OVERRUN * this.#seconds;
  }
}
