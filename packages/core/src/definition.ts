import type { FileFormat } from "./file-format.js";
import type { PlayableGame, Seat } from "./game.js";
import type { Opponent } from "./opponents/opponent.js";
import type { ChosenOptions, OptionSpec } from "./options.js";
import type { Random } from "./random.js";
import type { GameOptions, GameRecord, Json } from "./record.js";
import type { Coach } from "./review/coach.js";
import type { Gesture, View, Viewer, ViewGrid } from "./view.js";

/** The strengths of computer players, weakest first. */
export const LEVELS = ["easy", "medium", "hard", "best"] as const;
/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/**
 * What a typed line means: the moves to play (usually one), or the reason to refuse the line. The
 * moves are written as `legalMoves` writes them.
 */
export type ParsedMove = { readonly moves: readonly string[] } | { readonly reason: string };

/** How people type and read moves. */
export interface Notation<G> {
  /** One line that tells the player what they can type now. */
  help(game: G): string;
  /**
   * Turns a typed line into moves. It need not check that they are legal: the rules do that later.
   */
  parse(game: G, text: string, random: Random): ParsedMove;
  /** Writes a move as people type it. It is called before the move is played. */
  format(game: G, move: string): string;
  /** The result of the move that was just played, such as "hit". Both players may read it. */
  outcome?(game: G): string | undefined;
  /** Whether that outcome names every move of the turn, as "B7 miss, C2 hit" does after a salvo. */
  isOutcomeOfTurn?(game: G): boolean;
}

/** The functions that keep a game's hidden information, such as a fleet, from the other player. */
export interface Secrets<G, Seen> {
  /** Returns everything that a computer player in this seat may know, and nothing more. */
  observe(game: G, seat: Seat): Seen;
  /**
   * The text that the other player sees in place of a secret move, such as "places a ship".
   * Undefined for a move that both players see. It is called before the move is played.
   */
  disguise(game: G, move: string): string | undefined;
  /** The options that a bot in this seat is told. Without this, it is told none. */
  knownOptions?(options: GameOptions, seat: Seat): GameOptions;
  /**
   * What a finished game shows of this player's habits, such as where they put their ships. In
   * later games, the computer gets these values in `MoveContext.memories`.
   */
  remember?(game: G, seat: Seat): Json;
}

/** A picture of the odds, to show in place of one grid of the mover's view. */
export interface Overlay {
  /** The index of the grid that it is shown in place of. */
  readonly replaces: number;
  /** The picture itself. */
  readonly grid: ViewGrid;
  /** What its cells mean. */
  readonly legend: string;
}

/** How likely moves are to succeed, judged only by what the mover knows. */
export interface Odds<Seen> {
  /** From 0 to 1, or undefined for a move that has no such chance. */
  chanceOf(seen: Seen, move: string): number | undefined;
  /** The odds of all moves as a picture, with the best one marked. */
  overlay(seen: Seen, bestMove: string): Overlay | undefined;
}

/** Computer players of any strength within a range. */
export interface RatedOpponents<Seen> {
  /** The lowest rating that a player can choose. */
  readonly lowest: number;
  /** The highest rating that a player can choose. */
  readonly highest: number;
  /** A player of about this rating. */
  opponent(elo: number): Opponent<Seen>;
}

/** An exact solver of positions written as text. */
export interface Solver {
  /**
   * Returns the position's score. Throws an `InvalidMoveError` or a `SyntaxError` for a bad
   * position.
   */
  solve(position: string): number;
  /**
   * Finds the position in one line of a file, and returns "" if the line has none. Without this
   * method, the first word of the line is the position.
   */
  positionIn?(line: string): string;
}

/** Advice on a game that is played elsewhere, such as on a real board. */
export interface Advisor {
  /** Tells the user what they can type. */
  readonly help: string;
  /** A view of what is known so far. Its `status` holds the advice. */
  view(): View;
  /** Takes a typed report of what happened, or returns the reason for refusing it. */
  report(line: string): string | undefined;
  /** Takes back the last report. False if there is none. */
  undo(): boolean;
  /** Whether the game is over, so that there is nothing left to advise. */
  isDone(): boolean;
}

/** Everything that an app needs to offer a game, as plain data and functions. */
export interface GameDefinition<G extends PlayableGame = PlayableGame, Seen = G> {
  /**
   * The game's id in kebab case, such as `connect-four`. Saved games hold it, so it must never
   * change.
   */
  readonly id: string;
  /** The game's name, as menus show it. */
  readonly title: string;
  /** The rules in a few sentences. */
  readonly rules: string;
  /** What players can choose: flags on a command line, and questions in a form. */
  readonly options?: readonly OptionSpec[];
  /**
   * Turns the players' choices into the options that are saved with the game. Make every random
   * draw here (such as dealing cards) and put its result in the options, so that `create` always
   * makes the same game from them. It may throw if the choices are not allowed.
   */
  setUp?(choices: ChosenOptions, random: Random): GameOptions;
  /**
   * Makes a new game. It must throw for invalid options, since they may come from an edited file.
   */
  create(options: GameOptions): G;
  /** The computer players. Hints and reviews ask the strongest. */
  readonly levels: Readonly<Partial<Record<Level, Opponent<Seen>>>>;
  /** Computer players that are chosen by a rating, such as `elo:1500`. */
  readonly rated?: RatedOpponents<Seen>;
  /** How people type and read moves. */
  readonly notation: Notation<G>;
  /** The game as the viewer may see it. */
  view(game: G, viewer: Viewer): View;
  /** How to make each legal move with arrow keys or a mouse. Without this, moves must be typed. */
  gestures?(game: G): Gesture[];
  /** For a game in which a player does not know everything. */
  readonly secrets?: Secrets<G, Seen>;
  /** For a game of chance. Hints and reviews then judge a move by how likely it is to succeed. */
  readonly odds?: Odds<Seen>;
  /**
   * Returns false if this player cannot win by any series of moves, such as with only a king in
   * chess. If the other player then runs out of time, the game is a draw.
   */
  canStillWin?(game: G, seat: Seat): boolean;
  /** Gives a review the game's own scores and reasons. Without it, a review has general ones. */
  readonly coach?: Coach<G>;
  /** About how strong each level is, in Elo points. With these, a person gets a rating. */
  readonly ratings?: Readonly<Partial<Record<Level, number>>>;
  /**
   * How many random moves start each arena game. Without them, two levels might play the same game
   * again and again.
   */
  readonly openingMoves?: number;
  /**
   * The argument of the `position` command in UCI, the protocol of chess engines. A game needs this
   * only if such engines can play it.
   */
  uciPosition?(game: G): string;
  /**
   * Writes the game in its standard file format, such as PGN. If `record` is given, the file can
   * also hold the date, the clock and how the game ended.
   */
  exportGame?(game: G, players: readonly [string, string], record?: GameRecord): string;
  /** Reads what `exportGame` and other programs write. */
  readonly fileFormat?: FileFormat;
  /** Makes the solver that `games solve` uses. */
  createSolver?(): Solver;
  /** Makes the advisor that `games advise` uses. */
  createAdvisor?(options: GameOptions): Advisor;
}

/** A definition of any game, for lists of them. */
export type AnyDefinition = GameDefinition<PlayableGame, unknown>;
