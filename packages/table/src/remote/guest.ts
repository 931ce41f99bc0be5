import type { Seat } from "@games/core";
import { isMove, nothingToDo, type Action, type Reply } from "../actions.js";
import { CHANGED, Subscribers, type TableEvent } from "../events.js";
import type { Time } from "../ports.js";
import type { Clocks, Snapshot } from "../snapshot.js";
import type { TableAccess } from "../table-access.js";
import { HostConnection, type Dial } from "./host-connection.js";
import type { HostMessage } from "./host-messages.js";
import { isSameProgress, LONGEST_TEXT, type Progress } from "./protocol.js";

/** What the host last sent. */
interface HostState {
  readonly at: Progress;
  readonly snapshot: Snapshot;
  readonly saved: string | undefined;
  readonly receivedAt: number;
}

/** An action that the host has not yet replied to. */
interface PendingAction {
  readonly action: Action;
  readonly resolve: (reply: Reply) => void;
  /** How far the game had got when this action came to the front of the queue. */
  madeAt?: Progress;
  wasSent?: boolean;
}

const STILL_WAITING: Reply = {
  refused: "out-of-turn",
  message: "Your last move is waiting for the host to come back.",
};

/** The clocks this long after the snapshot, since a host sends none between moves. */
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
  readonly #connection: HostConnection;
  readonly #subscribers = new Subscribers();
  /** Only the first is sent, so each reply is to that one. */
  readonly #pending: PendingAction[] = [];
  #state: HostState | undefined;

  private constructor(dial: Dial, time: Time, name: string) {
    this.#time = time;
    this.#name = name;
    this.#connection = new HostConnection(dial, time, {
      message: (message, isFirst) => {
        this.#receive(message, isFirst);
      },
      lost: () => {
        this.#subscribers.emit(CHANGED);
      },
      failed: (error) => {
        for (const { resolve } of this.#pending.splice(0)) {
          resolve(nothingToDo("The connection has ended."));
        }
        this.#subscribers.emit({ type: "failed", error });
      },
    });
  }

  /** Resolves with the first snapshot, and rejects with the cause if the host gives none. */
  static async join(dial: Dial, time: Time, name = ""): Promise<Guest> {
    const guest = new Guest(dial, time, name);
    const firstEvent = await new Promise<TableEvent>((resolve) => {
      const unsubscribe = guest.subscribe((event) => {
        unsubscribe();
        resolve(event);
      });
    });
    if (firstEvent.type === "failed") throw firstEvent.error;
    return guest;
  }

  /**
   * The game's file, once the game is over. It comes from the host unchecked, so parse it like any
   * other file.
   */
  get saved(): string | undefined {
    return this.#state?.saved;
  }

  /** The guest's latest snapshot, with the clocks and the connection as they are now. */
  snapshot(): Snapshot {
    if (!this.#state) throw new Error("the host has sent no snapshot yet");
    const { snapshot, receivedAt } = this.#state;
    const { isUp, hasHostLeft } = this.#connection;
    const elapsedMs = isUp ? Math.round(this.#time.now() - receivedAt) : 0;
    const clocks = clocksAfter(snapshot, elapsedMs);
    if (isUp) return { ...snapshot, clocks, connection: "connected" };
    return { ...snapshot, clocks, connection: "lost", hasHostLeft };
  }

  /**
   * Sends an action for the guest's own seat. It waits while the host is away, and is never done
   * twice.
   */
  act(_seat: Seat, action: Action): Promise<Reply> {
    const hasWaitingMove = this.#pending.some((pending) => isMove(pending.action));
    if (!this.#connection.isUp && hasWaitingMove && isMove(action)) {
      return Promise.resolve(STILL_WAITING);
    }
    const hasText = action.type === "typed" || action.type === "check";
    const sent = hasText ? { ...action, text: action.text.slice(0, LONGEST_TEXT) } : action;
    return new Promise((resolve) => {
      this.#pending.push({ action: sent, resolve });
      if (this.#pending.length === 1) this.#sendNext();
    });
  }

  /** Tells the host what to call this player. */
  rename(name: string): void {
    this.#connection.send({ type: "name", name });
  }

  /** Always undefined: there are no hints in a game against a friend. */
  hint(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  /**
   * Tells of each new snapshot, and of a lost connection. Returns a function that ends the
   * subscription.
   */
  subscribe(listener: (event: TableEvent) => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** Does nothing, since only the host can start the clock. */
  open(): void {
    // The table is the host's to open.
  }

  /** Ends the connection for good. */
  close(): void {
    this.#connection.stop();
  }

  #receive(message: HostMessage, isFirst: boolean): void {
    if (message.type === "reply") this.#finish(message.reply);
    if (message.type !== "state") return;
    const { at, saved } = message;
    const { viewer, log } = message.snapshot;
    // JSON drops a field that is undefined, and every entry is expected to have this one.
    const entries = log.map((entry) => ({ outcome: undefined, ...entry }));
    const snapshot = { ...message.snapshot, log: entries, options: {}, you: viewer };
    this.#state = { at, snapshot, saved, receivedAt: this.#time.now() };
    if (isFirst && this.#name !== "") this.rename(this.#name);
    if (isFirst) this.#catchUp(at);
    this.#subscribers.emit(CHANGED);
  }

  /**
   * A reply may have been lost with the connection. If a move was sent and the game has gone on, it
   * arrived. Anything else is sent again, and the host says so if it comes too late.
   */
  #catchUp(at: Progress): void {
    const [first] = this.#pending;
    if (!first) return;
    const { action, madeAt = at, wasSent = false } = first;
    const hasArrived = wasSent && isMove(action) && !isSameProgress(madeAt, at);
    if (hasArrived) this.#finish({});
    else this.#sendNext();
  }

  #finish(reply: Reply): void {
    this.#pending.shift()?.resolve(reply);
    this.#sendNext();
  }

  #sendNext(): void {
    const [next] = this.#pending;
    if (!next || !this.#state) return;
    next.madeAt ??= this.#state.at;
    if (!this.#connection.isUp) return;
    next.wasSent = true;
    this.#connection.send({ type: "act", at: next.madeAt, action: next.action });
  }
}
