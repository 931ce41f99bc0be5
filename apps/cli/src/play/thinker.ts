import type { Assessment, Json, Level, Match } from "@games/core";
import { recallHabits } from "../saves/history.js";
import type { Pool } from "../workers/pool.js";
import { engineCommand, humanSeats, playerIn } from "@games/table";
import { UciEngine } from "../programs/uci-engine.js";

/** Does the computer's thinking off this thread, so that keys are always answered. */
export class Thinker {
  readonly #source: string;
  #pool: Promise<Pool> | undefined;
  readonly #engines = new Map<number, UciEngine>();
  /** Read once a game. A saved game holds its moves, so it replays the same whatever is learnt later. */
  readonly #memories = new WeakMap<Match, Json[]>();

  constructor(source: string) {
    this.#source = source;
  }

  async chooseMove(match: Match, signal?: AbortSignal): Promise<string> {
    const seat = match.game.currentPlayer();
    const player = playerIn(match, seat);
    const command = engineCommand(player);
    if (command === undefined) {
      const task = {
        source: this.#source,
        record: match.record,
        level: player as Level,
        memories: this.#recall(match),
      };
      return (await this.#worker()).run("decide", task, signal);
    }
    const engine = this.#engines.get(seat) ?? new UciEngine(command);
    this.#engines.set(seat, engine);
    try {
      return await engine.chooseMove(match, signal);
    } catch (error) {
      engine.close();
      this.#engines.delete(seat);
      throw error;
    }
  }

  async assess({ record }: Match, signal?: AbortSignal): Promise<Assessment> {
    return (await this.#worker()).run(
      "assess",
      { source: this.#source, record, ply: record.moves.length },
      signal,
    );
  }

  async close(): Promise<void> {
    for (const engine of this.#engines.values()) engine.close();
    await (await this.#pool)?.close();
  }

  #recall(match: Match): Json[] {
    const memories =
      this.#memories.get(match) ??
      (humanSeats(match).length > 0 ? recallHabits(match.definition) : []);
    this.#memories.set(match, memories);
    return memories;
  }

  /** Started when first needed, so that the first board does not wait for it. */
  #worker(): Promise<Pool> {
    return (this.#pool ??= import("../workers/pool.js").then(({ Pool }) => new Pool(1)));
  }
}
