import type { SearchLimits } from "@games/core";
import type { ConnectFourGame } from "./game.js";
import { Kernel } from "./kernel.js";
import {
  bestScore,
  COLUMNS,
  openColumns,
  parsePosition,
  positionOf,
  worstScore,
  type Position,
} from "./position.js";

/** How much memory a solver uses. */
export interface SolverOptions {
  /**
   * The size of its table, from 2 to 1024. It is rounded down to a power of two, and is 64 by
   * default.
   */
  readonly tableMegabytes?: number;
}

/**
 * Finds the exact score by asking "is it above alpha?" for several values. Undefined if one of
 * those searches is stopped.
 */
export function narrow(
  position: Position,
  bound: (alpha: number) => number | undefined,
): number | undefined {
  let lower = worstScore(position);
  let upper = bestScore(position);
  while (lower < upper) {
    // Questions far from a draw are the cheapest, and fill the table for the hard ones.
    const middle = (lower + upper) >> 1;
    const alpha =
      middle <= 0
        ? Math.min(middle, Math.trunc(lower / 2))
        : Math.max(middle, Math.trunc(upper / 2));
    const score = bound(alpha);
    if (score === undefined) return undefined;
    if (score > alpha) lower = score;
    else upper = score;
  }
  return lower;
}

const read = (position: string | ConnectFourGame): Position =>
  typeof position === "string" ? parsePosition(position) : positionOf(position);

/**
 * Solves Connect Four exactly, on the 7 × 6 board.
 *
 * A position is a game, or its moves as columns from 1 to 7, as in `4453`. A position that is
 * invalid or already won throws an `InvalidMoveError`. A game of another size throws a
 * `SetUpError`.
 *
 * A score is 0 for a draw. Otherwise it is 22 minus the number of discs that the winner plays, and
 * it is positive if the side to move wins.
 *
 * The solver's table is allocated on first use, and makes later calls quicker.
 */
export class ConnectFourSolver {
  readonly #kernel: Kernel;

  constructor({ tableMegabytes = 64 }: SolverOptions = {}) {
    this.#kernel = new Kernel(tableMegabytes);
  }

  /** Positions visited so far. */
  get nodes(): number {
    return this.#kernel.nodes;
  }

  /** The position's score. */
  solve(position: string | ConnectFourGame): number;
  /** The position's score, or undefined if a limit came first. */
  solve(position: string | ConnectFourGame, limits: SearchLimits): number | undefined;
  solve(position: string | ConnectFourGame, limits: SearchLimits = {}): number | undefined {
    const root = read(position);
    const stop = this.#kernel.stopper(limits);
    return narrow(root, (alpha) => this.#kernel.bound(root, alpha, stop));
  }

  /** The mover's score after each of the seven columns; null for a full one. */
  scoreMoves(position: string | ConnectFourGame): (number | null)[];
  /** The same, or undefined if a limit came first. */
  scoreMoves(
    position: string | ConnectFourGame,
    limits: SearchLimits,
  ): (number | null)[] | undefined;
  scoreMoves(
    position: string | ConnectFourGame,
    limits: SearchLimits = {},
  ): (number | null)[] | undefined {
    const root = read(position);
    const stop = this.#kernel.stopper(limits);
    const scores: (number | null)[] = COLUMNS.map(() => null);
    for (const column of openColumns(root)) {
      const score = narrow(root, (alpha) => this.#kernel.boundMove(root, column, alpha, stop));
      if (score === undefined) return undefined;
      scores[column] = score;
    }
    return scores;
  }
}
