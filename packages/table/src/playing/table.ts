import {
  otherSeat,
  type ChosenOptions,
  type GameRecord,
  type Match,
  type Outcome,
  type Seat,
  type View,
} from "@games/core";
import { quote } from "@games/core/text";
import { isMove, MOVED_ON, nothingToDo, type Action, type Reply } from "./actions.js";
import { acceptsDraw, hintOf, type Hint } from "./advice.js";
import { CHANGED, Subscribers, type TableEvent } from "./events.js";
import { stillHolds, type Moment } from "./moment.js";
import { checkName } from "./names.js";
import { humanSeats, isHuman } from "./players.js";
import { PlayerError, type Player, type Ports } from "./ports.js";
import { rematchOf, swappedTally, tallyWith } from "./rematch.js";
import { ofSeat, SEATS, swapped, type Pair } from "./seats.js";
import type { Snapshot, Tally } from "./snapshot.js";
import { TableGame } from "./table-game.js";
import type { TimeControl } from "./time-control.js";

/** A table's settings. Each may be left out. */
export interface TableOptions {
  /**
   * The choices that the game was set up with. If they are given, a rematch is set up again from
   * them, so it gets a new deal, for example. If not, it keeps the last game's options.
   */
  readonly choices?: ChosenOptions | undefined;
  /** The time control. It is ignored if the match's record already has a clock. */
  readonly clock?: TimeControl | undefined;
  /**
   * The player for each seat whose label names a program. The table never starts a program itself.
   */
  readonly programs?: Pair<Player | undefined> | undefined;
  /**
   * Whether a {@link PlayerError} loses the game, as in a contest. Otherwise it stops the table.
   */
  readonly forfeits?: boolean | undefined;
  /** The least time before the computer's move is shown, so that people can follow each move. */
  readonly pauseMs?: number | undefined;
  /**
   * Whether the two people are at different machines. An undo and a rematch then need the consent
   * of both, and there is no redo. A `Host` turns this on.
   */
  readonly isRemote?: boolean | undefined;
  /**
   * Whether a typed move that uses chance, such as `random` for a fleet, gets a new seed. It does
   * by default at a remote table. There the other player could work out the game's own seed from
   * the ships' names, and then the fleet from that seed.
   */
  readonly usesFreshSeeds?: boolean | undefined;
  /** The `history` of an earlier table that this one continues. */
  readonly history?: TableHistory | undefined;
}

/** The games that were played at a table before the present one. */
export interface TableHistory {
  /** How many games came before this one. */
  readonly rematches: number;
  /** The results of those that were finished. */
  readonly score: Tally;
  /** How often moves have been taken back, in those games and in this one. */
  readonly undos?: number | undefined;
}

/**
 * Runs a game between two players. It asks computer players for their moves, runs the clock and
 * saves the game. A person's screen reads snapshots from it, and sends actions to it.
 */
export class Table {
  /** Whether the two people are at different machines. */
  isRemote: boolean;
  #game: TableGame;
  #programs: Pair<Player | undefined>;
  readonly #ports: Ports;
  readonly #options: TableOptions;
  readonly #subscribers = new Subscribers();
  #isOpen = false;
  /** The game that the programs have been told is under way, if any. */
  #announced: TableGame | undefined;
  /**
   * Aborts the computer's thinking. It is reused until it has been aborted, because making a new
   * one takes as long as a quick level's move.
   */
  #thinking = new AbortController();
  #isAsking = false;
  /** Cancels the timer that waits for the mover's time to run out. */
  #cancelTimeout: (() => void) | undefined;
  /** Counts changes of position. A hint is dropped if this changed while it was being found. */
  #changes = 0;
  /** The `offers` of a {@link Moment}. */
  #offerCount = 0;
  #history: TableHistory;

  /** The table takes the match over: change it only through the table. */
  constructor(match: Match, ports: Ports, options: TableOptions = {}) {
    this.#programs = options.programs ?? [undefined, undefined];
    this.isRemote = options.isRemote ?? false;
    this.#ports = ports;
    this.#options = options;
    this.#history = options.history ?? { rematches: 0, score: [0, 0, 0] };
    this.#game = this.#tableGameOf(match, options.clock);
  }

  /** The whole game, secrets included. It is for saving, and never for a screen. */
  get record(): GameRecord {
    return this.#game.record;
  }

  /** The earlier games at this table. Give it to another table to continue the score there. */
  get history(): TableHistory {
    return this.#history;
  }

  /** The game as this seat may see it. Without a viewer, what both players know. */
  snapshot(viewer?: Seat): Snapshot {
    const game = this.#game;
    const { isRemote } = this;
    const askers = isRemote && viewer ? [viewer] : humanSeats(game);
    return {
      ...game.snapshot(viewer),
      score: this.#score(),
      moment: this.#moment,
      canUndo: askers.length > 0 && game.whyNoUndo(askers) === undefined,
      canRedo: game.canRedo && !isRemote,
    };
  }

  /** What this seat could see after so many moves. The game stays where it is. */
  lookBack(viewer: Seat | undefined, ply: number): View {
    const { match } = this.#game;
    return match.viewAfter(ply, match.outcome ? "all" : viewer);
  }

  /** Calls the listener with every event. Returns a function that ends the subscription. */
  subscribe(listener: (event: TableEvent) => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** Starts the clock and the computer players. */
  open(): void {
    this.#isOpen = true;
    this.#advanceTurn();
  }

  /** Opens the table and waits for the game's end. It rejects where a computer player fails. */
  async playOut(): Promise<Outcome> {
    let unsubscribe = (): void => undefined;
    const ended = await new Promise<Outcome | { error: unknown }>((resolve) => {
      const resolveIfOver = (): void => {
        const { outcome } = this.#game.match;
        if (outcome) resolve(outcome);
      };
      unsubscribe = this.subscribe((event) => {
        if (event.type === "failed") resolve(event);
        else resolveIfOver();
      });
      this.open();
      resolveIfOver();
    });
    unsubscribe();
    if ("error" in ended) throw ended.error;
    return ended;
  }

  /** Pauses the game: the clock and the computer players stop. `open` starts them again. */
  close(): void {
    const { clock, match } = this.#game;
    const wasTiming = clock?.isRunning === true;
    this.#isOpen = false;
    this.#stopWaiting();
    clock?.stop();
    if (wasTiming && match.moveCount > 0) this.#save();
  }

  /**
   * Does what a seat asks, or refuses and changes nothing. `seen` is the `moment` of the snapshot
   * that the player acted on. Without it, the action is for the game as it is now.
   */
  act(seat: Seat, action: Action, seen: Moment = this.#moment): Reply {
    this.#endIfOutOfTime();
    if (!stillHolds(action, seat, seen, this.#moment, this.#game.offers)) return MOVED_ON;
    if (this.isRemote) {
      const consentReply = this.#askConsent(seat, action);
      if (consentReply) return consentReply;
    }
    if (action.type === "rematch") return this.#rematch();
    const reply = this.#game.act(seat, action);
    if (reply.refused) return reply;
    this.#count(action);
    const { mover } = this.#game.match;
    const isOffer = mover !== undefined && (action.type === "draw" || action.type === "decline");
    if (!isOffer) {
      this.#changed(this.#save());
    } else if (isHuman(this.#game, mover)) {
      this.#changed(undefined);
    } else {
      // Do not restart a computer that is thinking. If each offer restarted it, a person could use
      // up its time by making offers.
      this.#subscribers.emit(CHANGED);
    }
    return reply;
  }

  /** Sets what a player is called. Throws a `RangeError` for a name that could not be shown. */
  rename(seat: Seat, name: string): void {
    const game = this.#game;
    const checked = checkName(name);
    const names = game.names ?? ["", ""];
    if (checked === ofSeat(names, seat)) return;
    game.names = seat === 1 ? [checked, names[1]] : [names[0], checked];
    const warning = game.match.moveCount > 0 ? this.#save() : undefined;
    this.#subscribers.emit({ type: "changed", warning });
  }

  /**
   * The best move for a seat. Undefined if it is not that seat's turn, or if the game changes
   * before the hint is found.
   */
  async hint(seat: Seat, signal?: AbortSignal): Promise<Hint | undefined> {
    const game = this.#game;
    const changes = this.#changes;
    if (game.match.mover !== seat) return undefined;
    const assessment = await this.#ports.thinker.assess(game.match, signal);
    if (signal?.aborted || changes !== this.#changes) return undefined;
    game.hints++;
    if (game.match.moveCount > 0) this.#save();
    return hintOf(game.match, assessment);
  }

  get #moment(): Moment {
    const { rematches, undos = 0 } = this.#history;
    return { game: rematches, ply: this.#game.match.moveCount, undos, offers: this.#offerCount };
  }

  /** Updates the counters of the `Moment` for an action that is not a move. */
  #count(action: Action): void {
    if (!isMove(action)) this.#offerCount++;
    if (action.type !== "undo") return;
    this.#history = { ...this.#history, undos: (this.#history.undos ?? 0) + 1 };
  }

  #tableGameOf(match: Match, control: TimeControl | undefined): TableGame {
    const { usesFreshSeeds } = this.#options;
    const game = new TableGame(match, this.#ports.time, control);
    game.freshSeed = () =>
      (usesFreshSeeds ?? this.isRemote) ? this.#ports.freshSeed() : undefined;
    return game;
  }

  /**
   * In a remote game, turns an undo or a rematch into a request to the other player, and refuses a
   * redo. Returns undefined for an action that can go ahead.
   */
  #askConsent(seat: Seat, { type }: Action): Reply | undefined {
    if (type === "redo") return nothingToDo("Make the move again.");
    if (type !== "undo" && type !== "rematch") return undefined;
    const reply = this.#game.askConsent(seat, type);
    if (!reply || reply.refused) return reply;
    this.#offerCount++;
    this.#subscribers.emit(CHANGED);
    return reply;
  }

  #rematch(): Reply {
    // An unfinished remote game cannot be resumed after a rematch has begun, so it ends as a draw.
    if (this.isRemote && !this.#game.match.outcome) {
      this.#game.end({ winner: 0, by: "agreement" });
      this.#changed(this.#save());
    }
    const { match, clock, record } = this.#game;
    const seed = this.#ports.freshSeed();
    const rematches = this.#history.rematches + 1;
    this.#history = { ...this.#history, rematches, score: swappedTally(this.#score()) };
    const next = rematchOf(match.definition, record, seed, this.#options.choices);
    this.#game = this.#tableGameOf(next, clock?.control);
    this.#programs = swapped(this.#programs);
    this.#ports.store?.startAnother();
    this.#changed(undefined);
    const isLeft = !match.outcome && match.moveCount > 0 && this.#ports.store !== undefined;
    const lastGame = isLeft ? " The last one is saved, unfinished." : "";
    return { message: `A new game, with the seats swapped.${lastGame}` };
  }

  #score(): Tally {
    return tallyWith(this.#history.score, this.#game.match.outcome);
  }

  #save(): string | undefined {
    return this.#ports.store?.save(this.record);
  }

  #changed(warning: string | undefined): void {
    this.#changes++;
    this.#advanceTurn();
    this.#subscribers.emit({ type: "changed", warning });
  }

  #stopWaiting(): void {
    if (this.#isAsking) {
      this.#isAsking = false;
      this.#thinking.abort();
      this.#thinking = new AbortController();
    }
    this.#cancelTimeout?.();
  }

  /** Starts the next turn: runs the clock, and asks a computer player if one must act. */
  #advanceTurn(): void {
    this.#stopWaiting();
    if (!this.#isOpen) return;
    const game = this.#game;
    const { mover } = game.match;
    this.#tellPrograms(mover !== undefined);
    if (mover === undefined) return;
    if (game.isTimed) game.clock?.start();
    this.#watchClock();
    const awaited = awaitedComputer({ players: game.players, offers: game.offers, mover });
    if (awaited) void this.#askComputer(awaited);
  }

  #tellPrograms(isUnderWay: boolean): void {
    const underWay = isUnderWay ? this.#game : undefined;
    if (underWay === this.#announced) return;
    this.#announced = underWay;
    for (const seat of SEATS) {
      const program = ofSeat(this.#programs, seat);
      if (underWay) program?.start(this.snapshot(seat));
      else program?.end(this.snapshot(seat));
    }
  }

  #watchClock(): void {
    const ms = this.#game.msToTimeout;
    if (ms === undefined) return;
    this.#cancelTimeout = this.#ports.time.after(ms, () => {
      // A timer may fire a little early. If time is left, wait again.
      if (!this.#endIfOutOfTime()) this.#watchClock();
    });
  }

  /** True if the mover's time has run out, which ends the game. */
  #endIfOutOfTime(): boolean {
    const game = this.#game;
    if (game.msToTimeout !== 0) return false;
    game.end(game.outcomeOnTime);
    this.#offerCount++;
    this.#changed(this.#save());
    return true;
  }

  async #askComputer(seat: Seat): Promise<void> {
    const { signal } = this.#thinking;
    this.#isAsking = true;
    try {
      const pause = this.#pause();
      const action = await this.#answerOf(seat, signal);
      if (pause && !signal.aborted) {
        // The pause is only for the people who watch, so it does not use the computer's time.
        if (this.#game.match.mover === seat) this.#game.clock?.stop();
        await pause;
      }
      if (signal.aborted || this.#endIfOutOfTime()) return;
      this.#isAsking = false;
      const reply = this.act(seat, action);
      if (reply.refused) throw this.#refusalError(seat, action, reply);
    } catch (error) {
      if (!signal.aborted) this.#fail(seat, error);
    }
  }

  async #answerOf(seat: Seat, signal: AbortSignal): Promise<Action> {
    const { match, players } = this.#game;
    const { thinker } = this.#ports;
    const program = ofSeat(this.#programs, seat);
    if (program) return program.answer(this.snapshot(seat), signal);
    if (match.mover !== seat) {
      const accepts = await acceptsDraw(match, seat, thinker, signal);
      return { type: accepts ? "draw" : "decline" };
    }
    const move = await thinker.decide(match, ofSeat(players, seat), signal);
    return { type: "move", move };
  }

  /**
   * The pause before the computer's move. It is skipped after a hidden move, when there is nothing
   * to see.
   */
  #pause(): Promise<void> | undefined {
    const { pauseMs } = this.#options;
    if (pauseMs === undefined) return undefined;
    const game = this.#game;
    const isPersonPlaying = humanSeats(game).length > 0;
    if (isPersonPlaying && game.match.log().at(-1)?.hidden) return undefined;
    return new Promise((resolve) => this.#ports.time.after(pauseMs, resolve));
  }

  #refusalError(seat: Seat, action: Action, { message }: Reply): Error {
    const program = ofSeat(this.#programs, seat);
    if (!program) {
      return new Error(`the level ${ofSeat(this.#game.players, seat)} failed. ${message}`);
    }
    const answer = quote(textOf(action));
    return new PlayerError(`${program.name} answered ${answer}, which is not a legal move`);
  }

  #fail(seat: Seat, error: unknown): void {
    if (this.#options.forfeits && error instanceof PlayerError) {
      this.#game.end({ winner: otherSeat(seat), by: "forfeit" }, error.message);
      this.#changed(this.#save());
      return;
    }
    this.close();
    this.#subscribers.emit({ type: "failed", error });
  }
}

/** An action as its sender wrote it. */
function textOf(action: Action): string {
  if ("move" in action) return action.move;
  if ("text" in action) return action.text;
  return action.type;
}

/**
 * The computer that the table waits for, if any: the mover, or else one that was offered a draw.
 */
export function awaitedComputer(
  state: Pick<Snapshot, "players" | "offers" | "mover">,
): Seat | undefined {
  const asked = state.offers.draw && otherSeat(state.offers.draw);
  return [state.mover, asked].find((seat) => seat !== undefined && !isHuman(state, seat));
}
