import {
  describeResult,
  Match,
  type LogEntry,
  type Outcome,
  type View,
  type Viewer,
} from "@games/core";
import { Clock } from "./clock.js";
import { describeEarlyEnding, describeEntry } from "./narration.js";
import type { Pair } from "./seats.js";
import { snapshotOf, type Clocks, type Snapshot } from "./snapshot.js";

/** A saved game, wound to any of its moves. Its secrets stay hidden unless it is over. */
export class Playback {
  readonly #saved: Match;
  readonly #moves: readonly string[];
  readonly #players: Pair<string>;
  readonly #log: readonly LogEntry[];
  readonly #viewer: Viewer;
  readonly #wound: Match;

  constructor(saved: Match) {
    const { record } = saved;
    this.#saved = saved;
    this.#moves = record.moves;
    this.#players = record.players;
    this.#viewer = saved.outcome ? "all" : undefined;
    this.#log = saved.log(this.#viewer);
    this.#wound = Match.resume(saved.definition, { ...record, moves: [], ending: undefined });
  }

  /** How many moves have been shown. */
  get ply(): number {
    return this.#wound.moveCount;
  }

  get isAtEnd(): boolean {
    return this.ply === this.#moves.length;
  }

  /** Undefined before the last move, and in a game that is not over. */
  get outcome(): Outcome | undefined {
    return this.#shown.outcome;
  }

  /** The game as it stood then, to read and not to change. */
  get position(): Match {
    return this.#wound;
  }

  get view(): View {
    return this.#shown.view(this.#viewer);
  }

  /** The last move, and the result once it is reached. */
  get caption(): string {
    const last = this.#log[this.ply - 1];
    const count = this.#moves.length;
    const sentences = [
      last
        ? `Move ${this.ply} of ${count}: ${describeEntry({ players: this.#players }, last)}`
        : `The start; ${count} moves follow.`,
    ];
    const { outcome } = this;
    const earlyEnding = describeEarlyEnding(this.#shown);
    if (earlyEnding !== undefined) sentences.push(earlyEnding);
    if (outcome) sentences.push(describeResult(outcome));
    return sentences.join(" ");
  }

  /** It holds the whole log so far; `view` and `caption` are cheaper. */
  snapshot(): Snapshot {
    return { ...snapshotOf(this.#shown, this.#viewer), clocks: this.#clocks() };
  }

  /** Stops at either end. */
  goTo(ply: number): void {
    const target = Math.max(0, ply);
    while (this.ply > target) this.#wound.undo();
    for (const move of this.#moves.slice(this.ply, target)) this.#wound.play(move);
  }

  /** Only the saved match knows of a resignation or the like after the last move. */
  get #shown(): Match {
    return this.isAtEnd ? this.#saved : this.#wound;
  }

  #clocks(): Clocks | undefined {
    const saved = this.#saved.record.clock;
    if (!saved) return undefined;
    const movers = this.#log.slice(0, this.ply).map(({ seat }) => seat);
    const usedMs = this.isAtEnd ? saved.usedMs : 0;
    return new Clock({ ...saved, usedMs }, movers, () => 0).show(this.#wound.game.currentPlayer());
  }
}
