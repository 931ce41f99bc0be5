import { describeResult, Match, type Viewer } from "@games/core";
import { describeEntry } from "./players.js";

/** A saved game, wound to any of its moves. */
export class Playback {
  readonly match: Match;
  /** Secrets stay hidden in a game that is not over. */
  readonly viewer: Viewer;
  readonly moves: readonly string[];

  constructor(saved: Match) {
    this.match = Match.resume(saved.definition, { ...saved.record, moves: [] });
    this.viewer = saved.game.gameOver() ? "all" : undefined;
    this.moves = saved.record.moves;
  }

  get ply(): number {
    return this.match.record.moves.length;
  }

  get caption(): string {
    const { match, ply, moves } = this;
    const last = match.log(this.viewer).at(-1);
    const ending = match.game.gameOver() ? ` ${describeResult(match.game)}` : "";
    return last
      ? `Move ${ply} of ${moves.length}: ${describeEntry(match, last)}${ending}`
      : `The start; ${moves.length} moves follow.`;
  }

  goTo(ply: number): void {
    while (this.ply > Math.max(0, ply)) this.match.undo();
    for (const move of this.moves.slice(this.ply, Math.max(0, ply))) this.match.play(move);
  }
}
