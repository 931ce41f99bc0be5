import { stringifyRecord, otherSeat, type Seat, type View } from "@games/core";
import { reasonOf } from "@games/core/text";
import { isMove, type Action, type Reply } from "../playing/actions.js";
import { CHANGED, Subscribers, type TableEvent } from "../playing/events.js";
import type { Moment } from "../playing/moment.js";
import type { Time } from "../playing/ports.js";
import type { Snapshot } from "../playing/snapshot.js";
import type { TableAccess } from "../playing/table-access.js";
import type { Table } from "../playing/table.js";
import { CLOSE_CODES, readGuestMessage } from "./protocol.js";
import { RateLimit } from "./rate-limit.js";

/** One open connection to the guest, who has already given the link's secret. */
export interface GuestLine {
  /** Sends one message to the guest. */
  send(text: string): void;
  /** Closes the connection with one of the `CLOSE_CODES`. */
  hangUp(code: number, reason: string): void;
}

/** What the app calls as things happen on such a connection. */
export interface GuestListener {
  /** The guest has sent this. */
  message(text: string): void;
  /** The connection has ended, from either side. */
  closed(): void;
}

/** The most connections at once. A friend may have the link open on a phone and in a terminal. */
const MOST_LINES = 8;

/**
 * A table with one player on this machine and the other, the guest, on another machine. The local
 * screen plays through it, and it sends snapshots to the guest. No clock runs before the guest
 * first connects.
 */
export class Host implements TableAccess {
  readonly #table: Table;
  readonly #firstSeat: Seat;
  readonly #time: Time;
  readonly #lines = new Set<GuestLine>();
  readonly #subscribers = new Subscribers();
  /** The game that ended last, and its file. */
  #finished: { game: number; saved: string } | undefined;

  /** `firstSeat` is the host's in the table's first game. Each rematch swaps it. */
  constructor(table: Table, firstSeat: Seat, time: Time) {
    table.isRemote = true;
    this.#table = table;
    this.#firstSeat = firstSeat;
    this.#time = time;
    table.subscribe((event) => {
      this.#announce(event);
    });
  }

  /** The host's seat in the present game. */
  get seat(): Seat {
    return this.#table.history.rematches % 2 === 0 ? this.#firstSeat : otherSeat(this.#firstSeat);
  }

  /** The game as the host's seat sees it, and whether the guest is connected. */
  snapshot(): Snapshot {
    const connection = this.#lines.size > 0 ? "connected" : "waiting";
    return { ...this.#table.snapshot(this.seat), you: this.seat, connection };
  }

  /** Acts for the host's own seat. The `_seat` argument is ignored. */
  act(_seat: Seat, action: Action, seen?: Moment): Reply {
    return this.#table.act(this.seat, action, seen);
  }

  /** What the host's own seat could see after `ply` moves. The `_viewer` argument is ignored. */
  lookBack(_viewer: Seat | undefined, ply: number): View {
    return this.#table.lookBack(this.seat, ply);
  }

  /** Always undefined: there are no hints in a game against a friend. */
  hint(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  /**
   * Tells of the table's events, and of the guest coming and going. Returns a function that ends
   * the subscription.
   */
  subscribe(listener: (event: TableEvent) => void): () => void {
    return this.#subscribers.add(listener);
  }

  /** Opens the table if the guest is there. Otherwise it opens when the guest comes. */
  open(): void {
    if (this.#lines.size > 0) this.#table.open();
  }

  /** Closes the table, and tells the guest that the host has left. */
  close(): void {
    this.#table.close();
    for (const line of this.#lines) {
      // This tells the guest where the clocks have stopped.
      line.send(this.#state());
      line.hangUp(CLOSE_CODES.hostLeft, "the host has left");
    }
  }

  /**
   * Takes a new connection from the guest. If there are too many already, it closes this one and
   * returns undefined.
   */
  admit(line: GuestLine): GuestListener | undefined {
    if (this.#lines.size >= MOST_LINES) {
      line.hangUp(CLOSE_CODES.tooMany, "this link is open in too many places");
      return undefined;
    }
    this.#lines.add(line);
    this.#table.open();
    for (const each of this.#lines) each.send(this.#state({ isGreeting: each === line }));
    this.#subscribers.emit(CHANGED);

    const closed = (): void => {
      if (this.#lines.delete(line)) this.#subscribers.emit(CHANGED);
    };
    const refuse = (code: number, reason: string): void => {
      line.hangUp(code, reason);
      closed();
    };
    const rateLimit = new RateLimit();
    const message = (text: string): void => {
      if (!this.#lines.has(line)) return;
      const now = this.#time.now();
      if (rateLimit.isExceeded(now)) {
        refuse(CLOSE_CODES.tooMany, "too many messages");
        return;
      }
      const handled = this.#handle(line, text);
      if ("fault" in handled) {
        refuse(CLOSE_CODES.badMessage, handled.fault);
        return;
      }
      // Moves are not counted, since the turns already limit them.
      if (!handled.wasMove) rateLimit.count(now);
    };
    return { message, closed };
  }

  /** Does what a guest's message asks, or says what is wrong with it. */
  #handle(line: GuestLine, text: string): { wasMove: boolean } | { fault: string } {
    const message = readGuestMessage(text);
    if (typeof message === "string") return { fault: `a message was refused: ${message}` };
    const seat = otherSeat(this.seat);
    if (message.type === "ping") line.send(JSON.stringify({ type: "pong" }));
    if (message.type === "look-back") {
      line.send(JSON.stringify({ ...message, view: this.#table.lookBack(seat, message.ply) }));
    }
    if (message.type === "name") {
      try {
        this.#table.rename(seat, message.name);
      } catch (error) {
        return { fault: reasonOf(error) };
      }
    }
    if (message.type !== "act") return { wasMove: false };

    const { at, action } = message;
    // The table saves before it answers, so whatever the guest is told has been kept.
    const reply = this.#table.act(seat, action, at);
    line.send(JSON.stringify({ type: "reply", reply }));
    return { wasMove: !reply.refused && isMove(action) };
  }

  /** The message that tells the guest how things stand. */
  #state({ isGreeting = false } = {}): string {
    const { moment: at, ...seen } = this.#table.snapshot(otherSeat(this.seat));
    // Leave out the options. A guest does not run the rules, so it has no use for them.
    const snapshot = { ...seen, options: undefined };
    const saved = snapshot.outcome && stringifyRecord(this.#table.record);
    const isEarlier = isGreeting && this.#finished?.game === at.game - 1;
    const earlier = isEarlier ? this.#finished?.saved : undefined;
    return JSON.stringify({ type: "state", at, snapshot, saved, earlier });
  }

  #announce(event: TableEvent): void {
    const { record, history } = this.#table;
    if (record.ending) this.#finished = { game: history.rematches, saved: stringifyRecord(record) };
    if (this.#lines.size > 0) {
      const state = this.#state();
      for (const line of this.#lines) line.send(state);
    }
    this.#subscribers.emit(event);
  }
}
