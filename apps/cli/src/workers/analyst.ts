import { availableParallelism } from "node:os";
import type { Assessment, GameRecord, RankedMove } from "@games/core";
import type { Analyst } from "@games/table";
import type { Pool } from "./pool.js";
import { startPool } from "./start-pool.js";

/** Where a review's verdicts come from, if not from the game's own analysis on every spare core. */
export interface AnalystOptions {
  readonly jobs?: number | undefined;
  /** Of each position of the game, as an outside engine gave them. */
  readonly assessments?: readonly Assessment[] | undefined;
}

/** One thread is kept for the position on the board, so that it never waits for the whole game. */
export class ThreadAnalyst implements Analyst {
  readonly #source: string;
  readonly #known: readonly Assessment[];
  readonly #forTheGame: Promise<Pool>;
  readonly #forTheBoard = startPool(1);

  constructor(source: string, { jobs, assessments = [] }: AnalystOptions) {
    this.#source = source;
    this.#known = assessments;
    this.#forTheGame = startPool(jobs ?? Math.max(1, availableParallelism() - 1));
  }

  async assess(record: GameRecord, ply: number): Promise<Assessment> {
    const known = this.#known[ply];
    if (known) return known;
    const pool = await this.#forTheGame;
    return pool.run("assess", { source: this.#source, record, ply });
  }

  async analyse(record: GameRecord): Promise<RankedMove[]> {
    const pool = await this.#forTheBoard;
    return pool.run("analyse", { source: this.#source, record });
  }

  async close(): Promise<void> {
    const pools = await Promise.all([this.#forTheGame, this.#forTheBoard]);
    await Promise.all(pools.map((pool) => pool.close()));
  }
}
