/** Choosing a move with the solver, so that whatever is known when the budget ends is of use. */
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

/** What `best` may spend on a move that is not in its book, and the table that it starts afresh. */
export const REPLY_NODES = 5_000_000;
export const REPLY_TABLE_MEGABYTES = 32;

/** Every move gets a glance first, so that an easy proof is not stuck behind a hard refutation. */
const EFFORTS = [20_000, 200_000, Infinity];

export class Proof {
  /** A move that scores at least `lower`. */
  column: number | undefined;
  lower: number;
  /** An upper bound for each move, most promising first; of two mirror images, one. */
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

  /** Goes on to the quickest win, or the longest resistance. */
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
