/** Starting a game's WebAssembly kernel, and holding its searches to their limits. */
import { SetUpError, type SearchLimits } from "@games/core";

/** What every kernel exports, from `kernel/shared/budget.ts`. */
export interface BudgetExports {
  resetBudget(interval: number): void;
  nodeCount(): number;
}

/** What a kernel's search returns once it has been stopped. */
const STOPPED = 1_000_000;
/** Small enough for the smallest budgets, and large enough that asking costs nothing. */
const POLL_NODES = 256;

const compiled = new Map<string, WebAssembly.Module>();

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** One instance of a kernel, with its own memory. */
export class KernelInstance<Exports extends BudgetExports> {
  readonly exports: Exports;
  readonly #pollNodes: number;
  #shouldStop: () => boolean = () => false;

  constructor(base64: string, pollNodes = POLL_NODES) {
    const module = compiled.get(base64) ?? new WebAssembly.Module(decodeBase64(base64));
    compiled.set(base64, module);
    const imports = { budget: { shouldStop: () => this.#shouldStop() } };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#pollNodes = pollNodes;
    this.restartCount();
  }

  get nodes(): number {
    return this.exports.nodeCount();
  }

  /** Where a search is stopped depends on the count, so each decision starts it afresh. */
  restartCount(): void {
    this.exports.resetBudget(this.#pollNodes);
  }

  /** Limits as one question, with the budget counted from now. */
  stopper({ maxNodes = Infinity, shouldStop }: SearchLimits): () => boolean {
    // No count ever passes NaN, so the search would not end.
    if (Number.isNaN(maxNodes)) {
      throw new SetUpError("bad-limit", "maxNodes must be a number, not NaN");
    }
    const lastNode = this.nodes + maxNodes;
    return () => this.nodes >= lastNode || (shouldStop?.() ?? false);
  }

  /** Runs one of the kernel's searches, whose result may be negated. Undefined if it is stopped. */
  run(shouldStop: () => boolean, search: (exports: Exports) => number): number | undefined {
    if (shouldStop()) return undefined;
    this.#shouldStop = shouldStop;
    const score = search(this.exports);
    return Math.abs(score) === STOPPED ? undefined : score + 0; // Adding 0 turns -0 into 0.
  }
}
