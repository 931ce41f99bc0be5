/** The files that `check` and `grade` write: checked at the start, and written each on its own. */
import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import { writeFileSync as writeAtomically } from "atomically";
import { canonical } from "../files/paths.js";
import { isArchive, listPath } from "../files/read.js";
import { isSource } from "../intake/kinds.js";
import { MOST_LISTED } from "../intake/submission.js";

export interface Target {
  readonly flag: string;
  readonly file: string;
  readonly isFolder?: boolean;
}

/** From a table of flags and their files, leaving out the flags that the user did not give. */
export const givenFiles = (files: Readonly<Record<string, string | undefined>>): Target[] =>
  Object.entries(files).flatMap(([flag, file]) => (file === undefined ? [] : { flag, file }));

export const isZipName = (file: string): boolean => /\.zip$/i.test(file);

/** Puts the file's name in front of any error that the work throws. */
export function withFileName<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}

function checkWritable({ file, isFolder }: Target): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!isFolder && (stats?.isDirectory() === true || /[\\/]$/.test(file))) {
    throw new Error("this is a folder, not a file");
  }
  if (isFolder && stats && !stats.isDirectory()) throw new Error("this is a file, not a folder");
  const place = stats ? file : path.dirname(path.resolve(file));
  if (!existsSync(place)) throw new Error("its folder does not exist");
  accessSync(place, constants.W_OK);
}

/** Refuses a file that cannot be written or is already in use, before the long work of grading. */
export function checkTargets(targets: readonly Target[], inputs: readonly Target[]): void {
  const taken = new Map(inputs.map(({ file, flag }) => [canonical(file), flag]));
  for (const target of targets) {
    withFileName(target.file, () => {
      checkWritable(target);
      const usedBy = taken.get(canonical(target.file));
      if (usedBy !== undefined) {
        throw new Error(`${target.flag} would overwrite ${usedBy}; give another name`);
      }
    });
    taken.set(canonical(target.file), target.flag);
  }
}

/** A report may lie in the class's folder, but not in the place of somebody's work. */
export async function refuseOverwritingWork({ flag, file }: Target, folder: string): Promise<void> {
  if (!existsSync(file) || !canonical(file).startsWith(canonical(folder) + path.sep)) return;
  const listing = await listPath(file, { mostEntries: MOST_LISTED });
  const isWork = listing.entries.some(({ name }) => isSource(name) || isArchive(name));
  listing.close();
  if (isWork) throw new Error(`${file}: ${flag} would overwrite a submission; give another name`);
}

/** A reader finds the old file or the new one, and never half of either. */
export function writeOutput(file: string, content: string | Uint8Array): void {
  withFileName(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if (stats && !stats.isFile()) {
      writeFileSync(file, content);
    } else {
      mkdirSync(path.dirname(file), { recursive: true });
      writeAtomically(file, content, { timeout: 0, fsync: false });
    }
  });
}

/** A student's name as one file's or folder's, on any system. */
export const safeName = (name: string): string =>
  name.replace(/[\p{Cc}\p{Cf}\\/:*?"<>|]/gu, " ").replace(/^[.~\s]+|[.\s]+$/g, "") || "student";
