/** The machine's time, for a game's clocks. It stands still while the program is suspended. */
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { itemAt } from "@games/core";
import type { Time } from "@games/table";

/** The longest delay that `setTimeout` takes. With a longer one, Node fires the timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const NS_PER_MS = 1e6;
const MS_PER_MINUTE = 60_000;

/** The index in `suspension` of how long the program has been suspended in all. */
const SUSPENDED_MS = 0;
/** The index of the time at which the clock stopped. It holds 0 while the clock runs. */
const FROZEN_AT = 1;

/**
 * Shared memory, which the main thread makes and its workers inherit, so that all keep one time.
 */
const suspension =
  (getEnvironmentData("suspension") as Float64Array | undefined) ??
  new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
setEnvironmentData("suspension", suspension);

const machineMs = (): number => Number(process.hrtime.bigint()) / NS_PER_MS;

function now(): number {
  const frozenAt = itemAt(suspension, FROZEN_AT);
  if (frozenAt > 0) return frozenAt;
  return machineMs() - itemAt(suspension, SUSPENDED_MS);
}

/** A moment in this machine's time zone, such as "2026-03-14" and "09:26". */
export function localTimeOf(moment: Date): { day: string; minute: string } {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * MS_PER_MINUTE);
  const text = shifted.toISOString();
  return { day: text.slice(0, 10), minute: text.slice(11, 16) };
}
export const time: Time = {
  now,

  today: () => localTimeOf(new Date()).day,

  after(ms, action) {
    const due = time.now() + ms;
    const check = (): void => {
      const left = due - time.now();
      if (left > 0) timer = setTimeout(check, Math.min(left, LONGEST_TIMER_MS));
      else action();
    };
    let timer = setTimeout(check, Math.min(ms, LONGEST_TIMER_MS));
    return () => {
      clearTimeout(timer);
    };
  },
};

/**
 * Suspends a process as Ctrl-Z does, and returns when it is resumed. A `pid` of 0 is the whole job.
 */
export function suspend(pid: number): void {
  const frozenAt = now();
  // Another thread may wake up first, and must not see the time jump forward.
  suspension[FROZEN_AT] = frozenAt;
  process.kill(pid, "SIGTSTP");
  suspension[SUSPENDED_MS] = machineMs() - frozenAt;
  suspension[FROZEN_AT] = 0;
}

/**
 * Catches Ctrl-Z where the terminal sends it as a signal, so that the clocks stop while suspended.
 */
export function catchSuspension(): void {
  if (process.platform === "win32") return;
  process.once("SIGTSTP", () => {
    suspend(process.pid);
    catchSuspension();
  });
}
