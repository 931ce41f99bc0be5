import { SetUpError, type SearchLimits } from "@games/core";
import { KernelInstance, type BudgetExports } from "../search/kernel.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { drop, bestScore, isWon, type Position } from "./position.js";

/** The exports of `kernel/connect-four/index.ts`. */
interface KernelExports extends BudgetExports {
  allocate(bits: number): number;
  clear(): void;
  bound(mine: bigint, filled: bigint, alpha: number): number;
  promise(mine: bigint, filled: bigint, column: number): number;
}

type KnownScore = (position: Position) => number | undefined;

const POLL_NODES = 4096;
const BUCKETS_PER_MEGABYTE = 2 ** 16;

/** One WebAssembly solver with its own table. The table is allocated on first use. */
export class Kernel {
  readonly #tableBits: number;
  readonly #knownScore: KnownScore | undefined;
  #instance: KernelInstance<KernelExports> | undefined;

  /** `knownScore` answers for the positions that need no search. */
  constructor(tableMegabytes: number, knownScore?: KnownScore) {
    this.#knownScore = knownScore;
    if (!(tableMegabytes >= 2 && tableMegabytes <= 1024)) {
      throw new SetUpError(
        "bad-limit",
        `tableMegabytes must be from 2 to 1024, not ${tableMegabytes}`,
      );
    }
    this.#tableBits = Math.floor(Math.log2(tableMegabytes * BUCKETS_PER_MEGABYTE));
  }

  get nodes(): number {
    return this.#instance?.nodes ?? 0;
  }

  /**
   * Turns the limits into a function that returns true when a search must stop. `maxNodes` is
   * counted from this call.
   */
  stopper(limits: SearchLimits): () => boolean {
    return this.#started().stopper(limits);
  }

  /**
   * Finds out whether the position's score is above `alpha`. A result above `alpha` is a lower
   * bound on the score, and any other is an upper bound. Undefined if the search is stopped.
   */
  bound(position: Position, alpha: number, shouldStop: () => boolean): number | undefined {
    const { mine, filled } = position;
    return this.#started().run(
      shouldStop,
      (exports) => this.#knownScore?.(position) ?? exports.bound(mine, filled, alpha),
    );
  }

  /** As `bound`, for the score of one move. */
  boundMove(
    position: Position,
    column: number,
    alpha: number,
    shouldStop: () => boolean,
  ): number | undefined {
    const next = drop(position, column);
    if (isWon(next)) return bestScore(position);
    const reply = this.bound(next, -alpha - 1, shouldStop);
    return reply === undefined ? undefined : 0 - reply; // `-reply` would turn a draw into -0
  }

  /** How good a move looks without a search, for the order to try moves in. */
  promise({ mine, filled }: Position, column: number): number {
    return this.#started().exports.promise(mine, filled, column);
  }

  clear(): void {
    this.#instance?.exports.clear();
    this.#instance?.restartCount();
  }

  #started(): KernelInstance<KernelExports> {
    if (this.#instance) return this.#instance;
    const instance = new KernelInstance<KernelExports>(KERNEL_BASE64, POLL_NODES);
    if (!instance.exports.allocate(this.#tableBits)) {
      throw new SetUpError("bad-limit", "not enough memory for the solver's table");
    }
    this.#instance = instance;
    return instance;
  }
}
