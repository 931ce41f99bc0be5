import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringifyRecord, type GameRecord } from "@games/core";
import { errorCode, reasonOf } from "@games/core/text";
import { checkFolder } from "../io/folders.js";
import { POINTER, savesFolder, removeTemporaryFiles } from "./folders.js";
import { writeAtomically } from "./write.js";

/** What the player should be told of a save. */
interface SaveTrouble {
  readonly warning: string;
  /** False if the game was saved after all, in another file. */
  readonly failed: boolean;
}

const HASH_DIGITS = 12;

function newName(game: string): string {
  const day = new Date().toISOString().slice(0, 10);
  return `${game}-${day}-${randomBytes(4).toString("hex")}.json`;
}

const shortHash = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, HASH_DIGITS);

/** Latin-1 has a character for each byte, so any change to the file changes this text. */
const contentOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, "latin1") : undefined;

/** Whether the file is among the data folder's saved games, once links are followed. */
function resolvesToDataFolder(file: string): boolean {
  const folders = [savesFolder("unfinished"), savesFolder("finished")].filter((folder) =>
    existsSync(folder),
  );
  return folders.some((folder) => realpathSync(folder) === realpathSync(path.dirname(file)));
}

/** Keeps a copy of a finished game for the statistics, and a pointer to an unfinished one for the menu. */
function registerUserFile(file: string, record: GameRecord, text: string): void {
  const copyName = `${record.game}-${shortHash(`${file} ${record.seed}`)}.json`;
  const copy = path.join(savesFolder("finished"), copyName);
  const pointer = path.join(savesFolder("unfinished"), shortHash(file) + POINTER);
  try {
    if (record.ending) {
      writeAtomically(copy, text);
      rmSync(pointer, { force: true });
    } else {
      if (!existsSync(pointer)) writeAtomically(pointer, file);
      rmSync(copy, { force: true });
    }
  } catch {
    // The game itself is saved, and the user may have named a file because the data folder is unusable.
  }
}

/**
 * Where one game is saved. A game in the data folder moves from `unfinished` to `finished` when it
 * ends. One in a file that the user named stays there.
 */
export class SaveFile {
  /** Undefined until the first move is saved. */
  path: string | undefined;
  #isUserFile: boolean;
  /** What the file held when this program last looked. */
  #known: string | undefined;
  #hasTidied = false;

  constructor(existing?: string) {
    this.path = existing;
    this.#isUserFile = existing !== undefined && !resolvesToDataFolder(existing);
    this.#known = existing && contentOf(existing);
  }

  /** Takes a file for a new game. Undefined if it is there already and may not be replaced. */
  static claim(file: string, replace: boolean): SaveFile | undefined {
    try {
      checkFolder(path.dirname(file));
      if (existsSync(file) && !statSync(file).isFile()) throw new Error("this is not a plain file");
      writeFileSync(file, "", { flag: replace ? "a" : "wx" });
      return new SaveFile(file);
    } catch (error) {
      if (errorCode(error) === "EEXIST") return undefined;
      const reason = errorCode(error) === "ENOENT" ? "its folder does not exist" : reasonOf(error);
      throw new Error(`${file}: ${reason}`, { cause: error });
    }
  }

  get isUserFile(): boolean {
    return this.#isUserFile;
  }

  /**
   * Takes a table's record, which has an ending whenever the game is over. Returns what the player
   * should know, if anything. A failure leaves the last save whole.
   */
  write(record: GameRecord): SaveTrouble | undefined {
    if (!this.#hasTidied) this.#tidy();
    try {
      const previous = this.path;
      if (previous === undefined || contentOf(previous) === this.#known) {
        this.#store(record);
        return undefined;
      }
      // Another program has changed the file, and its work must not be overwritten.
      this.path = undefined;
      this.#isUserFile = false;
      const newPath = this.#store(record);
      const warning = `Something else changed ${previous}, so this game goes on in ${newPath}.`;
      return { warning, failed: false };
    } catch (error) {
      const outlook = record.ending ? "" : " The next move will try again.";
      return { warning: `Not saved: ${reasonOf(error)}.${outlook}`, failed: true };
    }
  }

  #tidy(): void {
    this.#hasTidied = true;
    removeTemporaryFiles(savesFolder("unfinished"));
    removeTemporaryFiles(savesFolder("finished"));
    if (this.#isUserFile && this.path) {
      removeTemporaryFiles(path.dirname(this.path), path.basename(this.path));
    }
  }

  #pathFor(record: GameRecord): string {
    if (this.#isUserFile && this.path) return this.path;
    const folder = savesFolder(record.ending ? "finished" : "unfinished");
    const name = this.path ? path.basename(this.path) : newName(record.game);
    return path.join(folder, name);
  }

  /** Returns the path that was written. */
  #store(record: GameRecord): string {
    const text = stringifyRecord(record);
    const previous = this.path;
    const target = this.#pathFor(record);
    writeAtomically(target, text);
    this.path = target;
    this.#known = Buffer.from(text).toString("latin1");
    if (this.#isUserFile) registerUserFile(realpathSync(target), record, text);
    else if (previous && realpathSync(previous) !== realpathSync(target)) rmSync(previous);
    return target;
  }
}
