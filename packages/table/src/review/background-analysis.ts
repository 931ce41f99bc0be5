import type { GameRecord, Match, RankedMove, ReviewedMove } from "@games/core";
import type { Analyst } from "../playing/ports.js";
import { Verdicts } from "./verdicts.js";

const positionKey = ({ moves }: GameRecord): string => moves.join();

/** Asks an analyst about a game in the background, and keeps its answers. */
export class BackgroundAnalysis {
  /** One for each move from the first on, as far as they have come in. */
  verdicts: readonly ReviewedMove[] = [];
  readonly #match: Match;
  readonly #analyst: Analyst;
  readonly #onUpdate: (error?: unknown) => void;
  #isStopped = false;
  /** The ranked moves of each position. The key is made of the moves that lead to the position. */
  readonly #rankings = new Map<string, readonly RankedMove[]>();
  /** The position to rank next. */
  #wanted: GameRecord | undefined;
  #isRanking = false;

  constructor(match: Match, analyst: Analyst, onUpdate: (error?: unknown) => void) {
    this.#match = match;
    this.#analyst = analyst;
    this.#onUpdate = onUpdate;
    if (match.moveCount > 0) void this.#reportingErrors(() => this.#judgeMoves());
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** The moves of a position, best first. Undefined until they are found. */
  rankingOf(record: GameRecord): readonly RankedMove[] | undefined {
    const known = this.#rankings.get(positionKey(record));
    if (known) return known;
    // Only the latest position is kept waiting, so stepping quickly through a game builds no queue.
    this.#wanted = record;
    if (!this.#isRanking) void this.#reportingErrors(() => this.#rankWanted());
    return undefined;
  }

  async #judgeMoves(): Promise<void> {
    const { record } = this.#match;
    const verdicts = new Verdicts(record, this.#analyst);
    const asked = record.moves.map((_, ply) => verdicts.at(ply));
    // Only the first failure is reported, and the others must not go unhandled.
    void Promise.allSettled(asked);
    for (const answer of asked) {
      const verdict = await answer;
      this.verdicts = [...this.verdicts, verdict];
      this.#onUpdate();
    }
  }

  async #rankWanted(): Promise<void> {
    this.#isRanking = true;
    while (this.#wanted) {
      const record = this.#wanted;
      this.#wanted = undefined;
      const key = positionKey(record);
      if (this.#rankings.has(key)) continue;
      this.#rankings.set(key, await this.#analyst.analyse(record));
      this.#onUpdate();
    }
    this.#isRanking = false;
  }

  async #reportingErrors(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.#isStopped) this.#onUpdate(error);
    }
  }
}
