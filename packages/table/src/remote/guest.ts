import type { Seat, View } from "@games/core";
import { isMove, MOVED_ON, nothingToDo, type Action, type Reply } from "../playing/actions.js";
import { CHANGED, Subscribers, type TableEvent } from "../playing/events.js";
import { isSamePosition, type Moment } from "../playing/moment.js";
import type { Time } from "../playing/ports.js";
import type { Clocks, Snapshot } from "../playing/snapshot.js";
import type { TableAccess } from "../playing/table-access.js";
import { recall, type GuestMemory, type Remembered } from "./guest-memory.js";
import { HostConnection, type Dial } from "./host-connection.js";
import type { HostMessage, StateMessage } from "./host-messages.js";
import { LONGEST_TEXT } from "./protocol.js";

/** An action that the host has not yet replied to. */
interface PendingAction {
  readonly action: Action;
  /** The moment of the game that the player saw when they chose the action. */
  readonly at: Moment;
  readonly resolve: (reply: Reply) => void;
  wasSent: boolean;
}

/** After a reload, the remembered game is shown if the host has not answered within this time. */
const FIRST_ANSWER_MS = 1000;

const MOVE_ON_ITS_WAY: Reply = {
  refused: "out-of-turn",
  message: "Your last move is still on its way, so that was not played.",
};

/** The clocks this long after the snapshot, since a host sends none between moves. */
function clocksAfter({ clocks, mover }: StateMessage["snapshot"], ms: number): Clocks | undefined {
  if (!clocks?.isRunning) return clocks;
  const leftOf = (seat: Seat, leftMs: number): number =>
    seat === mover ? Math.max(0, leftMs - ms) : leftMs;
  return { ...clocks, leftMs: [leftOf(1, clocks.leftMs[0]), leftOf(2, clocks.leftMs[1])] };
}

/** A player's side of a table that runs on another machine. It holds only the latest snapshot. */
export class Guest implements TableAccess {
  readonly #time: Time;
  readonly #memory: GuestMemory | undefined;
  readonly #connection: HostConnection;
  readonly #subscribers = new Subscribers();
  /**
   * The actions that wait for a reply. They are sent one at a time, so each reply is for the first.
   */
  readonly #pending: PendingAction[] = [];
  /**
   * The player's name. If they have given none it is undefined, and the host keeps the name it has.
   */
  #name: string | undefined;
  #latest: Pick<Remembered, "state" | "receivedAt"> | undefined;
  #takenBack: string | undefined;
  #lookingBack: { ply: number; resolve: (view: View | undefined) => void } | undefined;

  private constructor(dial: Dial, time: Time, name: string, memory: GuestMemory | undefined) {
    this.#time = time;
    this.#name = name === "" ? undefined : name;
    this.#memory = memory;
    const remembered = recall(memory);
    this.#latest = remembered;
    const tellRefusal = ({ refused, message }: Reply): void => {
      if (refused) this.#subscribers.emit({ type: "changed", warning: message });
    };
    for (const { action, at } of remembered?.unanswered ?? []) {
      this.#pending.push({ action, at, resolve: tellRefusal, wasSent: true });
    }
    const listener = {
      message: (message: HostMessage, isFirst: boolean): void => {
        this.#receive(message, isFirst);
      },
      lost: (): void => {
        this.#endLookingBack(undefined);
        this.#subscribers.emit(CHANGED);
      },
      failed: (error: Error): void => {
        for (const { resolve } of this.#pending.splice(0)) {
          resolve(nothingToDo("The connection has ended."));
        }
        this.#subscribers.emit({ type: "failed", error });
      },
    };
    this.#connection = new HostConnection(dial, time, listener, remembered !== undefined);
  }

  /**
   * Resolves with the first snapshot, and rejects with the cause if the host gives none. With a
   * `memory` of an earlier visit it resolves anyway, and keeps trying to reach the host.
   */
  static async join(dial: Dial, time: Time, name = "", memory?: GuestMemory): Promise<Guest> {
    const guest = new Guest(dial, time, name, memory);
    let unsubscribe = (): void => undefined;
    let cancelTimer = (): void => undefined;
    const firstEvent = await new Promise<TableEvent>((resolve) => {
      unsubscribe = guest.subscribe(resolve);
      if (!guest.#latest) return;
      cancelTimer = time.after(FIRST_ANSWER_MS, () => {
        resolve(CHANGED);
      });
    });
    unsubscribe();
    cancelTimer();
    if (firstEvent.type === "failed") throw firstEvent.error;
    return guest;
  }

  /**
   * The game's file, once the game is over. It comes from the host unchecked, so parse it like any
   * other file.
   */
  get saved(): string | undefined {
    return this.#latest?.state.saved;
  }

  /** The files of the finished games that the host has just sent: the last one, and this one. */
  get finishedGames(): string[] {
    const { earlier, saved } = this.#latest?.state ?? {};
    return [earlier, saved].filter((file) => file !== undefined);
  }

  /**
   * If the game had ended and the ending was then taken back, the file that it had at that ending.
   */
  get takenBack(): string | undefined {
    return this.#takenBack;
  }

  /** The guest's latest snapshot, with the clocks and the connection as they are now. */
  snapshot(): Snapshot {
    if (!this.#latest) throw new Error("the host has sent no snapshot yet");
    const { snapshot, at } = this.#latest.state;
    const { isUp, hasHostLeft } = this.#connection;
    // The host's clock keeps running while the connection is down.
    const elapsedMs = Math.max(0, Math.round(this.#time.now() - this.#latest.receivedAt));
    const waiting = this.#pendingAt(at).map(({ action }) => action);
    const move = waiting.find(isMove);
    const resignation = waiting.find(({ type }) => type === "resign");
    return {
      ...snapshot,
      options: {},
      you: snapshot.viewer,
      moment: at,
      clocks: clocksAfter(snapshot, elapsedMs),
      turn: move ? undefined : snapshot.turn,
      sending: resignation ?? move ?? waiting.find(({ type }) => type !== "check"),
      ...(isUp ? { connection: "connected" } : { connection: "lost", hasHostLeft }),
    };
  }

  /**
   * Sends an action for the guest's own seat. It waits while the host is away, is never done twice,
   * and is dropped if the game has moved on from `seen` by the time that it arrives.
   */
  act(_seat: Seat, action: Action, seen: Moment = this.snapshot().moment): Promise<Reply> {
    const waiting = this.#pendingAt(seen).map((pending) => pending.action);
    if (isMove(action) && waiting.some(isMove)) return Promise.resolve(MOVE_ON_ITS_WAY);
    if (action.type !== "check" && waiting.some(({ type }) => type === action.type)) {
      return Promise.resolve(nothingToDo("That is on its way already."));
    }
    const hasText = action.type === "typed" || action.type === "check";
    const sent = hasText ? { ...action, text: action.text.slice(0, LONGEST_TEXT) } : action;
    return new Promise((resolve) => {
      this.#pending.push({ action: sent, at: seen, resolve, wasSent: false });
      this.#remember();
      if (this.#pending.length === 1) this.#sendNext();
    });
  }

  /**
   * Asks the host what this seat could see after so many moves. Only the latest call is answered.
   */
  lookBack(_viewer: Seat | undefined, ply: number): Promise<View | undefined> {
    this.#endLookingBack(undefined);
    // A host that sends no `undos` does not know the `look-back` message, and would disconnect.
    const canAsk = this.#connection.isUp && this.#latest?.state.at.undos !== undefined;
    if (!canAsk) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#lookingBack = { ply, resolve };
      this.#connection.send({ type: "look-back", ply });
    });
  }

  /** Tells the host what to call this player, now or when the host is back. */
  rename(name: string): void {
    this.#name = name;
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
    // Only the host can open the table.
  }

  /** Ends the connection for good. */
  close(): void {
    this.#connection.stop();
  }

  #pendingAt(moment: Moment): PendingAction[] {
    return this.#pending.filter(({ at }) => isSamePosition(at, moment));
  }

  #receive(message: HostMessage, isFirst: boolean): void {
    if (message.type === "reply") this.#finish(message.reply);
    if (message.type === "look-back" && message.ply === this.#lookingBack?.ply) {
      this.#endLookingBack(message.view);
    }
    if (message.type !== "state") return;
    const goesOn = message.saved === undefined && message.at.game === this.#latest?.state.at.game;
    this.#takenBack = goesOn ? (this.saved ?? this.#takenBack) : undefined;
    this.#latest = { state: message, receivedAt: this.#time.now() };
    if (isFirst && this.#name !== undefined) this.rename(this.#name);
    if (isFirst) this.#catchUp(message);
    this.#remember();
    this.#subscribers.emit(CHANGED);
  }

  #endLookingBack(view: View | undefined): void {
    this.#lookingBack?.resolve(view);
    this.#lookingBack = undefined;
  }

  /**
   * Called after reconnecting, since a reply may have been lost. If a move was sent and the game
   * has moved on, the list of moves shows whether it arrived. Any other action is sent again, and
   * the host decides whether it still applies.
   */
  #catchUp({ at: now, snapshot }: StateMessage): void {
    const [first] = this.#pending;
    if (!first) return;
    const { action, at, wasSent } = first;
    if (!wasSent || !isMove(action) || isSamePosition(at, now)) {
      this.#sendNext();
      return;
    }
    const isSameLine = isSamePosition(at, { ...now, ply: at.ply });
    const hasArrived = isSameLine && snapshot.log[at.ply]?.seat === snapshot.viewer;
    this.#finish(hasArrived ? {} : MOVED_ON);
  }

  #finish(reply: Reply): void {
    this.#pending.shift()?.resolve(reply);
    this.#remember();
    this.#sendNext();
  }

  #sendNext(): void {
    const [next] = this.#pending;
    if (!next || !this.#connection.isUp) return;
    next.wasSent = true;
    this.#connection.send({ type: "act", at: next.at, action: next.action });
  }

  #remember(): void {
    if (!this.#memory || !this.#latest) return;
    const unanswered = this.#pending.map(({ at, action }) => ({ type: "act", at, action }));
    this.#memory.write(JSON.stringify({ ...this.#latest, unanswered }));
  }
}
