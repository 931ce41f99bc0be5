import { MIB } from "../files/files.js";
import { waitingSeconds, type LimitKind, type Limits } from "./launch.js";
import type { ProcessTree } from "./process-tree.js";

export const POLL_MS = 40;
/** A longer gap between two polls means that the grader itself was stopped, or starved. */
const LONGEST_GAP_MS = 250;

/** Adds up what a running program has used, so that a busy machine makes no difference to it. */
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

  /** Of work and of waiting, but not of queueing for a core. */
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
