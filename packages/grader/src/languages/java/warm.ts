/** A warm JVM stays open for all of one student's runs. Starting Java costs far more than a test does. */
import { MIB } from "../../files/files.js";
import type { Launch, Run } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { decodeFields, encodeFields, Service } from "../../running/service.js";
import { CLASSES_JAR, heapOf, QUICK_START } from "./jdk.js";

/** A warm run gets this share of each limit, so that what passes here would pass in a fresh process. */
const SHARE_OF_LIMITS = 1 / 3;
/** Under a tighter limit, a fresh JVM's own start could decide a verdict. */
const LEAST_SECONDS = 1;
const LEAST_MEGABYTES = 64;
/** A solution that needs longer gains nothing from a warm start. */
const MOST_MS = 500;
const ANSWER_SECONDS = 30;
/** The last answer of a JVM whose run did not end in time. */
const TOO_SLOW = "slow";

export interface WarmJvm {
  /** Undefined where only a fresh process can tell what would happen. */
  run(args: readonly string[], input: string): Promise<Run | undefined>;
  /** Ends the JVM, if it has not ended by itself. The next run starts another. */
  restart(): void;
  stop(): void;
}

export function warmJvm(runner: Runner, java: (...args: string[]) => Launch): WarmJvm | undefined {
  const { seconds, memoryMegabytes, outputMegabytes } = runner.limits;
  if (seconds < LEAST_SECONDS || memoryMegabytes < LEAST_MEGABYTES) return undefined;
  const share = (limit: number): number => Math.ceil(limit * SHARE_OF_LIMITS);
  const ms = Math.min(MOST_MS, share(seconds * 1000));
  const launch = java(
    QUICK_START,
    ...heapOf(share(memoryMegabytes)),
    "gamesjudge.Warm",
    CLASSES_JAR,
    `${ms}`,
    `${share(outputMegabytes * MIB)}`,
  );
  let service = new Service(runner, launch);
  return {
    async run(args, input) {
      const answer = await service.ask(encodeFields([input, ...args]), ANSWER_SECONDS);
      if (answer === TOO_SLOW) runner.onLongRun?.();
      const [status, stdout, stderr] = answer === undefined ? [] : decodeFields(answer);
      if (stdout === undefined || stderr === undefined) return undefined;
      return {
        status: Number(status),
        stdout,
        stderr,
        limit: undefined,
        cpuSeconds: 0,
        allowedSeconds: seconds,
        denials: [],
      };
    },
    restart() {
      service.stop();
      service = new Service(runner, launch);
    },
    stop() {
      service.stop();
    },
  };
}
