/**
 * Chooses a move with the solver. It keeps bounds on each move's score, so that it still has a
 * useful answer if the budget runs out.
 */
import type { Kernel } from "./kernel.js";
import {
  bestScore,
  canonicalKey,
  drop,
  isWon,
  openColumns,
  worstScore,
  type Position,
} from "./position.js";

/** The nodes that `best` may spend on a move that is not in its book, and the size of its table. */
export const REPLY_NODES = 5_000_000;
export const REPLY_TABLE_MEGABYTES = 32;

/**
 * The budget for each move in each round. Every move gets a small search first, so that a move that
 * is easy to prove good does not wait for one that is hard to prove bad.
 */
const EFFORTS = [20_000, 200_000, Infinity];

export class Proof {
  /** A move that scores at least `lower`. */
  column: number | undefined;
  lower: number;
  /**
   * An upper bound on each move's score, the most promising first. Of two mirror images, one is
   * kept.
   */
  readonly #ceilings = new Map<number, number>();
  readonly #kernel: Kernel;
  readonly #position: Position;
  readonly #shouldStop: () => boolean;

  constructor(kernel: Kernel, position: Position, shouldStop: () => boolean) {
    this.#kernel = kernel;
    this.#position = position;
    this.#shouldStop = shouldStop;
    this.lower = worstScore(position) - 1;
    const seen = new Set<bigint>();
    const ranked = openColumns(position).sort(
      (a, b) => kernel.promise(position, b) - kernel.promise(position, a),
    );
    for (const column of ranked) {
      const next = drop(position, column);
      const { key } = canonicalKey(next);
      if (!seen.has(key)) this.#ceilings.set(column, bestScore(position));
      seen.add(key);
      if (isWon(next)) this.#noteBest(column, bestScore(position));
    }
  }

  get upper(): number {
    return Math.max(...this.#ceilings.values());
  }

  get outcome(): "win" | "draw" | "loss" | undefined {
    if (this.lower > 0) return "win";
    if (this.upper < 0) return "loss";
    return this.lower === this.upper ? "draw" : undefined;
  }

  /** The moves that may still be the best. */
  get candidates(): number[] {
    const floor = Math.min(0, this.upper);
    return [...this.#ceilings].filter(([, ceiling]) => ceiling >= floor).map(([column]) => column);
  }

  /** Finds out whether the position is won, drawn or lost. */
  settle(): void {
    if (this.#ask(0)) this.#ask(-1);
  }

  /** Goes on to find the quickest win, or the slowest loss. */
  refine(): void {
    while (this.lower < this.upper) {
      const isAnswered = this.#ask((this.lower + this.upper) >> 1);
      if (!isAnswered) return;
    }
  }

  #noteBest(column: number, score: number): void {
    this.column = column;
    this.lower = score;
  }

  /** Looks for a move that scores above alpha. False if stopped before the answer. */
  #ask(alpha: number): boolean {
    for (const effort of EFFORTS) {
      for (const [column, ceiling] of this.#ceilings) {
        if (this.lower > alpha) return true;
        if (ceiling <= alpha) continue;
        const stop = this.#kernel.stopper({ maxNodes: effort, shouldStop: this.#shouldStop });
        const score = this.#kernel.boundMove(this.#position, column, alpha, stop);
        if (score === undefined) continue;
        if (score > alpha) this.#noteBest(column, score);
        else this.#ceilings.set(column, score);
      }
    }
    return this.lower > alpha || this.upper <= alpha;
  }
}
