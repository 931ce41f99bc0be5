/**
 * Runs a program under a POSIX shell, because Node cannot set limits on a child process or ask how
 * much CPU time it used. The shell's limits are a little looser than the grader's own. They are a
 * backup that works even while the grader is paused.
 */
import { constants } from "node:os";
import { MIB } from "../files/files.js";
import type { Limits } from "./launch.js";

const SCRIPT = `{ ulimit -c 0; ulimit -t "$1"; ulimit -f "$2"; ulimit -s "$3" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
shift 3
"$@" 3>&-
status=$?
times >&3
exit $status`;

const BLOCK_BYTES = 512;
/** The limit is on every file that a solution writes, so it is well above the one on its output. */
const LARGEST_FILE_MEGABYTES = 512;
/** A shell reports a signal as this plus the signal's number. */
const SIGNAL_BASE = 128;

/** The command under a shell, which writes what `times` prints to descriptor 3. */
export function supervised(
  command: readonly string[],
  limits: Limits,
  stackMegabytes: number,
): readonly string[] {
  if (process.platform === "win32") return command;
  const seconds = Math.ceil(limits.seconds) + 1;
  const blocks = (LARGEST_FILE_MEGABYTES * MIB) / BLOCK_BYTES;
  const stack = stackMegabytes === Infinity ? "unlimited" : `${stackMegabytes * 1024}`;
  return ["/bin/sh", "-c", SCRIPT, "sh", `${seconds}`, `${blocks}`, stack, ...command];
}

/** The second line has the children's user and system time, as in `0m1.25s 0m0.03s`. */
export function cpuSecondsIn(times: string): number {
  const [, children = ""] = times.split("\n");
  let total = 0;
  for (const [, minutes, seconds] of children.matchAll(/(\d+)m([\d.]+)s/g)) {
    total += 60 * Number(minutes) + Number(seconds);
  }
  return total;
}

/** The exit status, or the name of the signal that it stands for. */
export function statusOf(code: number): number | string {
  if (process.platform === "win32") return code;
  const signals = Object.entries(constants.signals);
  return signals.find(([, number]) => code === SIGNAL_BASE + number)?.[0] ?? code;
}
