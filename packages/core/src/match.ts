import type { Choices, GameDefinition, Level, ParsedMove } from "./definition.js";
import type { PlayableGame, Seat } from "./game.js";
import { InvalidMoveError } from "./moves.js";
import type { Decision, Turn } from "./opponents/opponent.js";
import { createRandom } from "./random.js";
import { RECORD_FORMAT, RecordError, type GameRecord } from "./record.js";
import { reasonOf } from "./text/reasons.js";
import type { View, Viewer } from "./view.js";

/** How a new match starts. */
export interface MatchSetUp {
  readonly seed: number;
  /** Labels for the record: "human" or a level. Two humans by default. */
  readonly players?: readonly [string, string];
  readonly choices?: Choices;
}

/** A move as one viewer may read it. */
export interface LogEntry {
  readonly seat: Seat;
  /** The move as people type it, or its disguise. */
  readonly text: string;
  readonly hidden: boolean;
  /** What came of it: "hit". */
  readonly outcome: string | undefined;
}

interface Played extends Omit<LogEntry, "hidden"> {
  readonly move: string;
  readonly disguise: string | undefined;
}

/**
 * One game under way, with its record. Views, the log and computer players all go through here,
 * which makes it the one place where hidden information is filtered.
 */
export class Match<G extends PlayableGame = PlayableGame, Seen = unknown> {
  readonly definition: GameDefinition<G, Seen>;
  /** The whole truth, secrets included. Change it only through the match. */
  readonly game: G;
  readonly #header: GameRecord;
  readonly #played: Played[] = [];
  #assisted: boolean;

  private constructor(definition: GameDefinition<G, Seen>, header: GameRecord) {
    this.definition = definition;
    this.game = definition.create(header.options);
    this.#header = header;
    this.#assisted = header.assisted;
  }

  /** Throws if the choices make no game. */
  static start<G extends PlayableGame, Seen>(
    definition: GameDefinition<G, Seen>,
    { seed, players = ["human", "human"], choices = {} }: MatchSetUp,
  ): Match<G, Seen> {
    const options = definition.setUp?.(choices, createRandom(seed, "set-up")) ?? {};
    return new Match(definition, {
      format: RECORD_FORMAT,
      game: definition.id,
      options,
      players,
      seed,
      assisted: false,
      moves: [],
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
    let match: Match<G, Seen>;
    try {
      match = new Match(definition, record);
    } catch (error) {
      throw new RecordError("bad-options", `its options are wrong: ${reasonOf(error)}`);
    }
    try {
      for (const move of record.moves) match.play(move);
    } catch (error) {
      throw new RecordError("bad-move", reasonOf(error));
    }
    return match;
  }

  get record(): GameRecord {
    return {
      ...this.#header,
      assisted: this.#assisted,
      moves: this.#played.map(({ move }) => move),
    };
  }

  /** What a typed line means now, or why it is refused. */
  parse(text: string): ParsedMove {
    if (this.game.gameOver()) return { reason: "the game is over" };
    const random = createRandom(this.#header.seed, "typed", this.#played.length);
    const parsed = this.definition.notation.parse(this.game, text.trim(), random);
    const first = "moves" in parsed ? parsed.moves[0] : undefined;
    const reason = first === undefined ? undefined : this.game.whyInvalid(first);
    return reason === undefined ? parsed : { reason };
  }

  /** Throws an {@link InvalidMoveError}, and changes nothing, if the rules refuse the move. */
  play(move: string): void {
    const { game } = this;
    const { notation, secrets } = this.definition;
    const reason = game.whyInvalid(move);
    if (reason !== undefined) throw new InvalidMoveError(move, this.#played.length + 1, reason);
    const before = {
      seat: game.currentPlayer(),
      text: notation.format(game, move),
      disguise: secrets?.disguise(game, move),
    };
    game.executeMove(move);
    this.#played.push({ ...before, move, outcome: notation.outcome?.(game) });
  }

  /** Takes back the last move and returns it. Where that leaves secrets known, the game is assisted. */
  undo(): string | undefined {
    const last = this.#played.pop();
    if (last === undefined) return undefined;
    this.game.undoMove();
    if (this.definition.secrets && last.disguise === undefined) this.#assisted = true;
    return last.move;
  }

  /** What the viewer may see; without one, what both players know. */
  view(viewer?: Viewer): View {
    return this.definition.view(this.game, viewer);
  }

  /** The moves so far. Another player's secret moves stay disguised until the game is over. */
  log(viewer?: Viewer): LogEntry[] {
    const open = viewer === "all" || this.game.gameOver();
    return this.#played.map(({ seat, text, disguise, outcome }) => {
      const hidden = disguise !== undefined && seat !== viewer && !open;
      return { seat, text: hidden ? disguise : text, hidden, outcome };
    });
  }

  /** All that the player to move knows: a copy of the game, unless it has secrets. */
  observe(): Seen {
    const { game, definition } = this;
    return definition.secrets
      ? definition.secrets.observe(game, game.currentPlayer())
      : (game.clone() as unknown as Seen);
  }

  /** What the computer would play now. The seed and the moves so far decide it; nothing is played. */
  decide(level: Level, turn: Omit<Turn, "random"> = {}): Decision {
    const { levels, title } = this.definition;
    const opponent = levels[level];
    if (opponent === undefined) throw new RangeError(`${title} has no level ${level}`);
    const random = createRandom(this.#header.seed, "move", this.#played.length);
    return opponent.chooseMove(this.observe(), { ...turn, random });
  }
}

/** A level, or a function that answers a view with a typed move. Undefined leaves the game. */
export type Participant =
  | Level
  | ((view: View, refusal: string | undefined) => string | undefined | Promise<string | undefined>);

/** Plays a match on between any two players. Returns the winner, or undefined if one of them left. */
export async function playMatch<G extends PlayableGame, Seen>(
  match: Match<G, Seen>,
  participants: readonly [Participant, Participant],
): Promise<0 | 1 | 2 | undefined> {
  let refusal: string | undefined;
  while (!match.game.gameOver()) {
    const seat = match.game.currentPlayer();
    const participant = participants[seat === 1 ? 0 : 1];
    if (typeof participant === "string") {
      match.play(match.decide(participant).move);
      continue;
    }
    const text = await participant(match.view(seat), refusal);
    if (text === undefined) return undefined;
    const parsed = match.parse(text);
    refusal = "reason" in parsed ? parsed.reason : undefined;
    if ("moves" in parsed) for (const move of parsed.moves) match.play(move);
  }
  return match.game.determineWinner();
}
