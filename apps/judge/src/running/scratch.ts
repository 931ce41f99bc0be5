import { randomUUID } from "node:crypto";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { errorCode, reasonOf } from "@games/core/text";
import { JudgeError } from "../support/errors.js";
import { startWatchdog } from "./watchdog.js";

const LEAST_FREE_BYTES = 2 ** 20;

/** Holds every scratch folder of this process. */
let root: string | undefined;

/** A solution may have taken away the right to delete what it made. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const child of readdirSync(folder, { withFileTypes: true })) {
    if (child.isDirectory()) unlock(path.join(folder, child.name));
  }
}

export function removeScratch(folder: string): void {
  // Windows holds a killed process's files for a moment.
  const options = { recursive: true, force: true, maxRetries: 10 };
  try {
    rmSync(folder, options);
  } catch {
    try {
      unlock(folder);
      rmSync(folder, options);
    } catch {
      // A folder that stays behind changes nobody's mark.
    }
  }
}

process.on("exit", () => {
  if (root !== undefined) removeScratch(root);
});

const unusable = (reason: string): JudgeError =>
  new JudgeError(`cannot use the temporary folder ${tmpdir()}: ${reason}`);

function createRoot(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "games-judge-")));
  // Node looks upwards for this file, and one outside could turn every .js file into a module.
  writeFileSync(path.join(folder, "package.json"), "{}");
  startWatchdog(folder);
  return folder;
}

/** The folder that holds all the others. */
export function scratchRoot(): string {
  try {
    root ??= createRoot();
    return root;
  } catch (error) {
    throw unusable(reasonOf(error));
  }
}

/**
 * A new folder that lasts until the program ends. Its name cannot be guessed: the sandbox hides
 * what another folder holds, but would start a program there, such as a reference, by its path.
 */
export function createScratch(parent = scratchRoot()): string {
  const folder = path.join(parent, randomUUID());
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    throw unusable(reasonOf(error));
  }
}

/** These names differ from run to run, and a report must not. */
export function withoutScratchNames(text: string): string {
  if (root === undefined) return text;
  const [first = "", ...rest] = text.split(root);
  return [first, ...rest.map((part) => part.replace(/^[\\/][\da-f-]{36}/, ""))].join("..");
}

/** Lends a new folder, which is removed however the work or the program ends. */
export async function withScratch<T>(
  work: (folder: string) => Promise<T>,
  parent?: string,
): Promise<T> {
  const folder = createScratch(parent);
  try {
    return await work(folder);
  } catch (error) {
    const isDiskFull = errorCode(error) === "ENOSPC" || errorCode(error) === "EDQUOT";
    throw isDiskFull ? unusable("the disk is full") : error;
  } finally {
    removeScratch(folder);
  }
}

/** A program that could not write all its output must not be blamed for what is missing. */
export function checkRoom(folder: string): void {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some file systems give no sizes at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw unusable("the disk is full");
}
