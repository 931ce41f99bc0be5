import { availableParallelism } from "node:os";
import type { GameRecord, RankedMove, ReviewedMove } from "@games/core";
import type { Shelf, Tutor } from "@games/table";
import { builtInId } from "@games/table/internal";
import { reviewShelf } from "../saves/reviews.js";
import type { Pool } from "./pool.js";
import { startPool } from "./start-pool.js";

export interface AnalystOptions {
  /** What the game is loaded by. It is the record's built-in game by default. */
  readonly source?: string | undefined;
  readonly jobs?: number | undefined;
  /** On each move of the game, where an outside engine has judged it. */
  readonly verdicts?: readonly ReviewedMove[] | undefined;
}

/**
 * Judges moves on other threads. One extra thread is kept for the position on the board, so that it
 * never waits for the review of the whole game.
 */
export class ThreadAnalyst implements Tutor {
  readonly shelf: Shelf | undefined;
  readonly #options: AnalystOptions;
  #forTheGame: Promise<Pool> | undefined;
  #forTheBoard: Promise<Pool> | undefined;

  constructor(options: AnalystOptions = {}) {
    const { source, verdicts } = options;
    this.#options = options;
    // A module's rules and levels may change from one day to the next.
    const isBuiltIn = source === undefined || builtInId(source) !== undefined;
    this.shelf = isBuiltIn && !verdicts ? reviewShelf : undefined;
  }

  async judge(record: GameRecord, ply: number, isThorough?: boolean): Promise<ReviewedMove> {
    const { source, verdicts, jobs = availableParallelism() } = this.#options;
    const known = verdicts?.[ply];
    if (known) return known;
    const pool = await (this.#forTheGame ??= startPool(jobs));
    return pool.run("judge", { source, record, ply, isThorough });
  }

  async analyse(record: GameRecord): Promise<RankedMove[]> {
    const pool = await this.#boardPool();
    return pool.run("analyse", { source: this.#options.source, record });
  }

  async findPuzzle(game: string, seed: number): Promise<GameRecord | undefined> {
    const pool = await this.#boardPool();
    return pool.run("findPuzzle", { game, seed });
  }

  async close(): Promise<void> {
    const pools = [await this.#forTheGame, await this.#forTheBoard];
    for (const pool of pools) await pool?.close();
  }

  #boardPool(): Promise<Pool> {
    this.#forTheBoard ??= startPool(1);
    return this.#forTheBoard;
  }
}
