import type { SearchLimits } from "@games/core";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { drop, bestScore, isWon, type Position } from "./position.js";

/** The exports of `kernel/connect-four/search.ts`. */
interface KernelExports {
  allocate(bits: number): number;
  clear(): void;
  bound(mine: bigint, filled: bigint, alpha: number): number;
  promise(mine: bigint, filled: bigint, column: number): number;
  nodeCount(): number;
}

const STOPPED = 100;
const BUCKETS_PER_MEGABYTE = 2 ** 16;

let compiled: WebAssembly.Module | undefined;

/** One WebAssembly search with its own table, which is allocated at the first question. */
export class Kernel {
  readonly #tableBits: number;
  #instance: KernelExports | undefined;
  #shouldStop: () => boolean = () => false;

  constructor(tableMegabytes: number) {
    if (!(tableMegabytes >= 2 && tableMegabytes <= 1024)) {
      throw new RangeError(`tableMegabytes must be from 2 to 1024, not ${tableMegabytes}`);
    }
    this.#tableBits = Math.floor(Math.log2(tableMegabytes * BUCKETS_PER_MEGABYTE));
  }

  get nodes(): number {
    return this.#instance?.nodeCount() ?? 0;
  }

  /** Limits as one question, with the budget counted from now. */
  stopper({ maxNodes = Infinity, shouldStop }: SearchLimits): () => boolean {
    const lastNode = this.nodes + maxNodes;
    return () => this.nodes >= lastNode || (shouldStop?.() ?? false);
  }

  /** Above alpha, a lower bound on the score; otherwise an upper bound. Undefined if stopped. */
  bound(position: Position, alpha: number, shouldStop: () => boolean): number | undefined {
    if (shouldStop()) return undefined;
    this.#shouldStop = shouldStop;
    const score = this.#exports().bound(position.mine, position.filled, alpha);
    return score === STOPPED ? undefined : score;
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

  promise({ mine, filled }: Position, column: number): number {
    return this.#exports().promise(mine, filled, column);
  }

  clear(): void {
    this.#instance?.clear();
  }

  #exports(): KernelExports {
    if (this.#instance) return this.#instance;
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)),
    );
    const imports = { search: { shouldStop: () => this.#shouldStop() } };
    const instance = new WebAssembly.Instance(compiled, imports)
      .exports as unknown as KernelExports;
    if (!instance.allocate(this.#tableBits))
      throw new RangeError("not enough memory for the solver's table");
    return (this.#instance = instance);
  }
}
