import { createHash, randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import path from "node:path";
import { stringifyRecord, type GameRecord } from "@games/core";
import { errorCode, reasonOf } from "@games/core/text";
import { checkFolder } from "../io/folders.js";
import { POINTER, savesFolder, removeTemporaryFiles } from "./folders.js";
import { tryReadRecord } from "./read.js";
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

export const shortHash = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, HASH_DIGITS);

/** Latin-1 has a character for each byte, so any change to the file changes this text. */
const contentOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, "latin1") : undefined;

const progressOf = ({ moves, ending }: GameRecord): string => JSON.stringify([moves, ending]);

/** Whether the file is among the data folder's saved games, once links are followed. */
function resolvesToDataFolder(file: string): boolean {
  const folders = [savesFolder("unfinished"), savesFolder("finished")].filter((folder) =>
    existsSync(folder),
  );
  return folders.some((folder) => realpathSync(folder) === realpathSync(path.dirname(file)));
}

/**
 * Keeps a copy of a finished game for the statistics, and a pointer to an unfinished one for the
 * menu.
 */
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
    // Ignore it. The game itself is saved, and the data folder may not be writable.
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
  /** How far the game had got then. */
  #progress: string | undefined;
  #hasTidied = false;

  constructor(existing?: string) {
    this.path = existing;
    this.#isUserFile = existing !== undefined && !resolvesToDataFolder(existing);
    this.#known = existing && contentOf(existing);
    const record = existing === undefined ? undefined : tryReadRecord(existing);
    this.#progress = record && progressOf(record);
  }

  /**
   * Writes a new game into a file that the user has named, whole or not at all. Undefined if the
   * file is there already and may not be replaced.
   */
  static claim(file: string, record: GameRecord, replace: boolean): SaveFile | undefined {
    try {
      checkFolder(path.dirname(file));
      statSync(path.dirname(file));
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) throw new Error("this is not a plain file");
      if (stats && !replace) return undefined;
      // Replacing a file needs only its folder's permission, so its own is asked for here.
      if (stats) accessSync(file, constants.W_OK);
      writeAtomically(file, stringifyRecord(record));
      return new SaveFile(file);
    } catch (error) {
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
      // The file was changed or deleted elsewhere, and here only the clock has run. Save no copy.
      if (progressOf(record) === this.#progress) return undefined;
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
    this.#progress = progressOf(record);
    if (this.#isUserFile) registerUserFile(realpathSync(target), record, text);
    else if (previous && realpathSync(previous) !== realpathSync(target)) rmSync(previous);
    return target;
  }
}
