/** Iterative deepening at the root, for every kernel that searches to a depth. */
import type { AnalysedMove, Proven, SearchLimits } from "@games/core";
import type { BudgetExports, KernelInstance } from "./kernel.js";

// The scale of `kernel/shared/scores.ts`: a win in n plies scores WIN - n.
const WIN = 30_000;
const DECIDED = 29_000;
const INFINITE = 32_000;
const DEEPEST = 60;
/**
 * The budget for the first depth. That needs only a few hundred nodes, unless the board is full of
 * queens.
 */
const FIRST_DEPTH_NODES = 500_000;
/** From this depth on, a move is first searched in a window around its last score. */
const NARROW_FROM_DEPTH = 5;
/** A forced result is searched this much deeper than it is long, in case there is a quicker one. */
const DEPTH_BEYOND_RESULT = 6;

/** A position as a kernel searches it. */
export interface Root<Move, Exports extends BudgetExports> {
  readonly kernel: KernelInstance<Exports>;
  /** At least one. Of equal moves, the first is chosen. */
  readonly moves: readonly Move[];
  /** How much a score usually changes from one depth to the next. */
  readonly window: number;
  /**
   * The move's score for its player. If that is not strictly between alpha and beta, it is only a
   * bound.
   */
  scoreMove(move: Move, depth: number, alpha: number, beta: number): number;
  /** By how many plies a move that comes after `tried` others is first searched less deeply. */
  reductionOf?(move: Move, depth: number, tried: number): number;
  /** The replies that are expected to the move last scored. */
  replies?(): Move[];
}

export interface ScoredMove<Move> {
  readonly move: Move;
  readonly score: number;
  readonly replies: readonly Move[];
  /** True if even the first depth did not finish, so that the score means nothing. */
  readonly isUnsearched?: boolean;
}

export interface DeepenOptions<Move> extends SearchLimits {
  readonly maxDepth?: number | undefined;
  /** Whether every move needs a score. Otherwise only the best does, which is far quicker. */
  readonly scoresAll?: boolean | undefined;
  /** Called after each finished depth. Return true to stop the search. */
  readonly onDepth?: ((depth: number, best: ScoredMove<Move>) => boolean | undefined) | undefined;
}

/** The best first. */
export type Ranking<Move> = [ScoredMove<Move>, ...ScoredMove<Move>[]];

class Deepening<Move, Exports extends BudgetExports> {
  readonly #root: Root<Move, Exports>;
  #shouldStop: () => boolean = () => false;
  /** The best first. Unless all are scored, the others' scores are stale. */
  ranking: Ranking<Move>;

  constructor(root: Root<Move, Exports>) {
    const [first, ...rest] = root.moves.map((move) => ({
      move,
      score: 0,
      replies: [],
      isUnsearched: true,
    }));
    if (!first) throw new RangeError("the game is over: there is no move to choose");
    this.#root = root;
    this.ranking = [first, ...rest];
  }

  limit(shouldStop: () => boolean): void {
    this.#shouldStop = shouldStop;
  }

  /** False if it is stopped, which leaves the last depth's ranking. */
  rankAll(depth: number): boolean {
    const scored: ScoredMove<Move>[] = [];
    for (const { move, score } of this.ranking) {
      const exact = this.#scoreExactly(move, depth, score);
      if (!exact) return false;
      scored.push(exact);
    }
    this.ranking = scored.sort((a, b) => b.score - a.score) as Ranking<Move>;
    return true;
  }

  /**
   * Searches one depth for the best move, and returns false if it is stopped. The last depth's best
   * move is searched first, so even an unfinished depth can only improve the result.
   */
  findBest(depth: number): boolean {
    const [previous, ...others] = this.ranking;
    const first = this.#scoreExactly(previous.move, depth, previous.score);
    if (!first) return false;
    // If this move gets mated, do not report that yet. Another move may still avoid the mate.
    this.ranking[0] = first.score < -DECIDED ? previous : first;
    let best = first;
    for (const [index, { move }] of others.entries()) {
      const bound = this.#challenge(move, depth, index + 1, best.score);
      if (bound === undefined) return false;
      if (bound <= best.score) continue;
      // It is known to be better, even if the budget ends before it has a score.
      if (bound > -DECIDED) this.#promote({ move, score: bound, replies: [] });
      const exact = this.#scoreExactly(move, depth, bound);
      if (!exact) return false;
      if (exact.score > best.score) best = exact;
      if (best.score > -DECIDED) this.#promote(best);
    }
    this.#promote(best);
    return true;
  }

  /** Tests whether a move beats `score`. The result is above `score` only if it does. */
  #challenge(move: Move, depth: number, tried: number, score: number): number | undefined {
    const reduction = this.#root.reductionOf?.(move, depth, tried) ?? 0;
    const bound = this.#ask(move, depth - reduction, score, score + 1);
    const needsFullDepth = reduction > 0 && bound !== undefined && bound > score;
    return needsFullDepth ? this.#ask(move, depth, score, score + 1) : bound;
  }

  #promote(best: ScoredMove<Move>): void {
    this.ranking = [best, ...this.ranking.filter(({ move }) => move !== best.move)];
  }

  #ask(move: Move, depth: number, alpha: number, beta: number): number | undefined {
    const root = this.#root;
    return root.kernel.run(this.#shouldStop, () => root.scoreMove(move, depth, alpha, beta));
  }

  /** Starts with a narrow window around a guess, and widens it until the score falls inside. */
  #scoreExactly(move: Move, depth: number, guess: number): ScoredMove<Move> | undefined {
    let reach = depth < NARROW_FROM_DEPTH ? 2 * INFINITE : this.#root.window;
    let alpha = Math.max(-INFINITE, guess - reach);
    let beta = Math.min(INFINITE, guess + reach);
    while (true) {
      const score = this.#ask(move, depth, alpha, beta);
      if (score === undefined) return undefined;
      if (score > alpha && score < beta) {
        return { move, score, replies: this.#root.replies?.() ?? [] };
      }
      reach *= 3;
      if (score <= alpha) alpha = Math.max(-INFINITE, score - reach);
      else beta = Math.min(INFINITE, score + reach);
    }
  }
}

/** The plies to the end, where a score is that of a forced win or loss. */
export function pliesToEnd(score: number): number | undefined {
  return Math.abs(score) > DECIDED ? WIN - Math.abs(score) : undefined;
}

/** Searches deeper and deeper. The limits do not apply to the first depth, which has its own. */
export function deepen<Move, Exports extends BudgetExports>(
  root: Root<Move, Exports>,
  { maxNodes, maxDepth = DEEPEST, shouldStop, scoresAll, onDepth }: DeepenOptions<Move>,
): Ranking<Move> {
  const deepening = new Deepening(root);
  const withinBudget = root.kernel.stopper({ maxNodes, shouldStop });
  for (let depth = 1; depth <= Math.min(maxDepth, DEEPEST); depth++) {
    deepening.limit(
      depth === 1 ? root.kernel.stopper({ maxNodes: FIRST_DEPTH_NODES }) : withinBudget,
    );
    const isWhole = scoresAll || depth === 1 ? deepening.rankAll(depth) : deepening.findBest(depth);
    if (!isWhole || onDepth?.(depth, deepening.ranking[0])) break;
    const wanted = scoresAll ? deepening.ranking : deepening.ranking.slice(0, 1);
    if (
      wanted.every(({ score }) => depth >= (pliesToEnd(score) ?? Infinity) + DEPTH_BEYOND_RESULT)
    ) {
      break;
    }
  }
  return deepening.ranking;
}

/** Turns a score into a proof or an estimate. A score of `clearLead` gives an estimate of 0.5. */
export function prospectsOf(score: number, clearLead: number): Omit<AnalysedMove, "move"> {
  const plies = pliesToEnd(score);
  if (plies === undefined) return { score, estimate: score / (Math.abs(score) + clearLead) };
  const proven: Proven = { outcome: score > 0 ? "win" : "loss", moves: Math.ceil(plies / 2) };
  return { proven };
}
