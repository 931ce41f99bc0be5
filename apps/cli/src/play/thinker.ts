import type { Assessment, GameRecord, Match } from "@games/core";
import type { Thinker } from "@games/table";
import { humanSeats } from "@games/table/internal";
import { gamesToLearnFrom } from "../saves/habits.js";
import type { Pool } from "../workers/pool.js";
import { startPool } from "../workers/start-pool.js";

/** Does the computer's thinking off this thread, so that keys are always answered. */
export class ThreadThinker implements Thinker {
  readonly #source: string;
  #pool: Promise<Pool> | undefined;
  /** The person's finished games, which are read once for each match. */
  readonly #earlier = new WeakMap<Match, GameRecord[]>();

  constructor(source: string) {
    this.#source = source;
  }

  async decide(match: Match, player: string, signal?: AbortSignal): Promise<string> {
    const task = {
      source: this.#source,
      record: match.record,
      player,
      earlier: this.#recall(match),
    };
    const pool = await this.#worker();
    return pool.run("decide", task, signal);
  }

  async assess({ record }: Match, signal?: AbortSignal): Promise<Assessment> {
    const task = { source: this.#source, record };
    const pool = await this.#worker();
    return pool.run("assess", task, signal);
  }

  async close(): Promise<void> {
    const pool = await this.#pool;
    await pool?.close();
  }

  #recall(match: Match): GameRecord[] {
    const known = this.#earlier.get(match);
    if (known) return known;
    const hasHuman = humanSeats(match.record).length > 0;
    const earlier = hasHuman ? gamesToLearnFrom(match.definition) : [];
    this.#earlier.set(match, earlier);
    return earlier;
  }

  /** Started when first needed, so that the first board does not wait for it. */
  #worker(): Promise<Pool> {
    this.#pool ??= startPool(1);
    return this.#pool;
  }
}
