import type { PlayableGame } from "../game.js";
import type { Random } from "../random.js";
import type { Json } from "../record.js";

/** What an opponent is given beside the position. It keeps no state between moves. */
export interface MoveContext {
  /** Take all random choices from this, so that the same seed gives the same game. */
  readonly random: Random;
  /** Once this is true, the opponent answers with the best move found so far. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** What the definition's `remember` kept from earlier games against this player, oldest first. */
  readonly memories?: readonly Json[] | undefined;
  /** The share of its usual budget that the search may spend: 0.5 is half, and 2 is double. */
  readonly effort?: number | undefined;
}

/** How the game ends for the mover, if both sides play perfectly. */
export interface Proven {
  /** The outcome for the player to move. */
  readonly outcome: "win" | "draw" | "loss";
  /** The game is won or lost within this many of the winner's moves. */
  readonly moves?: number | undefined;
}

/** An opponent's move. */
export interface Decision {
  /** The move, written as `legalMoves` writes it. */
  readonly move: string;
  /** How the game ends after it, if both sides play perfectly. Absent where that is not proven. */
  readonly proven?: Proven | undefined;
  /** A guess at how good the move is for its player, from -1 (lost) to 1 (won). */
  readonly estimate?: number | undefined;
}

/** A move with all that a search has found out about it. */
export interface AnalysedMove extends Decision {
  /** The move's score in the game's own unit, such as discs. Higher is better. */
  readonly score?: number | undefined;
  /** A short sentence on why it is good. */
  readonly reason?: string | undefined;
  /** The play that is expected after it, in the game's own spelling. */
  readonly replies?: readonly string[] | undefined;
}

/** What an analysis is given beside the position. */
export interface AnalysisRequest extends MoveContext {
  /** True if the caller needs only the best move, as a hint or a review does. */
  readonly onlyBest: boolean;
  /** True where an unproven answer is better than a slow one. A solver then keeps to its budget. */
  readonly mayGuess?: boolean | undefined;
}

/**
 * A computer player. `Seen` is what it is given to choose a move. That is the game itself, or in a
 * game with secrets, only what this player may know.
 */
export interface Opponent<Seen = PlayableGame> {
  /** How it plays, in a sentence for a menu. */
  readonly description?: string | undefined;
  /** Chooses a move. It must leave `seen` unchanged. Throws when there is no move to make. */
  chooseMove(seen: Seen, context: MoveContext): Decision;
  /**
   * Scores the legal moves of an unfinished game, and lists the best first. Hints and reviews call
   * this on a game's strongest level. If the method is missing or returns undefined, they use
   * `chooseMove` on the position after each move instead.
   */
  analyse?(seen: Seen, request: AnalysisRequest): readonly AnalysedMove[] | undefined;
}

/** The legal moves in a random order, so that ties fall differently for each seed. */
export function shuffledMoves(game: PlayableGame, random: Random): [string, ...string[]] {
  const [first, ...rest] = random.shuffle(game.legalMoves());
  if (first === undefined) throw new RangeError("the game is over: there is no move to choose");
  return [first, ...rest];
}

/** Plays any legal move. */
export function randomOpponent(): Opponent {
  return { chooseMove: (game, { random }) => ({ move: shuffledMoves(game, random)[0] }) };
}
