import { printable, reasonOf } from "@games/core/text";

/** 0: done. 1: the input was at fault. 2: the job could not be done. */
export type ExitStatus = 0 | 1 | 2;

/** Sets the exit status. Whatever the job throws becomes one line, never a stack trace. */
export async function runJob(job: () => Promise<ExitStatus>): Promise<void> {
  try {
    process.exitCode = await job();
  } catch (error) {
    process.stderr.write(`games-judge: ${printable(reasonOf(error))}\n`);
    process.exitCode = 2;
  }
}
