/** What a game can tell a review, so that its reasons are in the game's own terms. */
import type { AnalysedMove } from "../opponents/opponent.js";

/** A bad move, with what the analysis found about it. Moves are written as in `legalMoves`. */
export interface Mistake<G> {
  /** The position before the move. It is a copy, which the coach may change. */
  readonly game: G;
  /** The move that was made, and the best play for both sides after it. */
  readonly played: Line;
  /** The move that should have been made, and the best play after that. */
  readonly better: Line;
  /** True where the better move wins at once. */
  readonly missesWin: boolean;
  /** True if the played move lets the other side win at once. `played` then shows that win. */
  readonly allowsWin: boolean;
}

/** A move with its score for the player who makes it, and the moves that follow. */
export interface Line extends Pick<AnalysedMove, "proven" | "score" | "estimate"> {
  /** That move, and then the others. */
  readonly moves: readonly [string, ...string[]];
}

/** What went wrong, as a coach would say it. */
export interface Explanation {
  /** One or two sentences: "It loses the queen to Nxe5." "You had to block column 5." */
  readonly reason: string;
  /** The moves that show it, from the position before the mistake. */
  readonly line: readonly string[];
}

/** Gives a review the scores and explanations of one particular game. Every member is optional. */
export interface Coach<G> {
  /** The chance of winning, from 0 to 1, for a player with this score. A draw counts as half. */
  winningChance?(score: number): number;
  /** Puts a score into words, in the game's own unit: "+5.8", or "12 discs ahead". */
  describeScore?(score: number): string;
  /** A sentence on what a score means. */
  readonly scoreKey?: string;
  /** What a forced win is called, if not "win": "mate". */
  readonly winIsCalled?: string;
  /**
   * Explains a mistake, or returns undefined to get a general explanation. The moves in the `line`
   * that it returns must really show what its `reason` says.
   */
  explain?(mistake: Mistake<G>): Explanation | undefined;
  /** The name of the opening that this game began with. */
  openingName?(game: G): string | undefined;
  /**
   * Whether a move is part of a well-known opening. A review does not count it as losing anything.
   */
  isBookMove?(game: G, move: string): boolean;
}
