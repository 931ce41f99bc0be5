import type { PlayableGame } from "./game.js";
import { quote } from "./text/characters.js";

/** A move that the rules refuse, with its place in a sequence. */
export class InvalidMoveError extends Error {
  override readonly name = "InvalidMoveError";

  constructor(
    readonly move: string,
    /** Counted from 1. */
    readonly moveNumber: number,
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
