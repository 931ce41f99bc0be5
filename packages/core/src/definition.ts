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

/** What a typed line means: usually one move, in the game's own spelling. */
export type ParsedMove = { readonly moves: readonly string[] } | { readonly reason: string };

/** How people type and read moves. */
export interface Notation<G> {
  /** One line on what to type now. */
  help(game: G): string;
  /** What a typed line means. The rules check the moves afterwards, so this need not. */
  parse(game: G, text: string, random: Random): ParsedMove;
  /** A move that is about to be played, as people type it. */
  format(game: G, move: string): string;
  /** What came of the move just played, in words that both players may read. */
  outcome?(game: G): string | undefined;
  /** Whether that outcome names every move of the turn, as "B7 miss, C2 hit" does after a salvo. */
  isOutcomeOfTurn?(game: G): boolean;
}

/** What a game with hidden information keeps from whom. */
export interface Secrets<G, Seen> {
  /** All that a computer in this seat may know. */
  observe(game: G, seat: Seat): Seen;
  /** For a move about to be played in secret, what the other player is told: "places a ship". */
  disguise(game: G, move: string): string | undefined;
  /** The options that a bot in this seat is told. Without this, it is told none. */
  knownOptions?(options: GameOptions, seat: Seat): GameOptions;
  /** What a finished game has shown of this seat's habits, for `MoveContext.memories`. */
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
  /** The lowest rating on offer. */
  readonly lowest: number;
  /** The highest rating on offer. */
  readonly highest: number;
  /** A player of about this rating. */
  opponent(elo: number): Opponent<Seen>;
}

/** An exact solver of positions written as text. */
export interface Solver {
  /** Throws an `InvalidMoveError` or a `SyntaxError` for a bad position. */
  solve(position: string): number;
  /** The position in a line of a file, or "" for none. Without this, it is the line's first word. */
  positionIn?(line: string): string;
}

/** Advice on a game that is played elsewhere, such as on a real board. */
export interface Advisor {
  /** What to type. */
  readonly help: string;
  /** The state of knowledge, with the advice as its status. */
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
  /** In kebab case. Saved games name their game by it, so it must never change. */
  readonly id: string;
  /** As menus show it. */
  readonly title: string;
  /** The rules in a few sentences. */
  readonly rules: string;
  /** What players can choose: flags on a command line, and questions in a form. */
  readonly options?: readonly OptionSpec[];
  /** Turns choices into a record's options, with every random draw written out. May throw. */
  setUp?(choices: ChosenOptions, random: Random): GameOptions;
  /** Throws for options that make no game: they may come from an edited file. */
  create(options: GameOptions): G;
  /** The computer players. Hints and reviews ask the strongest. */
  readonly levels: Readonly<Partial<Record<Level, Opponent<Seen>>>>;
  /** For players such as `elo:1500`. */
  readonly rated?: RatedOpponents<Seen>;
  /** How people type and read moves. */
  readonly notation: Notation<G>;
  /** The game as the viewer may see it. */
  view(game: G, viewer: Viewer): View;
  /** For arrow keys and a mouse. Without this, moves are only typed. */
  gestures?(game: G): Gesture[];
  /** For a game in which a player does not know everything. */
  readonly secrets?: Secrets<G, Seen>;
  /** For a game of chance, in place of proofs in hints and reviews. */
  readonly odds?: Odds<Seen>;
  /** False for a seat that no moves could bring a win. The other's time running out is then a draw. */
  canStillWin?(game: G, seat: Seat): boolean;
  /** Gives a review the game's own scores and reasons. Without it, a review has general ones. */
  readonly coach?: Coach<G>;
  /** About how strong each level is, in Elo points. With these, a person gets a rating. */
  readonly ratings?: Readonly<Partial<Record<Level, number>>>;
  /** Random moves that start each arena game, where the levels would otherwise repeat themselves. */
  readonly openingMoves?: number;
  /** The argument of UCI's `position` command, for a game that such engines play. */
  uciPosition?(game: G): string;
  /** The game in its own standard file format, such as PGN. A record adds date, clock and ending. */
  exportGame?(game: G, players: readonly [string, string], record?: GameRecord): string;
  /** Reads what `exportGame` and other programs write. */
  readonly fileFormat?: FileFormat;
  /** For `games solve`. */
  createSolver?(): Solver;
  /** For `games advise`. */
  createAdvisor?(options: GameOptions): Advisor;
}

/** A definition of any game, for lists of them. */
export type AnyDefinition = GameDefinition<PlayableGame, unknown>;
