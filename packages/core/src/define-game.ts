/**
 * `defineGame` makes a whole definition from the few parts that every game must have. Its types are
 * written so that an opponent that could see a secret does not compile.
 */
import {
  LEVELS,
  type GameDefinition,
  type Level,
  type Notation,
  type Secrets,
} from "./definition.js";
import type { PlayableGame } from "./game.js";
import { monteCarloOpponent } from "./opponents/monte-carlo.js";
import {
  randomOpponent,
  type Decision,
  type MoveContext,
  type Opponent,
} from "./opponents/opponent.js";
import { SetUpError } from "./set-up-error.js";

/**
 * A game's levels, where each opponent needs only a `Seen` to choose its move. The type of
 * {@link Opponent} alone is too loose for this: TypeScript would also accept an opponent that needs
 * more, such as the whole game with its secrets.
 */
export type LevelsSeeing<Seen> = Readonly<
  Partial<
    Record<
      Level,
      | (Opponent<Seen> & { readonly chooseMove: (seen: Seen, context: MoveContext) => Decision })
      | undefined
    >
  >
>;

/** What every game gives to {@link defineGame}. */
export interface GameSpec<G extends PlayableGame, Seen> extends Omit<
  GameDefinition<G, Seen>,
  "levels" | "notation" | "secrets"
> {
  /** Without this, people type the game's own moves, in any letter case. */
  readonly notation?: Partial<Notation<G>>;
}

/** A game in which both players see everything. */
export interface OpenGameSpec<G extends PlayableGame> extends GameSpec<G, G> {
  /**
   * A level that is not named here is the usual one: `easy` plays at random, and the others use
   * tree search. To have no such level, set it to `undefined`.
   */
  readonly levels?: LevelsSeeing<NoInfer<G>>;
  /** A game of this kind has no secrets, so leave this out. */
  readonly secrets?: undefined;
}

/** A game with hidden cards or ships, or with dice that are yet to be rolled. */
export interface SecretGameSpec<G extends PlayableGame, Seen> extends GameSpec<G, NoInfer<Seen>> {
  /** The computer players. They are given what `observe` returns, and never the game itself. */
  readonly levels: LevelsSeeing<NoInfer<Seen>>;
  /** What each player may know. Without `disguise`, both players see every move. */
  readonly secrets: Pick<Secrets<G, Seen>, "observe"> & Partial<Omit<Secrets<G, Seen>, "observe">>;
}

const MOVES_IN_HELP = 3;

function usualLevels(): LevelsSeeing<PlayableGame> {
  return {
    easy: randomOpponent(),
    medium: monteCarloOpponent({ maxNodes: 2000 }),
    hard: monteCarloOpponent({ maxNodes: 20_000 }),
    best: monteCarloOpponent({ maxNodes: 100_000 }),
  };
}

/** Drops the levels that are `undefined`, and sorts the rest weakest first, as menus list them. */
function withoutGaps(
  levels: Partial<Record<string, Opponent<never> | undefined>>,
): Partial<Record<Level, Opponent<unknown>>> {
  const names = new Set([...LEVELS, ...Object.keys(levels)]);
  return Object.fromEntries(
    [...names].flatMap((name) => (levels[name] ? [[name, levels[name]]] : [])),
  );
}

const USUAL_NOTATION: Notation<PlayableGame> = {
  help: (game) => `type a move, such as ${game.legalMoves().slice(0, MOVES_IN_HELP).join(" or ")}`,
  parse(game, text) {
    if (game.isValidMove(text)) return { moves: [text] };
    const meant = game.legalMoves().filter((move) => move.toLowerCase() === text.toLowerCase());
    return { moves: meant.length === 1 ? meant : [text] };
  },
  format: (_game, move) => move,
};

function checkGame(game: PlayableGame): PlayableGame {
  if ("legalMoves" in Object(game)) return game;
  throw new TypeError("create must return a game, such as new StateGame(position, viewOf)");
}

// Why the type parameters below default to `never`: the compiler checks a spec twice. The first
// check comes before it has worked out `G` and `Seen` from `create` and `observe`. With `never` in
// their place, any level passes that first check, and the second check uses the real types.

/** Defines a game with secrets. Its opponents are given only what `secrets.observe` returns. */
export function defineGame<G extends PlayableGame = never, Seen = never>(
  spec: SecretGameSpec<G, Seen>,
): GameDefinition<G, Seen>;
/** Defines a game without secrets. Its opponents are given a copy of the game. */
export function defineGame<G extends PlayableGame = never>(
  spec: OpenGameSpec<G>,
): GameDefinition<G>;
export function defineGame(
  spec: OpenGameSpec<PlayableGame> | SecretGameSpec<PlayableGame, unknown>,
): GameDefinition<PlayableGame, unknown> {
  const { secrets, levels, notation, ...rest } = spec;
  // The types require `levels` in a game with secrets, but JavaScript has no such check. The usual
  // levels cannot be used, because they need the whole game and would get only an observation.
  const ownLevels: unknown = levels;
  if (secrets && ownLevels === undefined) {
    throw new SetUpError("bad-option", "a game with secrets needs levels of its own");
  }
  return {
    ...rest,
    create: (options) => checkGame(spec.create(options)),
    levels: withoutGaps({ ...(!secrets && usualLevels()), ...levels }),
    notation: { ...USUAL_NOTATION, ...notation },
    ...(secrets && { secrets: { disguise: () => undefined, ...secrets } }),
  };
}
