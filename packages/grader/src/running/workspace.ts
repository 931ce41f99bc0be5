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

/**
 * Gives the owner full rights on a folder and its subfolders. A solution may have changed their
 * permissions so that they cannot be deleted.
 */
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

/**
 * One grader's temporary folder. It is made when it is first needed, and holds every scratch
 * folder.
 */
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
   * Creates a folder that lasts until the grader is closed. Its name is random, so that it cannot
   * be guessed. The sandbox stops a solution from reading other folders, but a solution that knew
   * the path could still start a program there, such as the reference.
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

  /**
   * Replaces the scratch folders' paths in a text with "..". Those paths change from run to run,
   * and a report must be the same every time.
   */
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

/**
 * Throws if the disk is nearly full. A program may then have lost some of its output, and that must
 * not count against the student.
 */
export function checkRoom(folder: string): void {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some file systems give no sizes at all.
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw unusable("the disk is full");
}
