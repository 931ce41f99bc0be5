import {
  reviewMoves,
  type Assessment,
  type GameRecord,
  type Match,
  type RankedMove,
  type ReviewedMove,
} from "@games/core";
import type { Analyst } from "../ports.js";

/** How many positions a review must assess: the last one too, unless the rules ended the game there. */
export function positionsToAssess(match: Match): number {
  return match.moveCount + (match.outcome?.by === "rules" ? 0 : 1);
}

/** Asks an analyst about a game in the background, and keeps its answers. */
export class Judging {
  /** Of the moves from the first on, as far as they are judged yet. */
  verdicts: readonly ReviewedMove[] = [];
  readonly #match: Match;
  readonly #analyst: Analyst;
  readonly #onNews: (error?: unknown) => void;
  #isStopped = false;
  /** By the moves that lead to the position. */
  readonly #rankings = new Map<string, readonly RankedMove[]>();
  #wanted: GameRecord | undefined;
  #isRanking = false;

  constructor(match: Match, analyst: Analyst, onNews: (error?: unknown) => void) {
    this.#match = match;
    this.#analyst = analyst;
    this.#onNews = onNews;
    if (match.moveCount > 0) void this.#guarded(() => this.#judgeMoves());
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** The moves of a position, best first. Undefined until they are found. */
  rankingOf(record: GameRecord): readonly RankedMove[] | undefined {
    const known = this.#rankings.get(record.moves.join());
    if (known) return known;
    // Only the latest position waits its turn, so stepping quickly through a game queues nothing.
    this.#wanted = record;
    if (!this.#isRanking) void this.#guarded(() => this.#rankWanted());
    return undefined;
  }

  async #judgeMoves(): Promise<void> {
    const match = this.#match;
    const { record } = match;
    const count = positionsToAssess(match);
    const asked = Array.from({ length: count }, (_, ply) => this.#analyst.assess(record, ply));
    // Only the first failure is reported, and the others must not go unhandled.
    void Promise.allSettled(asked);
    const assessments: Assessment[] = [];
    for (const answer of asked) {
      assessments.push(await answer);
      const verdicts = reviewMoves(match, assessments);
      // A move is judged by the position after it, which for the latest has yet to come.
      this.verdicts = assessments.length < count ? verdicts.slice(0, -1) : verdicts;
      this.#onNews();
    }
  }

  async #rankWanted(): Promise<void> {
    this.#isRanking = true;
    for (let record = this.#wanted; record; record = this.#wanted) {
      this.#wanted = undefined;
      const key = record.moves.join();
      if (this.#rankings.has(key)) continue;
      this.#rankings.set(key, await this.#analyst.analyse(record));
      this.#onNews();
    }
    this.#isRanking = false;
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!this.#isStopped) this.#onNews(error);
    }
  }
}
