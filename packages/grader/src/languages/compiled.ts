/** What the compiled languages have in common. */
import type { Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";

export const ERRORS_SHOWN = 10;
/** Characters of a compiler's log, where it is not split into errors. */
export const LOG_KEPT = 4000;

export interface CompileError {
  /** As it was handed in. */
  readonly file: string;
  /** With the file and the line. */
  readonly message: string;
}

/** The compiled files, or why there are none. */
export type Compilation = { readonly output: Files } | { readonly errors: readonly CompileError[] };

/**
 * Gives each source a numbered folder of its own, and lists them in a file for the compiler. The
 * submission's paths may clash, be too long for a command, or not suit this machine.
 */
export function writeNumbered(
  folder: string,
  sources: readonly { name: string; text: string }[],
): string {
  const copies = sources.map(
    ({ name, text }, at) => [`${at}/${name.replace(/[^\p{L}\p{N}_$.-]/gu, "_")}`, text] as const,
  );
  writeFiles(folder, [...copies, ["sources.txt", copies.map(([file]) => file).join("\n")]]);
  return "@sources.txt";
}

/**
 * The files that a program may open while it runs. Sources and old build output are left out,
 * because copying them for each test would only waste time.
 */
export function dataFiles(files: Files): Files {
  const isData = (name: string): boolean =>
    !isSource(name) && !(isInBuildFolder(name) && /\.(class|dll|pdb|exe|cache)$/i.test(name));
  return new Map([...files].filter(([name]) => isData(name)));
}
