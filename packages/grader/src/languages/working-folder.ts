import { commonFolder, foldersAbove, type Files } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import { isSource } from "../intake/kinds.js";
import { bestBy } from "../support/collections.js";

const QUOTED_PATH = /["'`](?:\.\/)?([^"'`\n]{1,200})["'`]/g;

/**
 * Guesses the folder from which the student ran the program. If the code has `"data/in.txt"`, it is
 * the folder from which that path leads to a file. If the code names no such file, it is the
 * deepest folder that holds the whole submission.
 */
export function workingFolder(files: Files, entry: string): string {
  const quoted = new Set<string>();
  for (const [name, bytes] of files) {
    if (!isSource(name)) continue;
    for (const [, text = ""] of roughText(bytes).matchAll(QUOTED_PATH)) quoted.add(text);
  }
  const dataFound = (folder: string): number =>
    [...quoted].filter((name) => files.has(folder + name) && !isSource(name)).length;
  const top = commonFolder([...files.keys()]);
  const [folder = top] = bestBy(foldersAbove(entry), dataFound, (each) => each === top);
  return folder;
}
