import { printable, reasonOf } from "@games/core/text";

/** 0: done. 1: the input was at fault. 2: the job could not be done. */
export type ExitStatus = 0 | 1 | 2;

/**
 * Sets the exit status. Whatever the job throws becomes one line; only `--verbose` shows its stack.
 */
export async function runJob(
  job: () => Promise<ExitStatus>,
  isVerbose = (): boolean => false,
): Promise<void> {
  try {
    process.exitCode = await job();
  } catch (error) {
    if (isVerbose()) {
      const details = process.getBuiltinModule("node:util").inspect(error);
      process.stderr.write(`${printable(details)}\n`);
    }
    process.stderr.write(`games-judge: ${printable(reasonOf(error))}\n`);
    process.exitCode = 2;
  }
}
