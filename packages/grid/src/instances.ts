/** Making games in other ways than users do. */
import { StateGame, type GameState, type View } from "@games/core";

/**
 * A game for a clone to be put into. It comes from the constructor, so that a user's subclass gets
 * its `#private` fields.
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
