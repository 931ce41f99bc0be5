import {
  Match,
  otherSeat,
  type GameRecord,
  type Outcome,
  type ParsedMove,
  type Seat,
  type Viewer,
} from "@games/core";
import { quote } from "@games/core/text";
import { nothingToDo, type Action, type Reply } from "./actions.js";
import { Clock } from "./clock.js";
import { HUMAN, humanSeats, programOf, type PlayerKind } from "./players.js";
import type { Time } from "./ports.js";
import { ofSeat, type Pair } from "./seats.js";
import {
  moverInfoOf,
  openOffer,
  snapshotOf,
  type MoverInfo,
  type Offers,
  type Snapshot,
} from "./snapshot.js";
import type { TimeControl } from "./time-control.js";

/**
 * One game with its clock, offers and undo, and what each action does to it. Every method here
 * returns at once. The `Table` decides which player is asked for a move, and when.
 */
export class TableGame {
  match: Match;
  readonly players: Pair<string>;
  readonly clock: Clock | undefined;
  offers: Offers = {};
  /** How many hints have been given. */
  hints: number;
  names: Pair<string> | undefined;
  /**
   * Gives the seed for a typed move such as `random`. If it gives none, the record's seed is used.
   */
  freshSeed: () => number | undefined = () => undefined;
  /** How often something has been taken back. */
  #undos: number;
  readonly #started: string | undefined;
  /** The moves of each undo with their clock times, the latest undo last. */
  #undone: { moves: string[]; leftMs: number[] | undefined }[] = [];
  /**
   * A cache, cleared when the position changes. A screen asks for this at every tick of the clock.
   */
  #moverInfo: MoverInfo | undefined;

  /** If the match's record has a clock, that clock continues, and `control` is ignored. */
  constructor(match: Match, time: Time, control?: TimeControl) {
    const { record } = match;
    this.match = match;
    this.players = record.players;
    this.hints = record.hints ?? 0;
    this.#undos = record.undos ?? 0;
    this.names = record.names;
    this.#started = record.started;
    // A game that has moves but no date began on an unknown day, so it is not given today's.
    if (match.moveCount === 0) this.#started ??= time.today();
    const freshClock = control && { ...control, leftMs: [], usedMs: 0 };
    const saved = record.clock ?? freshClock;
    if (saved) {
      const movers = match.log().map(({ seat }) => seat);
      this.clock = new Clock(saved, movers, () => time.now());
    }
  }

  /**
   * The game as data to save. It holds the ending even if the moves already show it, so that the
   * statistics need not replay the game.
   */
  get record(): GameRecord {
    const { record, outcome, moveCount } = this.match;
    return {
      ...record,
      ...(outcome && { ending: record.ending ?? { ...outcome, after: moveCount } }),
      ...(this.clock && { clock: this.clock.record }),
      ...(this.#started !== undefined && { started: this.#started }),
      ...(this.names && { names: this.names }),
      ...(this.hints > 0 && { hints: this.hints }),
      ...(this.#undos > 0 && { undos: this.#undos }),
    };
  }

  /**
   * The time until the mover loses on time, or undefined if that cannot happen. A level never loses
   * on time, because its search is limited by positions and not by seconds.
   */
  get msToTimeout(): number | undefined {
    const { clock } = this;
    if (!clock) return undefined;
    const { mover } = this.match;
    if (!mover || !this.isTimed || this.#kindOf(mover) === "level") return undefined;
    return clock.leftMs(mover, mover);
  }

  /**
   * Whether the clock should run. For a person, it waits until the game's first move is made. A
   * program is timed from the start, because it might hang.
   */
  get isTimed(): boolean {
    const { moveCount, game } = this.match;
    return moveCount > 0 || this.#kindOf(game.currentPlayer()) !== "human";
  }

  /** How the game ends when the mover's time runs out. */
  get outcomeOnTime(): Outcome {
    const { definition, game } = this.match;
    const other = otherSeat(game.currentPlayer());
    const canWin = definition.canStillWin?.(game, other) ?? true;
    return { winner: canWin ? other : 0, by: "time" };
  }

  /** Why nothing can be taken back for these seats. Undefined if something can. */
  whyNoUndo(askers: readonly Seat[]): string | undefined {
    const { outcome, definition } = this.match;
    if (outcome && definition.secrets) {
      return "The end of the game showed both sides' secrets, so it cannot be taken back.";
    }
    const endedEarly = outcome !== undefined && outcome.by !== "rules";
    const hasMoved = this.match.log().some(({ seat }) => askers.includes(seat));
    return hasMoved || endedEarly ? undefined : "There is nothing to undo.";
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  snapshot(viewer: Viewer): Snapshot {
    const { match, clock, offers } = this;
    const snapshot = snapshotOf(match, viewer);
    const clocks = clock?.show(match.game.currentPlayer());
    const { mover } = snapshot;
    const turn = mover !== undefined && mover === viewer ? this.#infoFor(mover) : undefined;
    return { ...snapshot, names: this.names, clocks, offers, turn };
  }

  /**
   * Carries out any action except a rematch. A rematch replaces this object, so the table does
   * that.
   */
  act(seat: Seat, action: Action): Reply {
    if (action.type === "move") return this.#move(seat, action.move, "exact");
    if (action.type === "typed") return this.#move(seat, action.text, "typed");
    if (action.type === "check") return this.#move(seat, action.text, "checked");
    if (action.type === "undo") return this.#undo();
    if (action.type === "decline") return this.#decline(seat);
    if (this.match.outcome && action.type !== "redo") {
      return { refused: "game-over", message: "The game is over." };
    }
    switch (action.type) {
      case "redo":
        return this.#redo();
      case "resign":
        this.end({ winner: otherSeat(seat), by: "resignation" });
        return {};
      case "draw":
        return this.#draw(seat);
      default:
        return nothingToDo("There is no such action.");
    }
  }

  /**
   * Asks the other player to agree to an undo or a rematch. Returns undefined if that player has
   * already asked for the same thing, which means that it can go ahead.
   */
  askConsent(seat: Seat, kind: "undo" | "rematch"): Reply | undefined {
    const asker = this.offers[kind];
    if (asker === seat) return nothingToDo("You have asked already.");
    if (asker) return undefined;
    const refusal = kind === "undo" ? this.whyNoUndo([seat]) : undefined;
    if (refusal !== undefined) return nothingToDo(refusal);
    this.offers = { [kind]: seat };
    return {};
  }

  end(outcome: Outcome, reason?: string): void {
    this.match.end(outcome, reason);
    this.clock?.stop();
    this.offers = {};
    this.#undone = [];
  }

  #kindOf(seat: Seat): PlayerKind {
    const player = ofSeat(this.players, seat);
    if (player === HUMAN) return "human";
    return programOf(player)?.protocol ?? "level";
  }

  #infoFor(mover: Seat): MoverInfo {
    this.#moverInfo ??= moverInfoOf(this.match, this.#kindOf(mover));
    return this.#moverInfo;
  }

  #move(seat: Seat, text: string, form: "exact" | "typed" | "checked"): Reply {
    const { match } = this;
    const refuse = (refused: Reply["refused"], reason: string): Reply => ({
      refused,
      message: `Cannot play ${quote(text.trim())}: ${reason}.`,
    });
    const { mover } = match;
    if (mover === undefined) return refuse("game-over", "the game is over");
    // Check the turn before the move. The rules' reason for refusing a move could reveal the
    // mover's secrets to the other player.
    if (mover !== seat) return { refused: "out-of-turn", message: "It is not your turn yet." };

    const parsed = form === "exact" ? this.#parseExact(text) : match.parse(text, this.freshSeed());
    if ("reason" in parsed) return refuse("illegal-move", parsed.reason);
    if (form === "checked") return nothingToDo("That is a legal move.");
    this.#undone = [];
    this.#play(parsed.moves);
    return {};
  }

  #parseExact(move: string): ParsedMove {
    const reason = this.match.game.whyInvalid(move);
    return reason === undefined ? { moves: [move] } : { reason };
  }

  #play(moves: readonly string[], leftMs?: readonly number[]): void {
    const { match } = this;
    moves.forEach((move, at) => {
      const seat = match.game.currentPlayer();
      match.play(move);
      this.clock?.press(seat, leftMs?.[at]);
      // A person who moves has declined the other player's draw offer. For a computer the offer
      // stays open, since it answers after its move.
      const { draw } = this.offers;
      const isDeclined = draw !== seat && this.#kindOf(seat) === "human";
      this.offers = isDeclined || match.outcome ? {} : { draw };
    });
    this.#moverInfo = undefined;
  }

  #undo(): Reply {
    const askers = this.offers.undo ? [this.offers.undo] : humanSeats(this);
    const refusal = this.whyNoUndo(askers);
    if (refusal !== undefined) return nothingToDo(refusal);
    const before = this.match.record;
    const endedEarly = before.ending !== undefined && before.ending.by !== "rules";
    if (endedEarly) this.#reopen(before);
    else this.#takeBackTurn(before, askers);
    this.#undos++;
    this.offers = {};
    this.#moverInfo = undefined;
    const nowAssisted = this.match.record.assisted && !before.assisted;
    const warning = " This game now counts as assisted, outside the statistics.";
    return { message: `Taken back.${nowAssisted ? warning : ""}` };
  }

  /**
   * Takes back an early ending, such as a resignation, and keeps all the moves. Taking back a loss
   * on time gives the time back, so the game is then marked as assisted.
   */
  #reopen({ ending, ...record }: GameRecord): void {
    const { definition, moveCount } = this.match;
    const lostOnTime = ending?.by === "time";
    const assisted = record.assisted || lostOnTime;
    this.match = Match.resume(definition, { ...record, assisted });
    if (lostOnTime) this.clock?.rewind(moveCount);
  }

  /** Goes back to just before the last move that one of these seats made. */
  #takeBackTurn({ moves }: GameRecord, askers: readonly Seat[]): void {
    const movesKept = this.match.log().findLastIndex(({ seat }) => askers.includes(seat));
    while (this.match.moveCount > movesKept) this.match.undo();
    this.#undone.push({ moves: moves.slice(movesKept), leftMs: this.clock?.rewind(movesKept) });
  }

  #redo(): Reply {
    const undone = this.#undone.pop();
    if (!undone) return nothingToDo("There is nothing to redo.");
    this.#play(undone.moves, undone.leftMs);
    return { message: "Played again." };
  }

  #draw(seat: Seat): Reply {
    if (this.offers.draw === seat) return nothingToDo("You have offered a draw already.");
    if (this.offers.draw === undefined) this.offers = { draw: seat };
    else this.end({ winner: 0, by: "agreement" });
    return {};
  }

  #decline(seat: Seat): Reply {
    const offer = openOffer(this.offers);
    if (!offer) return nothingToDo("Nothing has been offered.");
    if (offer.by === seat) return nothingToDo("That is for the other player to answer.");
    this.offers = { declined: offer.kind, declinedBy: seat };
    return {};
  }
}
