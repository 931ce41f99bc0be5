import { printable } from "@games/core/text";

/** 0: done. 1: the input was at fault. 2: the job could not be done. */
export type ExitStatus = 0 | 1 | 2;

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_REASONS[errorCode(error) ?? ""] ?? message;
}

/** Sets the exit status. Whatever the job throws becomes one line, never a stack trace. */
export async function runJob(job: () => Promise<ExitStatus>): Promise<void> {
  try {
    process.exitCode = await job();
  } catch (error) {
    process.stderr.write(`games-judge: ${printable(reasonOf(error))}\n`);
    process.exitCode = 2;
  }
}
