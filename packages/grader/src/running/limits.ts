import type { Verdict } from "../model/result.js";
import { waitingSeconds, type Limits, type Run } from "./launch.js";

const OUT_OF_MEMORY =
  /java\.lang\.OutOfMemoryError|heap out of memory|^MemoryError|std::bad_alloc|OutOfMemoryException|^Out of memory\./m;

/** The limit that a run met, as a verdict and in words that follow "The solution". */
export function limitOf(
  run: Run,
  limits: Limits,
): { verdict: Verdict; ending: string } | undefined {
  if (run.limit === "time") {
    return {
      verdict: "time-limit",
      ending: `used more than ${limits.seconds} s of processor time (--time-limit)`,
    };
  }
  if (run.limit === "waiting") {
    return {
      verdict: "time-limit",
      ending: `had not ended after ${waitingSeconds(limits)} s of waiting (--time-limit)`,
    };
  }
  if (run.limit === "output") {
    return {
      verdict: "output-limit",
      ending: `printed more than ${limits.outputMegabytes} MiB (--output-limit)`,
    };
  }
  if (run.limit === "memory" || (run.status !== 0 && OUT_OF_MEMORY.test(run.stderr))) {
    return {
      verdict: "memory-limit",
      ending: `used more than ${limits.memoryMegabytes} MiB (--memory-limit)`,
    };
  }
  return undefined;
}

const STACK_OVERFLOW =
  /StackOverflowError|Maximum call stack size exceeded|^RecursionError|^Stack overflow\./m;

export const hasOverflowed = ({ status, stderr }: Run): boolean =>
  status !== 0 && STACK_OVERFLOW.test(stderr);
