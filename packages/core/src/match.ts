import type { GameDefinition, Level, ParsedMove } from "./definition.js";
import type { PlayableGame, Seat } from "./game.js";
import { InvalidMoveError } from "./moves.js";
import type { Decision, Opponent, MoveContext } from "./opponents/opponent.js";
import { tidyOptions } from "./options.js";
import { isPossible, statusOf, type Outcome } from "./outcome.js";
import { createRandom, type Random } from "./random.js";
import { RECORD_FORMAT, RecordError, type Ending, type GameRecord } from "./record.js";
import { reasonOf } from "./text/reasons.js";
import type { View, Viewer } from "./view.js";

/** How a new match starts. */
export interface MatchSetUp {
  /** Decides every random draw, and the computer's moves. */
  readonly seed: number;
  /** Labels for the record: "human" or a level. Two humans by default. */
  readonly players?: readonly [string, string];
  /** What the players are called, with "" for one who has no name. */
  readonly names?: readonly [string, string] | undefined;
  /** The game's own options, by name. One that is `false` or `undefined` is left out. */
  readonly choices?: Readonly<Record<string, string | boolean | undefined>> | undefined;
}

/** A move as one viewer may read it. */
export interface LogEntry {
  /** Who made it. */
  readonly seat: Seat;
  /** The move as people type it. For a hidden move, it is a disguise such as "places a ship". */
  readonly text: string;
  /** Whether the text is a disguise. */
  readonly hidden: boolean;
  /** True for a move that was made in secret, also where this viewer may read it. */
  readonly isSecret: boolean;
  /** The result of the move, such as "hit". */
  readonly outcome: string | undefined;
  /** True where the outcome names every move of the turn, as the answer to a salvo does. */
  readonly isOutcomeOfTurn: boolean;
}

const GAME_OVER = "the game is over";

/** The random generator for the computer's next move. Only the seed and the count decide it. */
export function moveRandom(seed: number, moveCount: number): Random {
  return createRandom(seed, "move", moveCount);
}

interface Played extends Omit<LogEntry, "hidden" | "isSecret"> {
  readonly move: string;
  readonly disguise: string | undefined;
}

/**
 * One game under way, with its record. Ask it for views, the log and the computer's moves: it shows
 * each player only what the game's `secrets` allow.
 */
export class Match<G extends PlayableGame = PlayableGame, Seen = unknown> {
  /** Which game this is. */
  readonly definition: GameDefinition<G, Seen>;
  /** The game itself, with all its secrets. Change it only through the methods of the match. */
  readonly game: G;
  readonly #header: GameRecord;
  readonly #played: Played[] = [];
  #assisted: boolean;
  #ending: Ending | undefined;

  private constructor(definition: GameDefinition<G, Seen>, header: GameRecord) {
    this.definition = definition;
    this.game = definition.create(header.options);
    this.#header = header;
    this.#assisted = header.assisted;
  }

  /** Throws if the choices make no game. A built-in game throws a {@link SetUpError}. */
  static start<G extends PlayableGame, Seen>(
    definition: GameDefinition<G, Seen>,
    setUp: MatchSetUp,
  ): Match<G, Seen> {
    const { seed, players = ["human", "human"], names, choices = {} } = setUp;
    const chosen = tidyOptions(choices, definition.options);
    const options = definition.setUp?.(chosen, createRandom(seed, "set-up")) ?? {};
    return new Match(definition, {
      format: RECORD_FORMAT,
      game: definition.id,
      options,
      players,
      seed,
      assisted: false,
      moves: [],
      ...(names && { names }),
    });
  }

  /** Replays a record. Throws a {@link RecordError} if it is not a game by these rules. */
  static resume<G extends PlayableGame, Seen>(
    definition: GameDefinition<G, Seen>,
    record: GameRecord,
  ): Match<G, Seen> {
    if (record.game !== definition.id) {
      throw new RecordError("not-a-record", `it is not a game of ${definition.title}`);
    }
    const { ending, ...header } = record;
    let match: Match<G, Seen>;
    try {
      match = new Match(definition, header);
    } catch (error) {
      throw new RecordError("bad-options", `its options are wrong: ${reasonOf(error)}`);
    }
    try {
      for (const move of record.moves) match.play(move);
    } catch (error) {
      throw new RecordError("bad-move", reasonOf(error));
    }
    if (ending && ending.after <= record.moves.length) match.#restore(ending);
    return match;
  }

  /** The match so far, as data to save. */
  get record(): GameRecord {
    return {
      ...this.#header,
      assisted: this.#assisted,
      moves: this.#played.map(({ move }) => move),
      ...(this.#ending && { ending: this.#ending }),
    };
  }

  /** How many moves both players have made together. */
  get moveCount(): number {
    return this.#played.length;
  }

  /**
   * How the match ended, or undefined while it goes on. Use this and not `game.gameOver()`, because
   * the game does not know about a resignation, an agreed draw or a loss on time.
   */
  get outcome(): Outcome | undefined {
    if (this.#ending) return { winner: this.#ending.winner, by: this.#ending.by };
    return this.game.gameOver() ? { winner: this.game.determineWinner(), by: "rules" } : undefined;
  }

  /** Whose turn it is. Undefined once the match is over. */
  get mover(): Seat | undefined {
    return this.outcome ? undefined : this.game.currentPlayer();
  }

  /**
   * Ends the match early, such as by a resignation or on time. Throws a `RangeError` if the match
   * is already over, or if it cannot end in that way.
   */
  end(outcome: Outcome, reason?: string): void {
    const { winner, by } = outcome;
    if (this.outcome) throw new RangeError(GAME_OVER);
    if (by === "rules") throw new RangeError("only a move ends a game by the rules");
    if (!isPossible(outcome)) throw new RangeError(`no game ends by ${by} with winner ${winner}`);
    this.#ending = { winner, by, after: this.moveCount, ...(reason !== undefined && { reason }) };
  }

  /**
   * Turns a typed line into moves, or gives the reason to refuse it. Some lines ask for a random
   * choice: in Battleship, `random` places the fleet. `seed` decides such choices, and is the
   * match's own seed by default.
   */
  parse(text: string, seed: number = this.#header.seed): ParsedMove {
    if (this.outcome) return { reason: GAME_OVER };
    const random = createRandom(seed, "typed", this.#played.length);
    const parsed = this.definition.notation.parse(this.game, text.trim(), random);
    if ("reason" in parsed) return parsed;
    const [first] = parsed.moves;
    const reason = first === undefined ? undefined : this.game.whyInvalid(first);
    return reason === undefined ? parsed : { reason };
  }

  /** Throws an {@link InvalidMoveError}, and changes nothing, if the rules refuse the move. */
  play(move: string): void {
    const { game } = this;
    const { notation, secrets } = this.definition;
    const reason = this.#endedEarly ? GAME_OVER : game.whyInvalid(move);
    if (reason !== undefined) throw new InvalidMoveError(move, this.#played.length + 1, reason);
    const before = {
      seat: game.currentPlayer(),
      text: notation.format(game, move),
      disguise: secrets?.disguise(game, move),
    };
    game.executeMove(move);
    const outcome = notation.outcome?.(game);
    const isOutcomeOfTurn = outcome !== undefined && notation.isOutcomeOfTurn?.(game) === true;
    this.#played.push({ ...before, move, outcome, isOutcomeOfTurn });
  }

  /**
   * Takes back the last move and returns it. A match that had ended goes on again. If the move or
   * the ending had revealed a secret (such as a shot that found a ship), the record is marked as
   * `assisted`.
   */
  undo(): string | undefined {
    const last = this.#played.pop();
    if (last === undefined) return undefined;
    this.game.undoMove();
    const revealed = last.disguise === undefined || this.#endedEarly;
    if (this.definition.secrets && revealed) this.#assisted = true;
    this.#ending = undefined;
    return last.move;
  }

  /** What the viewer may see. Without a viewer, it shows only what both players know. */
  view(viewer?: Viewer): View {
    const ending = this.#endedEarly;
    if (!ending) return this.definition.view(this.game, viewer);
    // The match ended early, but the game does not know that. Its view would still hide the secrets
    // and say whose turn it is. So ask for the view without secrets, and replace the status.
    const openTo = this.definition.secrets ? "all" : viewer;
    return { ...this.definition.view(this.game, openTo), status: statusOf(ending) };
  }

  /** What the viewer could see when this many moves had been made. */
  viewAfter(moveCount: number, viewer?: Viewer): View {
    const earlier = this.game.clone();
    for (let count = this.moveCount; count > moveCount; count--) earlier.undoMove();
    return this.definition.view(earlier, viewer);
  }

  /** The moves so far. Another player's secret moves stay disguised until the game is over. */
  log(viewer?: Viewer): LogEntry[] {
    const open = viewer === "all" || this.outcome !== undefined;
    return this.#played.map(({ seat, text, disguise, outcome, isOutcomeOfTurn }) => {
      const isSecret = disguise !== undefined;
      const hidden = isSecret && seat !== viewer && !open;
      return { seat, text: hidden ? disguise : text, hidden, isSecret, outcome, isOutcomeOfTurn };
    });
  }

  /** All that the player to move knows: a copy of the game, unless it has secrets. */
  observe(): Seen {
    const { game, definition } = this;
    return definition.secrets
      ? definition.secrets.observe(game, game.currentPlayer())
      : (game.clone() as unknown as Seen);
  }

  /**
   * Returns the move that a level, or an opponent of your own, would play now. It does not play the
   * move. The same seed and the same moves so far give the same answer.
   */
  decide(player: Level | Opponent<Seen>, context: Omit<MoveContext, "random"> = {}): Decision {
    const opponent = typeof player === "string" ? this.#level(player) : player;
    const random = moveRandom(this.#header.seed, this.#played.length);
    return opponent.chooseMove(this.observe(), { ...context, random });
  }

  #level(level: Level): Opponent<Seen> {
    const { levels, title } = this.definition;
    const opponent = levels[level];
    if (opponent === undefined) throw new RangeError(`${title} has no level ${level}`);
    return opponent;
  }

  get #endedEarly(): Ending | undefined {
    return this.#ending?.by === "rules" ? undefined : this.#ending;
  }

  /** Sets the ending that a record holds. Throws if it does not agree with the moves. */
  #restore(ending: Ending): void {
    const byRules = this.outcome;
    const fits = ending.by === "rules" ? byRules?.winner === ending.winner : !byRules;
    if (!fits || ending.after !== this.moveCount) {
      throw new RecordError("not-a-record", 'its "ending" does not fit its moves');
    }
    this.#ending = ending;
  }
}
