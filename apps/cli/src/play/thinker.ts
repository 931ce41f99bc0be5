import type { Assessment, Json, Match } from "@games/core";
import { humanSeats, type Thinker } from "@games/table";
import { recallHabits } from "../saves/history.js";
import type { Pool } from "../workers/pool.js";

/** Does the computer's thinking off this thread, so that keys are always answered. */
export class ThreadThinker implements Thinker {
  readonly #source: string;
  #pool: Promise<Pool> | undefined;
  /** Read once a game. A saved game holds its moves, so it replays the same whatever is learnt later. */
  readonly #memories = new WeakMap<Match, Json[]>();

  constructor(source: string) {
    this.#source = source;
  }

  async decide(match: Match, player: string, signal?: AbortSignal): Promise<string> {
    const task = {
      source: this.#source,
      record: match.record,
      player,
      memories: this.#recall(match),
    };
    return (await this.#worker()).run("decide", task, signal);
  }

  async assess({ record }: Match, signal?: AbortSignal): Promise<Assessment> {
    const task = { source: this.#source, record, ply: record.moves.length };
    return (await this.#worker()).run("assess", task, signal);
  }

  async close(): Promise<void> {
    await (await this.#pool)?.close();
  }

  #recall(match: Match): Json[] {
    const memories =
      this.#memories.get(match) ??
      (humanSeats(match.record).length > 0 ? recallHabits(match.definition) : []);
    this.#memories.set(match, memories);
    return memories;
  }

  /** Started when first needed, so that the first board does not wait for it. */
  #worker(): Promise<Pool> {
    return (this.#pool ??= import("../workers/pool.js").then(({ Pool }) => new Pool(1)));
  }
}
