/**
 * Two helpers that make a game object for this package's own use: one for a clone, and one for a
 * position that the public constructor would refuse.
 */
import { StateGame, type GameState, type View } from "@games/core";

/**
 * A new game of the same class, for `clone` to fill in. It calls the constructor, so that a user's
 * subclass gets its `#private` fields.
 */
export function newOfSameClass<G extends object>(game: G): G {
  const Game = game.constructor as new () => G;
  return new Game();
}

/** A game at a position that its constructor would not take, such as one from a saved file. */
export function startAt<G extends StateGame>(
  Game: new () => G,
  start: GameState,
  viewOf: (state: GameState) => View,
): G {
  return Reflect.construct(StateGame, [start, viewOf], Game) as G;
}
