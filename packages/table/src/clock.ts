import type { ClockRecord, Seat } from "@games/core";
import { quote } from "@games/core/text";

import type { Clocks } from "./snapshot.js";

/** Each side's time, and what a move adds to it. */
export type TimeControl = Pick<ClockRecord, "initialMs" | "incrementMs">;

const MOST_MINUTES = 1440;
const MOST_SECONDS = 3600;

/** Reads `5+3`: five minutes each, and three seconds more for every move. Throws a `RangeError`. */
export function parseTimeControl(text: string): TimeControl {
  const [, minutes, seconds = "0"] =
    /^(\d*\.?\d+)(?:\s*\+\s*(\d*\.?\d+))?$/.exec(text.trim()) ?? [];
  const initialMs = Math.round(Number(minutes) * 60_000);
  if (!(initialMs > 0) || Number(minutes) > MOST_MINUTES || Number(seconds) > MOST_SECONDS) {
    throw new RangeError(
      `${quote(text)} is no clock: give minutes (above 0, up to ${MOST_MINUTES}) ` +
        `and seconds a move (up to ${MOST_SECONDS}), such as 5+3`,
    );
  }
  return { initialMs, incrementMs: Math.round(Number(seconds) * 1000) };
}

/** A chess clock that remembers each move, so that an undo can put it back. */
export class Clock {
  readonly control: TimeControl;
  readonly #now: () => number;
  /** For each move, who made it and what they then had left. */
  readonly #presses: { readonly seat: Seat; readonly leftMs: number }[] = [];
  /** Of this turn, up to when the clock last stopped. */
  #usedMs: number;
  #runningSince: number | undefined;

  /** `movers` has the seat of each move so far. It starts stopped. */
  constructor(saved: ClockRecord, movers: readonly Seat[], now: () => number) {
    this.control = { initialMs: saved.initialMs, incrementMs: saved.incrementMs };
    this.#now = now;
    this.#usedMs = saved.usedMs;
    movers.forEach((seat, at) => {
      // Moves that another program added have no times, and cost none.
      this.#presses.push({ seat, leftMs: saved.leftMs[at] ?? this.#afterLastMove(seat) });
    });
  }

  get record(): ClockRecord {
    const leftMs = this.#presses.map((press) => press.leftMs);
    return { ...this.control, leftMs, usedMs: this.#used() };
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  /** What a seat has left while it is `mover`'s turn. Never below 0. */
  leftMs(seat: Seat, mover: Seat): number {
    const used = seat === mover ? this.#used() : 0;
    return Math.max(0, this.#afterLastMove(seat) - used);
  }

  show(mover: Seat): Clocks {
    const leftMs = [this.leftMs(1, mover), this.leftMs(2, mover)] as const;
    return { leftMs, incrementMs: this.control.incrementMs, isRunning: this.isRunning };
  }

  start(): void {
    this.#runningSince ??= this.#now();
  }

  stop(): void {
    this.#usedMs = this.#used();
    this.#runningSince = undefined;
  }

  /** Charges a move to its player, and stops. A move that is played again brings its old `leftMs`. */
  press(seat: Seat, leftMs = this.leftMs(seat, seat) + this.control.incrementMs): void {
    this.#presses.push({ seat, leftMs });
    this.#clearTurn();
  }

  /** Goes back to the moment after this many moves, and stops. Returns the later moves' `leftMs`. */
  rewind(moveCount: number): number[] {
    this.#clearTurn();
    return this.#presses.splice(moveCount).map((press) => press.leftMs);
  }

  #clearTurn(): void {
    this.#usedMs = 0;
    this.#runningSince = undefined;
  }

  #used(): number {
    const running = this.#runningSince === undefined ? 0 : this.#now() - this.#runningSince;
    return this.#usedMs + Math.round(running);
  }

  #afterLastMove(seat: Seat): number {
    return this.#presses.findLast((press) => press.seat === seat)?.leftMs ?? this.control.initialMs;
  }
}
