/**
 * A "warm" process stays open and runs one program many times. This saves time when starting the
 * runtime takes longer than the run itself.
 */
import type { Launch, Run } from "./launch.js";
import { Runner } from "./runner.js";
import { decodeFields, encodeFields, Service } from "./service.js";

const ANSWER_SECONDS = 30;
/** The last answer of a process whose run did not end in time. */
const TOO_SLOW = "slow";
/**
 * Sent instead of an exit status when the process has stopped a slow run, and can still take more
 * runs.
 */
const STOPPED = "stopped";

export interface WarmProcess {
  /**
   * Runs the program once. Undefined means that the caller must use a fresh process to get the
   * result.
   */
  readonly run: (args: readonly string[], input: string) => Promise<Run | undefined>;
  /** Ends the process, if it has not ended by itself. The next run starts another. */
  readonly restart: () => void;
  stop(): void;
}

/**
 * Makes a warm process. Each request holds the input and the arguments. Each answer holds the exit
 * status, the output and the error output.
 */
export function warmProcess(runner: Runner, launch: Launch): WarmProcess {
  let service = new Service(runner, launch);
  return {
    async run(args, input) {
      const answer = await service.ask(encodeFields([input, ...args]), ANSWER_SECONDS);
      if (answer === TOO_SLOW) runner.onLongRun?.();
      const [status, stdout, stderr] = answer === undefined ? [] : decodeFields(answer);
      if (stdout === undefined || stderr === undefined) return undefined;
      return {
        status: status === STOPPED ? "SIGKILL" : Number(status),
        stdout,
        stderr,
        limit: status === STOPPED ? "time" : undefined,
        cpuSeconds: 0,
        allowedSeconds: runner.limits.seconds,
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
