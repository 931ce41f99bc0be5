import {
  Match,
  otherSeat,
  type ChosenOptions,
  type GameRecord,
  type Outcome,
  type Seat,
} from "@games/core";
import { quote } from "@games/core/text";
import { nothingToDo, type Action, type Reply } from "./actions.js";
import { acceptsDraw, hintOf, type Hint } from "./advice.js";
import { CHANGED, Subscribers, type TableEvent } from "./events.js";
import { checkName } from "./names.js";
import { humanSeats, isHuman } from "./players.js";
import { PlayerError, type Player, type Ports } from "./ports.js";
import { ofSeat, SEATS, swapped, type Pair } from "./seats.js";
import type { Snapshot, Tally } from "./snapshot.js";
import { TableGame } from "./table-game.js";
import type { TimeControl } from "./time-control.js";

/** How a table is laid, beyond its match. */
export interface TableOptions {
  /** Those that set the game up. With them a rematch draws afresh; without, it keeps the options. */
  readonly choices?: ChosenOptions | undefined;
  /** For a match whose record has no clock yet. */
  readonly clock?: TimeControl | undefined;
  /** For each seat whose label names a program. The table never starts one itself. */
  readonly programs?: Pair<Player | undefined> | undefined;
  /** Whether a {@link PlayerError} loses the game, as in a contest. Otherwise it stops the table. */
  readonly forfeits?: boolean | undefined;
  /** The computer's move is shown no sooner than this, so that people see each move land. */
  readonly pauseMs?: number | undefined;
  /** Whether the two people are apart. An undo and a rematch then need both, and there is no redo. */
  readonly isApart?: boolean | undefined;
  /**
   * Whether a fleet that is left to chance comes from a fresh seed. The record's seed could be
   * worked out from the other things that it has drawn, such as the ships' names.
   */
  readonly hidesChance?: boolean | undefined;
  /** For a table that is laid again. */
  readonly history?: TableHistory | undefined;
}

/** The games that were played at a table before the present one. */
export interface TableHistory {
  readonly rematches: number;
  readonly score: Tally;
}

/**
 * A game with its players seated. It is the one turn loop: it asks computers for their moves, runs
 * the clock and saves, while people's screens read snapshots and send actions.
 */
export class Table {
  #game: TableGame;
  #programs: Pair<Player | undefined>;
  readonly #ports: Ports;
  readonly #options: TableOptions;
  readonly #subscribers = new Subscribers();
  #isOpen = false;
  /** The game whose start the programs have been told of, until they are told its end. */
  #announced: TableGame | undefined;
  /** Replaced only once it is aborted, since making one costs as much as a quick level's move. */
  #thinking = new AbortController();
  #isAsking = false;
  #cancelFlag: (() => void) | undefined;
  /** Counts changes of position, which make a hint stale. */
  #changes = 0;
  #history: TableHistory;

  /** The table takes the match over: change it only through the table. */
  constructor(match: Match, ports: Ports, options: TableOptions = {}) {
    this.#programs = options.programs ?? [undefined, undefined];
    this.#ports = ports;
    this.#options = options;
    this.#history = options.history ?? { rematches: 0, score: [0, 0, 0] };
    this.#game = this.#gameOf(match, options.clock);
  }

  /** The whole truth, secrets included. It is for keeping, and never for a screen. */
  get record(): GameRecord {
    return this.#game.record;
  }

  get history(): TableHistory {
    return this.#history;
  }

  /** Without a viewer, what both players know. */
  snapshot(viewer?: Seat): Snapshot {
    return { ...this.#game.snapshot(viewer), score: this.#score() };
  }

  /** Returns a function that ends the subscription. */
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
      const check = (event?: TableEvent): void => {
        const end = event?.type === "failed" ? event : this.#game.match.outcome;
        if (end) resolve(end);
      };
      unsubscribe = this.subscribe(check);
      this.open();
      check();
    });
    unsubscribe();
    if ("error" in ended) throw ended.error;
    return ended;
  }

  /** Puts the game away: the clock and the computer players stop. It can be opened again. */
  close(): void {
    const { clock, match } = this.#game;
    const wasTiming = clock?.isRunning === true;
    this.#isOpen = false;
    this.#stopWaiting();
    clock?.stop();
    if (wasTiming && match.moveCount > 0) this.#save();
  }

  /** Does what a seat asks, or refuses and changes nothing. */
  act(seat: Seat, action: Action): Reply {
    this.#checkFlag();
    const asked = this.#options.isApart ? this.#askConsent(seat, action) : undefined;
    if (asked) return asked;
    if (action.type === "rematch") return this.#rematch();
    const reply = this.#game.act(seat, action);
    if (reply.refused) return reply;
    const { mover } = this.#game.match;
    const isOffer = mover !== undefined && (action.type === "draw" || action.type === "decline");
    // A computer that is thinking finishes its move first, or offers could use up its time.
    if (isOffer && !isHuman(this.#game, mover)) this.#subscribers.emit(CHANGED);
    else this.#changed(isOffer ? undefined : this.#save());
    return reply;
  }

  /** Throws a `RangeError` for a name that could not be shown. */
  rename(seat: Seat, name: string): void {
    const game = this.#game;
    const [first, second] = game.names ?? ["", ""];
    if (checkName(name) === ofSeat([first, second], seat)) return;
    game.names = seat === 1 ? [checkName(name), second] : [first, checkName(name)];
    this.#subscribers.emit({
      type: "changed",
      warning: game.match.moveCount > 0 ? this.#save() : undefined,
    });
  }

  /** Undefined unless it is this seat's turn, and nothing changes before the hint is found. */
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

  #gameOf(match: Match, control: TimeControl | undefined): TableGame {
    const game = new TableGame(match, this.#ports.time, control);
    if (this.#options.hidesChance) game.typedSeed = () => this.#ports.freshSeed();
    return game;
  }

  /** Undefined for an action that can go ahead. */
  #askConsent(seat: Seat, { type }: Action): Reply | undefined {
    if (type === "redo") return nothingToDo("Make the move again.");
    if (type !== "undo" && type !== "rematch") return undefined;
    const reply = this.#game.askConsent(seat, type);
    if (reply && !reply.refused) this.#subscribers.emit(CHANGED);
    return reply;
  }

  #rematch(): Reply {
    const { match, clock, record } = this.#game;
    const { definition } = match;
    const { choices } = this.#options;
    const { format, game, options } = record;
    const start = {
      seed: this.#ports.freshSeed(),
      players: swapped(record.players),
      ...(record.names && { names: swapped(record.names) }),
    };
    const [draws, first, second] = this.#score();
    this.#history = { rematches: this.#history.rematches + 1, score: [draws, second, first] };
    const next = choices
      ? Match.start(definition, { ...start, choices })
      : Match.resume(definition, { format, game, options, ...start, assisted: false, moves: [] });
    this.#game = this.#gameOf(next, clock?.control);
    this.#programs = swapped(this.#programs);
    this.#ports.store?.startAnother();
    this.#changed(undefined);
    return { message: "A new game, with the seats swapped." };
  }

  #score(): Tally {
    const [draws, first, second] = this.#history.score;
    const winner = this.#game.match.outcome?.winner;
    return [
      draws + Number(winner === 0),
      first + Number(winner === 1),
      second + Number(winner === 2),
    ];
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
    this.#cancelFlag?.();
  }

  /** Turns to whoever must act next. */
  #advanceTurn(): void {
    this.#stopWaiting();
    if (!this.#isOpen) return;
    const game = this.#game;
    const { mover } = game.match;
    this.#tellPrograms(mover !== undefined);
    if (mover === undefined) return;
    game.clock?.start();
    this.#watchFlag();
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

  #watchFlag(): void {
    const ms = this.#game.msToFlag;
    if (ms === undefined) return;
    this.#cancelFlag = this.#ports.time.after(ms, () => {
      // A timer may be early.
      if (!this.#checkFlag()) this.#watchFlag();
    });
  }

  /** Ends the game if the mover's time has run out. */
  #checkFlag(): boolean {
    const game = this.#game;
    if (game.msToFlag !== 0) return false;
    game.end({ winner: otherSeat(game.match.game.currentPlayer()), by: "time" });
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
        // The pause is for those who watch, and is not charged to the computer.
        if (this.#game.match.mover === seat) this.#game.clock?.stop();
        await pause;
      }
      if (signal.aborted || this.#checkFlag()) return;
      this.#isAsking = false;
      const reply = this.act(seat, action);
      if (reply.refused) throw this.#blame(seat, action, reply);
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
      return { type: (await acceptsDraw(match, seat, thinker, signal)) ? "draw" : "decline" };
    }
    const move = await thinker.decide(match, ofSeat(players, seat), signal);
    return { type: "move", move };
  }

  /** There is nothing to see after a secret move, so nobody is kept waiting there. */
  #pause(): Promise<void> | undefined {
    const { pauseMs } = this.#options;
    if (pauseMs === undefined) return undefined;
    const game = this.#game;
    if (humanSeats(game).length > 0 && game.match.log().at(-1)?.hidden) return undefined;
    return new Promise((resolve) => this.#ports.time.after(pauseMs, resolve));
  }

  #blame(seat: Seat, action: Action, { message }: Reply): Error {
    const program = ofSeat(this.#programs, seat);
    if (!program)
      return new Error(`the level ${ofSeat(this.#game.players, seat)} failed. ${message}`);
    const answer = "move" in action ? action.move : "text" in action ? action.text : action.type;
    return new PlayerError(`${program.name} answered ${quote(answer)}, which is not a legal move`);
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

/** The computer that the table waits for, if any: the mover, or else one that was offered a draw. */
export function awaitedComputer(
  state: Pick<Snapshot, "players" | "offers" | "mover">,
): Seat | undefined {
  const asked = state.offers.draw && otherSeat(state.offers.draw);
  return [state.mover, asked].find((seat) => seat !== undefined && !isHuman(state, seat));
}
