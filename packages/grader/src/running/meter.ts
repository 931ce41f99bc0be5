import { MIB } from "../files/files.js";
import { waitingSeconds, type LimitKind, type Limits } from "./launch.js";
import type { ProcessTree } from "./process-tree.js";

export const POLL_MS = 40;
/**
 * A gap between two polls counts as at most this long. A longer gap means that the grader itself
 * was paused or got no CPU time, which is not the program's fault.
 */
const LONGEST_GAP_MS = 250;

/**
 * Measures the time and memory that a running program uses. Time spent waiting for a free core is
 * not counted, so a busy machine does not change the verdict.
 */
export class Meter {
  readonly #tree: ProcessTree;
  /** Asked at each poll, since the time limit may be shortened during a run. */
  readonly #limits: () => Limits;
  #polledAt = performance.now();
  #waitedMs = 0;
  #megabytes = 0;
  cpuSeconds = 0;

  constructor(tree: ProcessTree, limits: () => Limits) {
    this.#tree = tree;
    this.#limits = limits;
  }

  /**
   * CPU time plus the time spent waiting, such as for input. Waiting for a free core is not
   * counted.
   */
  get usedSeconds(): number {
    return this.cpuSeconds + this.#waitedMs / 1000;
  }

  poll(): void {
    const now = performance.now();
    const gapMs = Math.min(now - this.#polledAt, LONGEST_GAP_MS);
    this.#polledAt = now;
    const { cpuSeconds, megabytes } = this.#tree.measure();
    const isWorking = cpuSeconds > this.cpuSeconds || this.#tree.wantsCore();
    if (!isWorking) this.#waitedMs += gapMs;
    this.cpuSeconds = Math.max(this.cpuSeconds, cpuSeconds);
    this.#megabytes = Math.max(this.#megabytes, megabytes);
  }

  forgetWaiting(): void {
    this.#waitedMs = 0;
  }

  limitReached(outputBytes: number): LimitKind | undefined {
    const limits = this.#limits();
    if (outputBytes > limits.outputMegabytes * MIB) return "output";
    if (this.#megabytes > limits.memoryMegabytes) return "memory";
    if (this.cpuSeconds > limits.seconds) return "time";
    if (this.#waitedMs > waitingSeconds(limits) * 1000) return "waiting";
    return undefined;
  }
}
