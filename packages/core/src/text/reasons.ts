const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
};

/** Why a program that cannot be found did not start. */
export const NOT_INSTALLED: string = "it is not installed, or not on PATH";

/** The code of a system error, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/**
 * Node reports both a missing program and a missing file as ENOENT. Only `syscall` tells them
 * apart.
 */
function isMissingProgram(error: unknown): boolean {
  const call = error instanceof Error && "syscall" in error ? String(error.syscall) : "";
  return call.startsWith("spawn") && errorCode(error) === "ENOENT";
}

/** Whatever was thrown, in words for a user. */
export function reasonOf(error: unknown): string {
  if (isMissingProgram(error)) return NOT_INSTALLED;
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_REASONS[errorCode(error) ?? ""] ?? message;
}
