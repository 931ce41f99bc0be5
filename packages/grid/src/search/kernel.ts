/**
 * Starts a game's kernel (its search, compiled to WebAssembly), and stops searches at their limits.
 */
import { SetUpError, type SearchLimits } from "@games/core";

/** What every kernel exports, from `kernel/shared/budget.ts`. */
export interface BudgetExports {
  resetBudget(interval: number): void;
  nodeCount(): number;
}

/** What a kernel's search returns once it has been stopped. */
const STOPPED = 1_000_000;
/**
 * How many nodes a kernel searches between two checks of whether to stop. It is small enough for
 * the smallest budgets, and large enough that the checks take almost no time.
 */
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

  /**
   * Sets the node count to 0. Call it before each decision: the count decides where a search stops,
   * so an old count would change the result.
   */
  restartCount(): void {
    this.exports.resetBudget(this.#pollNodes);
  }

  /**
   * Turns the limits into a function that returns true when a search must stop. `maxNodes` is
   * counted from this call.
   */
  stopper({ maxNodes = Infinity, shouldStop }: SearchLimits): () => boolean {
    // No count is ever greater than NaN, so the search would never end.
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
