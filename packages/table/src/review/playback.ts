import {
  describeResult,
  Match,
  type LogEntry,
  type Outcome,
  type View,
  type Viewer,
} from "@games/core";
import { Clock } from "../playing/clock.js";
import type { Pair } from "../playing/seats.js";
import { snapshotOf, type Clocks, type Snapshot } from "../playing/snapshot.js";
import { describeEarlyEnding, tellMove } from "../presenting/narration.js";

/** A saved game, to be shown after any of its moves. Its secrets stay hidden unless it is over. */
export class Playback {
  readonly #saved: Match;
  readonly #moves: readonly string[];
  readonly #players: Pair<string>;
  readonly #log: readonly LogEntry[];
  readonly #viewer: Viewer;
  readonly #position: Match;

  /** It starts before the first move, and leaves the match as it is. */
  constructor(saved: Match) {
    const { record } = saved;
    this.#saved = saved;
    this.#moves = record.moves;
    this.#players = record.players;
    this.#viewer = saved.outcome ? "all" : undefined;
    this.#log = saved.log(this.#viewer);
    this.#position = Match.resume(saved.definition, { ...record, moves: [], ending: undefined });
  }

  /** How many moves have been shown. */
  get ply(): number {
    return this.#position.moveCount;
  }

  /** Whether the last move has been shown. */
  get isAtEnd(): boolean {
    return this.ply === this.#moves.length;
  }

  /** Undefined before the last move, and in a game that is not over. */
  get outcome(): Outcome | undefined {
    return this.#shown.outcome;
  }

  /** The game as it stood then, to read and not to change. */
  get position(): Match {
    return this.#position;
  }

  /** The boards after the moves that have been shown. */
  get view(): View {
    return this.#shown.view(this.#viewer);
  }

  /** The last move, and the result once it is reached. */
  get caption(): string {
    const last = this.#log[this.ply - 1];
    const count = this.#moves.length;
    const sentences = [
      last
        ? `Move ${this.ply} of ${count}: ${tellMove({ players: this.#players }, last, "plain")}`
        : `The start; ${count} moves follow.`,
    ];
    const { outcome } = this;
    const earlyEnding = describeEarlyEnding(this.#shown);
    if (earlyEnding !== undefined) sentences.push(earlyEnding);
    if (outcome) sentences.push(describeResult(outcome));
    return sentences.join(" ");
  }

  /**
   * The game at this move, with its clocks. It holds the whole log so far, so `view` and `caption`
   * are cheaper.
   */
  snapshot(): Snapshot {
    return { ...snapshotOf(this.#shown, this.#viewer), clocks: this.#clocks() };
  }

  /** Shows the game after this many moves. It stops at either end. */
  goTo(ply: number): void {
    const target = Math.max(0, ply);
    while (this.ply > target) this.#position.undo();
    for (const move of this.#moves.slice(this.ply, target)) this.#position.play(move);
  }

  /** The match to show. At the end it is the saved one, which alone knows of an early ending. */
  get #shown(): Match {
    return this.isAtEnd ? this.#saved : this.#position;
  }

  #clocks(): Clocks | undefined {
    const saved = this.#saved.record.clock;
    if (!saved) return undefined;
    const movers = this.#log.slice(0, this.ply).map(({ seat }) => seat);
    const usedMs = this.isAtEnd ? saved.usedMs : 0;
    // This clock is never started, so the time of day does not matter to it.
    const clock = new Clock({ ...saved, usedMs }, movers, () => 0);
    return clock.show(this.#position.game.currentPlayer());
  }
}
