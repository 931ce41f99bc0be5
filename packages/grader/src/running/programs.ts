/** Finding the programs and scripts that a command names. */
import { statSync } from "node:fs";
import path from "node:path";
import which from "which";
import { orUndefined } from "../support/errors.js";

export const findProgram = (name: string): string | undefined =>
  which.sync(name, { nothrow: true }) ?? undefined;

const expanded = (word: string): string =>
  word
    .replace(/^~(?=\/)/, "$HOME")
    .replace(/\$\{?(\w+)\}?/g, (_, name: string) => process.env[name] ?? "");

/** The files that the words of a shell command name, by a full path or through PATH. */
export function filesNamedBy(words: readonly string[]): string[] {
  return words.map(expanded).flatMap((word) => {
    if (path.isAbsolute(word)) return orUndefined(() => statSync(word).isFile()) ? word : [];
    // A relative path starts in the submission's folder, and not in the grader's.
    return /[\\/]/.test(word) ? [] : (findProgram(word) ?? []);
  });
}
