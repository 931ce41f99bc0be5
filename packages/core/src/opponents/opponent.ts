import type { PlayableGame } from "../game.js";
import type { Random } from "../random.js";
import type { Json } from "../record.js";

/** What an opponent is given beside the position. It keeps no state between moves. */
export interface MoveContext {
  /** Its only source of chance, so that a seed decides the game. */
  readonly random: Random;
  /** Once this is true, the opponent answers with the best move found so far. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** What the definition's `remember` kept from earlier games against this player, oldest first. */
  readonly memories?: readonly Json[] | undefined;
}

/** How the game ends for the mover, if both sides play perfectly. */
export interface Proven {
  /** For the mover. */
  readonly outcome: "win" | "draw" | "loss";
  /** The game is won or lost within this many of the winner's moves. */
  readonly moves?: number | undefined;
}

/** An opponent's move. */
export interface Decision {
  /** In the game's own spelling. */
  readonly move: string;
  /** How the game ends after it, if both sides play perfectly. Absent where that is not proven. */
  readonly proven?: Proven | undefined;
  /** A guess at how the mover stands after it, from -1 (lost) to 1 (won). */
  readonly estimate?: number | undefined;
}

/** A move with all that a search has found out about it. */
export interface AnalysedMove extends Decision {
  /** In the game's own unit, such as discs. Higher is better. */
  readonly score?: number | undefined;
  /** A short sentence on why it is good. */
  readonly reason?: string | undefined;
  /** The play that is expected after it, in the game's own spelling. */
  readonly replies?: readonly string[] | undefined;
}

/** What an analysis is given beside the position. */
export interface AnalysisRequest extends MoveContext {
  /** True for a hint or a review, which read only the first move. */
  readonly onlyBest: boolean;
  /** How much of its usual budget a search may spend: less for a first look, more for a second. */
  readonly effort?: number | undefined;
}

/** A computer player. `Seen` is the game itself, or where that has secrets, an observation of it. */
export interface Opponent<Seen = PlayableGame> {
  /** How it plays, in a sentence for a menu. */
  readonly description?: string | undefined;
  /** Leaves what it is given unchanged. Throws when there is no move to make. */
  chooseMove(seen: Seen, context: MoveContext): Decision;
  /**
   * The legal moves of an unfinished game, the best first. Hints and reviews ask a game's strongest
   * level. Without this, or where it gives undefined, they judge the position after each move.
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
