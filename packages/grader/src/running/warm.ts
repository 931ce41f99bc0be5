/** A process that stays open for many runs of one program, where starting it costs more than a run. */
import type { Launch, Run } from "./launch.js";
import { Runner } from "./runner.js";
import { decodeFields, encodeFields, Service } from "./service.js";

const ANSWER_SECONDS = 30;
/** The last answer of a process whose run did not end in time. */
const TOO_SLOW = "slow";
/** In the place of the exit status, from a process that has stopped the run and can go on. */
const STOPPED = "stopped";

export interface WarmProcess {
  /** Undefined where only a fresh process can tell what would happen. */
  readonly run: (args: readonly string[], input: string) => Promise<Run | undefined>;
  /** Ends the process, if it has not ended by itself. The next run starts another. */
  readonly restart: () => void;
  stop(): void;
}

/** It is sent the input and the arguments, and answers with the status, the output and the errors. */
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
