/** The machine's time, for a game's clocks. It stands still while the program is suspended. */
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Time } from "@games/table";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const [SUSPENDED_MS, FROZEN_AT] = [0, 1];

/** How long the program has been suspended, and while it is, the time. Every thread sees the same. */
const suspension =
  (getEnvironmentData("suspension") as Float64Array | undefined) ??
  new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
setEnvironmentData("suspension", suspension);

const machineMs = (): number => Number(process.hrtime.bigint()) / 1e6;

function now(): number {
  const frozenAt = suspension[FROZEN_AT] ?? 0;
  return frozenAt > 0 ? frozenAt : machineMs() - (suspension[SUSPENDED_MS] ?? 0);
}

/** It stands still while the program is suspended: that game has been put away too. */
export const time: Time = {
  now,

  today() {
    const date = new Date();
    const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
    return local.toISOString().slice(0, 10);
  },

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

/** Stops a process, or with 0 its whole job, and returns when the shell lets it go on. */
export function suspend(pid: number): void {
  const frozenAt = now();
  // Another thread may wake first, and must not find that the time has leapt.
  suspension[FROZEN_AT] = frozenAt;
  process.kill(pid, "SIGTSTP");
  suspension[SUSPENDED_MS] = machineMs() - frozenAt;
  suspension[FROZEN_AT] = 0;
}

/** Where the terminal sends Ctrl-Z as a signal, it must be caught for the time to stand still. */
export function catchSuspension(): void {
  if (process.platform === "win32") return;
  process.once("SIGTSTP", () => {
    suspend(process.pid);
    catchSuspension();
  });
}
