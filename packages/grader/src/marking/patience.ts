/**
 * Shortens the time limit for a solution that keeps hanging. Otherwise each of its tests would take
 * the whole limit.
 */
import type { Verdict } from "../model/result.js";
import type { Limits, Run } from "../running/launch.js";

/** After this many scored tests have not ended, the limit is shorter. */
const FULL_WAITS = 2;
/**
 * The shorter limit is the largest of: this many times the slowest finished run, this share of the
 * full limit, and this many seconds.
 */
const TIMES_THE_SLOWEST = 3;
const SHARE_OF_LIMIT = 1 / 8;
const LEAST_SECONDS = 0.4;

export class Patience {
  readonly #limit: number;
  #waits = 0;
  #slowest = 0;

  constructor({ seconds }: Limits) {
    this.#limit = seconds;
  }

  get isShort(): boolean {
    return this.#waits >= FULL_WAITS;
  }

  /**
   * The time that the shrinking budget is charged for a run that hangs. It is not measured, so it
   * is the same on any machine.
   */
  get price(): number {
    return this.isShort ? SHARE_OF_LIMIT * this.#limit : this.#limit;
  }

  /** The time limit of the next run. */
  readonly seconds = (): number => {
    if (!this.isShort) return this.#limit;
    const short = Math.max(TIMES_THE_SLOWEST * this.#slowest, this.price, LEAST_SECONDS);
    return Math.min(this.#limit, short);
  };

  /**
   * Records the run of a scored test. Runs are always recorded in the same order, however many run
   * at once.
   */
  note({ verdict, run, isEndless }: { verdict: Verdict; run: Run; isEndless?: boolean }): void {
    if (verdict === "time-limit" || isEndless) this.#waits++;
    else if (run.limit === undefined) this.#slowest = Math.max(this.#slowest, run.cpuSeconds);
  }
}
