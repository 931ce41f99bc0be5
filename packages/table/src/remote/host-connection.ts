/** A guest's connection to the host, which is opened again whenever it is lost. */
import { visible } from "@games/core/text";
import type { Time } from "../playing/ports.js";
import { readHostMessage, type HostMessage } from "./host-messages.js";
import { CLOSE_CODES, type GuestMessage } from "./protocol.js";

/** Opens one connection to the host. `closed` is called once, also if it never opens. */
export type Dial = (listener: {
  message(text: string): void;
  closed(code: number, reason: string): void;
}) => { send(text: string): void; hangUp(): void };

export interface ConnectionListener {
  /** `isFirst` marks the first message of a connection. */
  message(message: HostMessage, isFirst: boolean): void;
  lost(): void;
  failed(error: Error): void;
}

const NO_ANSWER = "the host does not answer; ask your friend whether the game is still hosted";
const RETRY_MS = 500;
/**
 * If the host is silent for this long, it is pinged. If it stays silent for as long again, the
 * guest reconnects.
 */
const SILENCE_MS = 10_000;
/** Stands for a close code where the host has sent none. */
const NO_CODE = 0;
/** After these, connecting again would not help. */
const FINAL_CODES: readonly number[] = [
  CLOSE_CODES.wrongSecret,
  CLOSE_CODES.otherProtocol,
  CLOSE_CODES.badMessage,
];

export class HostConnection {
  readonly #dial: Dial;
  readonly #time: Time;
  readonly #listener: ConnectionListener;
  #socket: ReturnType<Dial> | undefined;
  /** Whether the host has sent anything on the present socket. */
  #isAnswered = false;
  #hasHostLeft = false;
  #wasEverAnswered: boolean;
  #cancelTimer: (() => void) | undefined;

  /**
   * If the first attempt gets no answer, the connection fails. But if the host `isKnown` from an
   * earlier visit, it keeps trying.
   */
  constructor(dial: Dial, time: Time, listener: ConnectionListener, isKnown: boolean) {
    this.#wasEverAnswered = isKnown;
    this.#dial = dial;
    this.#time = time;
    this.#listener = listener;
    this.#connect();
  }

  /** Whether a message that is sent now can arrive. */
  get isUp(): boolean {
    return this.#isAnswered;
  }

  /** Whether the host ended the last connection on purpose. It may still resume the game. */
  get hasHostLeft(): boolean {
    return this.#hasHostLeft;
  }

  send(message: GuestMessage): void {
    if (this.#isAnswered) this.#socket?.send(JSON.stringify(message));
  }

  stop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isAnswered = false;
    this.#cancelTimer?.();
    socket?.hangUp();
  }

  #connect(): void {
    // A socket that has been given up may still send events, and those are ignored.
    const socket: ReturnType<Dial> = this.#dial({
      message: (text) => {
        if (socket === this.#socket) this.#receive(text);
      },
      closed: (code, reason) => {
        if (socket === this.#socket) this.#onClosed(code, reason);
      },
    });
    this.#socket = socket;
    this.#watchSilence();
  }

  #receive(text: string): void {
    const message = readHostMessage(text);
    if (typeof message === "string") {
      this.#onClosed(
        CLOSE_CODES.badMessage,
        `the host sent a message that cannot be read: ${message}`,
      );
      return;
    }
    const isFirst = !this.#isAnswered;
    this.#isAnswered = true;
    this.#wasEverAnswered = true;
    this.#watchSilence();
    this.#listener.message(message, isFirst);
  }

  #onClosed(code: number, reason: string): void {
    const wasAnswered = this.#isAnswered;
    if (wasAnswered) this.#hasHostLeft = code === CLOSE_CODES.hostLeft;
    this.stop();
    if (FINAL_CODES.includes(code) || !this.#wasEverAnswered) {
      this.#listener.failed(new Error(visible(reason) || NO_ANSWER));
      return;
    }
    this.#after(RETRY_MS, () => {
      this.#connect();
    });
    if (wasAnswered) this.#listener.lost();
  }

  #watchSilence(): void {
    this.#after(SILENCE_MS, () => {
      this.send({ type: "ping" });
      this.#after(SILENCE_MS, () => {
        this.#onClosed(NO_CODE, "");
      });
    });
  }

  #after(ms: number, action: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#time.after(ms, action);
  }
}
