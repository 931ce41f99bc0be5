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
import { Watchdog } from "./watchdog.js";

const LEAST_FREE_BYTES = 2 ** 20;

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

const unusable = (reason: string): JudgeError =>
  new JudgeError(`cannot use the temporary folder ${tmpdir()}: ${reason}`);

/** One grader's temporary folder. It is made when it is first needed, and holds every scratch folder. */
export class Workspace {
  readonly watchdog = new Watchdog();
  #root: string | undefined;
  #isClosed = false;

  get root(): string {
    if (this.#isClosed) throw new Error("the grader is closed");
    try {
      this.#root ??= this.#createRoot();
      return this.#root;
    } catch (error) {
      throw unusable(reasonOf(error));
    }
  }

  #createRoot(): string {
    const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "games-judge-")));
    // Node looks upwards for this file, and one outside could turn every .js file into a module.
    writeFileSync(path.join(folder, "package.json"), "{}");
    this.watchdog.start(folder);
    return folder;
  }

  /**
   * A new folder that lasts until the grader is closed. Its name cannot be guessed: the sandbox
   * hides what another folder holds, but would start a program there, such as a reference, by its path.
   */
  create(parent = this.root): string {
    const folder = path.join(parent, randomUUID());
    try {
      mkdirSync(folder, { recursive: true });
      return folder;
    } catch (error) {
      throw unusable(reasonOf(error));
    }
  }

  /** Lends a new folder, which is removed however the work ends. */
  async lend<T>(work: (folder: string) => Promise<T>, parent?: string): Promise<T> {
    const folder = this.create(parent);
    try {
      return await work(folder);
    } catch (error) {
      const isDiskFull = errorCode(error) === "ENOSPC" || errorCode(error) === "EDQUOT";
      throw isDiskFull ? unusable("the disk is full") : error;
    } finally {
      removeScratch(folder);
    }
  }

  /** The scratch folders' names differ from run to run, and a report must not. */
  withoutNames(text: string): string {
    const [first = "", ...rest] = text.split(this.root);
    return [first, ...rest.map((part) => part.replace(/^[\\/][\da-f-]{36}/, ""))].join("..");
  }

  close(): void {
    this.#isClosed = true;
    if (this.#root !== undefined) removeScratch(this.#root);
    this.watchdog.stop();
  }
}

/** A program that could not write all its output must not be blamed for what is missing. */
export function checkRoom(folder: string): void {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some file systems give no sizes at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw unusable("the disk is full");
}
