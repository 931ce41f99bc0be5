import type { Seat } from "@games/core";
import { isMove, nothingToDo, type Action, type Reply } from "../actions.js";
import { CHANGED, Subscribers, type TableEvent } from "../events.js";
import type { Time } from "../ports.js";
import type { Clocks, Snapshot } from "../snapshot.js";
import type { TableAccess } from "../table-access.js";
import type { HostMessage } from "./host-messages.js";
import { isSamePlace, LONGEST_TEXT, type Place } from "./protocol.js";
import { Redial, type Dial } from "./host-connection.js";

interface State {
  readonly at: Place;
  readonly snapshot: Snapshot;
  readonly saved: string | undefined;
  readonly cameAt: number;
}

interface Waiting {
  readonly action: Action;
  readonly resolve: (reply: Reply) => void;
  /** The place in the game that it answers, from when its turn came to be sent. */
  madeAt?: Place;
  wasSent?: boolean;
}

const STILL_WAITING: Reply = {
  refused: "out-of-turn",
  message: "Your last move is waiting for the host to come back.",
};

function clocksAfter({ clocks, mover }: Snapshot, ms: number): Clocks | undefined {
  if (!clocks?.isRunning) return clocks;
  const leftOf = (seat: Seat, leftMs: number): number =>
    seat === mover ? Math.max(0, leftMs - ms) : leftMs;
  return { ...clocks, leftMs: [leftOf(1, clocks.leftMs[0]), leftOf(2, clocks.leftMs[1])] };
}

/** A seat at a table that is far away. It holds the latest snapshot, and nothing else of the game. */
export class Guest implements TableAccess {
  readonly #time: Time;
  readonly #name: string;
  readonly #redial: Redial;
  readonly #subscribers = new Subscribers();
  /** Only the first is on its way, so each reply is to that one. */
  readonly #waiting: Waiting[] = [];
  #state: State | undefined;

  private constructor(dial: Dial, time: Time, name: string) {
    this.#time = time;
    this.#name = name;
    this.#redial = new Redial(dial, time, {
      message: (message, isFirst) => {
        this.#receive(message, isFirst);
      },
      lost: () => {
        this.#subscribers.emit(CHANGED);
      },
      failed: (error) => {
        for (const { resolve } of this.#waiting.splice(0)) {
          resolve(nothingToDo("The connection has ended."));
        }
        this.#subscribers.emit({ type: "failed", error });
      },
    });
  }

  /** Resolves with the first snapshot, and rejects with the cause if the host gives none. */
  static join(dial: Dial, time: Time, name = ""): Promise<Guest> {
    return new Promise((resolve, reject) => {
      const guest = new Guest(dial, time, name);
      const unsubscribe = guest.subscribe((event) => {
        unsubscribe();
        if (event.type === "failed") reject(event.error);
        else resolve(guest);
      });
    });
  }

  /** The game's file, once the game is over. It is the host's word, so read it as any other file. */
  get saved(): string | undefined {
    return this.#state?.saved;
  }

  snapshot(): Snapshot {
    if (!this.#state) throw new Error("the host has sent no snapshot yet");
    const { snapshot, cameAt } = this.#state;
    const { isUp, hasHostLeft } = this.#redial;
    const clocks = clocksAfter(snapshot, isUp ? Math.round(this.#time.now() - cameAt) : 0);
    if (isUp) return { ...snapshot, clocks, connection: "connected" };
    return { ...snapshot, clocks, connection: "lost", hasHostLeft };
  }

  /** It waits while the host is away, and is never done twice. */
  act(_seat: Seat, action: Action): Promise<Reply> {
    const hasWaitingMove = this.#waiting.some((waiting) => isMove(waiting.action));
    if (!this.#redial.isUp && hasWaitingMove && isMove(action)) {
      return Promise.resolve(STILL_WAITING);
    }
    const hasText = action.type === "typed" || action.type === "check";
    const sent = hasText ? { ...action, text: action.text.slice(0, LONGEST_TEXT) } : action;
    return new Promise((resolve) => {
      if (this.#waiting.push({ action: sent, resolve }) === 1) this.#sendNext();
    });
  }

  /** Tells the host what to call this player. */
  rename(name: string): void {
    this.#redial.send({ type: "name", name });
  }

  hint(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  subscribe(listener: (event: TableEvent) => void): () => void {
    return this.#subscribers.add(listener);
  }

  open(): void {
    // The table is the host's to open.
  }

  close(): void {
    this.#redial.stop();
  }

  #receive(message: HostMessage, isFirst: boolean): void {
    if (message.type === "reply") this.#finish(message.reply);
    if (message.type !== "state") return;
    const { at, saved } = message;
    const { viewer, log } = message.snapshot;
    const entries = log.map((entry) => ({ outcome: undefined, ...entry }));
    const snapshot = { ...message.snapshot, log: entries, options: {}, you: viewer };
    this.#state = { at, snapshot, saved, cameAt: this.#time.now() };
    if (isFirst && this.#name !== "") this.rename(this.#name);
    if (isFirst) this.#catchUp(at);
    this.#subscribers.emit(CHANGED);
  }

  /**
   * A reply may have been lost with the connection. If a move was sent and the game has gone on, it
   * arrived. Anything else is sent again, and the host says so if it comes too late.
   */
  #catchUp(at: Place): void {
    const { action, madeAt = at, wasSent = false } = this.#waiting[0] ?? {};
    const hasArrived =
      wasSent && action !== undefined && isMove(action) && !isSamePlace(madeAt, at);
    if (hasArrived) this.#finish({});
    else this.#sendNext();
  }

  #finish(reply: Reply): void {
    this.#waiting.shift()?.resolve(reply);
    this.#sendNext();
  }

  #sendNext(): void {
    const [next] = this.#waiting;
    if (!next || !this.#state) return;
    next.madeAt ??= this.#state.at;
    if (!this.#redial.isUp) return;
    next.wasSent = true;
    this.#redial.send({ type: "act", at: next.madeAt, action: next.action });
  }
}
