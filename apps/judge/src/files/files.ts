/** Files in memory, by their path with forward slashes. */
export type Files = Map<string, Uint8Array>;

const MAX_ENTRIES = 10_000;
const MAX_BYTES = 64 * 2 ** 20;

/** What editors, version control and archivers leave behind. */
export function isClutter(name: string): boolean {
  return (
    (name.startsWith(".") && name !== ".") ||
    ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"].includes(name)
  );
}

export function checkSize(entries: number, bytes: number): void {
  if (entries > MAX_ENTRIES) throw new Error("it has more than 10,000 entries");
  if (bytes > MAX_BYTES) throw new Error("it holds more than 64 MiB");
}
