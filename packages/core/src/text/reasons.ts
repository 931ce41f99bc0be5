const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
};

/** The code of a system error, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Whatever was thrown, in words for a user. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return SYSTEM_REASONS[errorCode(error) ?? ""] ?? message;
}
