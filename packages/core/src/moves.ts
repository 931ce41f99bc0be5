import type { PlayableGame } from "./game.js";
import { quote } from "./text/characters.js";

/** A move that the rules refuse, with its place in a sequence. */
export class InvalidMoveError extends Error {
  /** Tells this error from others, also where two copies of this package are loaded. */
  override readonly name = "InvalidMoveError";

  constructor(
    /** The move, as it was given. */
    readonly move: string,
    /** The move's place in the sequence, counted from 1. */
    readonly moveNumber: number,
    /** Why the rules refuse it. */
    readonly reason: string,
  ) {
    super(`move ${moveNumber} (${quote(move)}): ${reason}`);
  }
}

/** Plays the moves on the game and returns it. Throws an {@link InvalidMoveError} at a bad one. */
export function playMoves<G extends PlayableGame>(game: G, moves: Iterable<string>): G {
  let moveNumber = 0;
  for (const move of moves) {
    moveNumber++;
    const reason = game.whyInvalid(move);
    if (reason !== undefined) throw new InvalidMoveError(move, moveNumber, reason);
    game.executeMove(move);
  }
  return game;
}
