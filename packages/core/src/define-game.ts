/** Makes a whole definition from the few parts that a game must have. Its types refuse an opponent that could see a secret. */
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

/** Opponents that ask for no more than `Seen`. A plain {@link Opponent} may ask for more, unchecked. */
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
   * A level that is not named here is the usual one: `easy` plays at random, and the others use tree
   * search. To have no such level, set it to `undefined`.
   */
  readonly levels?: LevelsSeeing<NoInfer<G>>;
  /** There are none. */
  readonly secrets?: undefined;
}

/** A game with hidden cards or ships, or with dice that are yet to be rolled. */
export interface SecretGameSpec<G extends PlayableGame, Seen> extends GameSpec<G, NoInfer<Seen>> {
  /** They are given what `observe` returns, and never the game. */
  readonly levels: LevelsSeeing<NoInfer<Seen>>;
  /** Without `disguise`, every move is made in the open. */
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

/** From the weakest up, which is the order in which a menu lists them. */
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

// The compiler checks a spec once before it has looked into `create` and `observe`. With `never` for
// the types that it does not know yet, any level passes then, and the real check comes after.

/** A definition whose opponents are given only what `secrets.observe` returns. */
export function defineGame<G extends PlayableGame = never, Seen = never>(
  spec: SecretGameSpec<G, Seen>,
): GameDefinition<G, Seen>;
/** A definition whose opponents are given a copy of the game. */
export function defineGame<G extends PlayableGame = never>(
  spec: OpenGameSpec<G>,
): GameDefinition<G>;
export function defineGame(
  spec: OpenGameSpec<PlayableGame> | SecretGameSpec<PlayableGame, unknown>,
): GameDefinition<PlayableGame, unknown> {
  const { secrets, levels, notation, ...rest } = spec;
  // In JavaScript nothing else would stop the usual levels from being given an observation.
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
