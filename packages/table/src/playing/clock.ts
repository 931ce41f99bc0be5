import type { ClockRecord, Seat } from "@games/core";
import type { Clocks } from "./snapshot.js";
import type { TimeControl } from "./time-control.js";

/** A chess clock that remembers each move, so that an undo can put it back. */
export class Clock {
  readonly control: TimeControl;
  readonly #now: () => number;
  /** For each move, who made it and what they then had left. */
  readonly #presses: { readonly seat: Seat; readonly leftMs: number }[] = [];
  /** The time used in this turn, up to when the clock last stopped. */
  #usedMs: number;
  #runningSince: number | undefined;

  /** `movers` has the seat of each move so far. It starts stopped. */
  constructor(saved: ClockRecord, movers: readonly Seat[], now: () => number) {
    this.control = { initialMs: saved.initialMs, incrementMs: saved.incrementMs };
    this.#now = now;
    this.#usedMs = saved.usedMs;
    movers.forEach((seat, at) => {
      // Moves that another program added have no times, and cost none.
      const leftMs = saved.leftMs[at] ?? this.#afterLastMove(seat);
      this.#presses.push({ seat, leftMs });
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

  /** Ends a player's turn on the clock, and stops it. A redo passes the move's old `leftMs`. */
  press(seat: Seat, leftMs = this.leftMs(seat, seat) + this.control.incrementMs): void {
    this.#presses.push({ seat, leftMs });
    this.#clearTurn();
  }

  /**
   * Goes back to the moment after this many moves, and stops. Returns the later moves' `leftMs`.
   */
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
