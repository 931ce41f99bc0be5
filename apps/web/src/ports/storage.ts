/** The browser's own storage, which a user may have turned off or filled. */

const PREFIX = "games ";
/** What could not be stored still lasts until the page is closed. */
const unstored = new Map<string, string>();

export function readText(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** What to tell the player when `writeText` fails. */
export const NOT_SAVED = "Not saved: the browser's storage is full or turned off.";

/**
 * Stores a text. False if the storage failed, so that the text lasts only until the page is closed.
 */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  if (readText(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

export function listKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const stored = own.map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}

/** An empty object for one that is missing or damaged. */
export function readObject(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readText(key) ?? "") as object) };
  } catch {
    return {};
  }
}

/** Calls the listener when another tab writes or removes a key. Returns what stops that. */
export function watchOtherTabs(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => {
    removeEventListener("storage", listener);
  };
}
