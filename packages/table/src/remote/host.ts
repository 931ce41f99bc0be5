import { stringifyRecord, otherSeat, type Seat } from "@games/core";
import { reasonOf } from "@games/core/text";
import { isMove, type Action, type Reply } from "../actions.js";
import { CHANGED, Subscribers, type TableEvent } from "../events.js";
import type { Time } from "../ports.js";
import type { Snapshot } from "../snapshot.js";
import type { TableAccess } from "../table-access.js";
import type { Table } from "../table.js";
import { CLOSE_CODES, isSamePlace, readGuestMessage, type Place } from "./protocol.js";

/** One open connection to the guest, who has shown the secret. */
export interface GuestLine {
  send(text: string): void;
  hangUp(code: number, reason: string): void;
}

/** What the app calls as things happen on such a connection. */
export interface GuestListener {
  message(text: string): void;
  closed(): void;
}

/** The same friend may have the link open on a phone and in a terminal. */
const MOST_LINES = 8;
/** Moves are free, since the turns already limit them. */
const MESSAGES_AT_ONCE = 100;
const MS_A_MESSAGE = 50;
const MOVED_ON: Reply = { refused: "out-of-turn", message: "The game has moved on since then." };

/**
 * A table with one seat here and the other far away. It is the access for this side's screen, and
 * sends the other side its snapshots. The clock starts when the guest first comes.
 */
export class Host implements TableAccess {
  readonly #table: Table;
  readonly #firstSeat: Seat;
  readonly #time: Time;
  readonly #lines = new Set<GuestLine>();
  readonly #subscribers = new Subscribers();

  /** `firstSeat` is the host's in the table's first game. Each rematch swaps it. */
  constructor(table: Table, firstSeat: Seat, time: Time) {
    this.#table = table;
    this.#firstSeat = firstSeat;
    this.#time = time;
    table.subscribe((event) => {
      this.#announce(event);
    });
  }

  get seat(): Seat {
    return this.#table.history.rematches % 2 === 0 ? this.#firstSeat : otherSeat(this.#firstSeat);
  }

  /** Always the host's own, whoever is asked for. */
  snapshot(): Snapshot {
    const connection = this.#lines.size > 0 ? "connected" : "waiting";
    return { ...this.#table.snapshot(this.seat), you: this.seat, connection };
  }

  act(_seat: Seat, action: Action): Reply {
    return this.#table.act(this.seat, action);
  }

  hint(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  subscribe(listener: (event: TableEvent) => void): () => void {
    return this.#subscribers.add(listener);
  }

  open(): void {
    if (this.#lines.size > 0) this.#table.open();
  }

  close(): void {
    this.#table.close();
    for (const line of this.#lines) line.hangUp(CLOSE_CODES.hostLeft, "the host has left");
  }

  /** Undefined if the guest has too many connections already, and this one is hung up on. */
  admit(line: GuestLine): GuestListener | undefined {
    if (this.#lines.size >= MOST_LINES) {
      line.hangUp(CLOSE_CODES.tooMany, "this link is open in too many places");
      return undefined;
    }
    this.#lines.add(line);
    this.#table.open();
    this.#announce(CHANGED);

    const closed = (): void => {
      if (this.#lines.delete(line)) this.#subscribers.emit(CHANGED);
    };
    const refuse = (code: number, reason: string): void => {
      line.hangUp(code, reason);
      closed();
    };
    /** Each message puts this later. One that puts it too far ahead of the time is a flood. */
    let paidUntil = -Infinity;
    const message = (text: string): void => {
      if (!this.#lines.has(line)) return;
      const now = this.#time.now();
      if (paidUntil > now + MESSAGES_AT_ONCE * MS_A_MESSAGE) {
        refuse(CLOSE_CODES.tooMany, "too many messages");
        return;
      }
      const taken = this.#take(line, text);
      if (typeof taken === "string") refuse(CLOSE_CODES.badMessage, taken);
      else if (!taken.wasMove) paidUntil = Math.max(paidUntil, now) + MS_A_MESSAGE;
    };
    return { message, closed };
  }

  get #place(): Place {
    return { game: this.#table.history.rematches, ply: this.#table.record.moves.length };
  }

  /** Gives the words for what is wrong with the message, if anything is. */
  #take(line: GuestLine, text: string): { wasMove: boolean } | string {
    const message = readGuestMessage(text);
    if (typeof message === "string") return `a message was refused: ${message}`;
    const seat = otherSeat(this.seat);
    if (message.type === "ping") line.send(JSON.stringify({ type: "pong" }));
    if (message.type === "name") {
      try {
        this.#table.rename(seat, message.name);
      } catch (error) {
        return reasonOf(error);
      }
    }
    if (message.type !== "act") return { wasMove: false };

    const { at, action } = message;
    const isCurrent =
      isSamePlace(at, this.#place) || (action.type === "resign" && at.game === this.#place.game);
    // The table saves before it answers, so whatever the guest is told has been kept.
    const reply = isCurrent ? this.#table.act(seat, action) : MOVED_ON;
    line.send(JSON.stringify({ type: "reply", reply }));
    return { wasMove: !reply.refused && isMove(action) };
  }

  #announce(event: TableEvent): void {
    if (this.#lines.size > 0) {
      // The options would tell nothing new, and a guest has no rules to give them to.
      const snapshot = { ...this.#table.snapshot(otherSeat(this.seat)), options: undefined };
      const saved = snapshot.outcome && stringifyRecord(this.#table.record);
      const text = JSON.stringify({ type: "state", at: this.#place, snapshot, saved });
      for (const line of this.#lines) line.send(text);
    }
    this.#subscribers.emit(event);
  }
}
