/** How long a solution's runs may take. One that hangs would otherwise cost the whole limit each time. */
import type { Verdict } from "../model/result.js";
import type { Limits, Run } from "../running/launch.js";

/** After this many scored tests have not ended, the limit is shorter. */
const FULL_WAITS = 2;
/** The shorter limit is the greatest of these three. */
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

  /** What a run that does not end is charged while shrinking. It is the same on any machine. */
  get price(): number {
    return this.isShort ? SHARE_OF_LIMIT * this.#limit : this.#limit;
  }

  /** The time limit of the next run. */
  readonly seconds = (): number => {
    if (!this.isShort) return this.#limit;
    const short = Math.max(TIMES_THE_SLOWEST * this.#slowest, this.price, LEAST_SECONDS);
    return Math.min(this.#limit, short);
  };

  /** Takes note of a scored test. They come in one order, however many run at once. */
  note({ verdict, run, isEndless }: { verdict: Verdict; run: Run; isEndless?: boolean }): void {
    if (verdict === "time-limit" || isEndless) this.#waits++;
    else if (run.limit === undefined) this.#slowest = Math.max(this.#slowest, run.cpuSeconds);
  }
}
