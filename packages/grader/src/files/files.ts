/** Files in memory, by their path with forward slashes. */
export type Files = Map<string, Uint8Array>;

/** A file in a folder or a zip, not read yet. */
export interface Entry {
  readonly name: string;
  /** The name's code page is unknown, so `name` may show the wrong letters. */
  readonly isNameUnread?: boolean | undefined;
  readonly size: number;
  /** Reading a link gives its target's path. It is not followed, as it could lead to any file. */
  readonly isLink: boolean;
  read(): Promise<Uint8Array>;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly close: () => void;
}

export interface ListingOptions {
  /** The code page of names that are not UTF-8. */
  readonly encoding?: string | undefined;
  readonly mostEntries: number;
}

export const MIB = 2 ** 20;

const CLUTTER = new Set(["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", ".DS_Store"]);
const TOOL_FOLDERS = /^\.(git|svn|hg|idea|vs|vscode|settings|gradle|mvn|github|\w+_cache)$/;

/** Starts the name of a file or a folder that the grader has not finished writing. */
export const UNFINISHED = ".games-judge-draft";

/** What editors, version control and archivers leave behind. */
export function isClutter(name: string): boolean {
  // A Mac's ._Main.java is kept, so that the student can be warned: an online judge compiles it.
  if (name.startsWith("._")) return !name.endsWith(".java");
  return CLUTTER.has(name) || TOOL_FOLDERS.test(name) || name.startsWith(UNFINISHED);
}

export function checkEntryCount(count: number, most: number): void {
  if (count > most) throw new Error(`it has more than ${most.toLocaleString("en")} entries`);
}

/** "a/b/" for "a/b/c.txt", and "" for "c.txt": always a prefix of the file's path. */
export const folderOf = (name: string): string => name.slice(0, name.lastIndexOf("/") + 1);

export const baseName = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** The folders that lead to a file, from the top down: "", "a/", "a/b/". */
export function foldersAbove(name: string): string[] {
  const ends = [...name.matchAll(/\//g)].map(({ index }) => index + 1);
  return [0, ...ends].map((end) => name.slice(0, end));
}

/** The first step of a path: "a/" for "a/b/c.txt", and "c.txt" for "c.txt". */
export const firstStepOf = (name: string): string => foldersAbove(name)[1] ?? name;

/** The deepest folder that holds all of these files. */
export function commonFolder(names: readonly string[]): string {
  const candidates = foldersAbove(names[0] ?? "");
  return candidates.findLast((folder) => names.every((name) => name.startsWith(folder))) ?? "";
}

/** The files inside a folder, with paths relative to it. */
export function filesIn(files: Files, folder: string): Files {
  const inside = [...files].filter(([name]) => name.startsWith(folder));
  return new Map(inside.map(([name, bytes]) => [name.slice(folder.length), bytes]));
}

/** Sorts by name, comparing character codes, so the order is the same in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  if (a.name === b.name) return 0;
  return a.name < b.name ? -1 : 1;
}
