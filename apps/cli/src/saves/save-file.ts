import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringifyRecord, type GameRecord } from "@games/core";
import { errorCode, reasonOf } from "@games/core/text";
import { checkFolder } from "../io/folders.js";
import { POINTER, shelfFolder, tidyFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

const newName = (game: string): string =>
  `${game}-${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString("hex")}.json`;

const contentOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, "latin1") : undefined;

function isShelved(file: string): boolean {
  const folders = [shelfFolder("unfinished"), shelfFolder("finished")].filter((folder) =>
    existsSync(folder),
  );
  return folders.some((folder) => realpathSync(folder) === realpathSync(path.dirname(file)));
}

/** Keeps a copy of a finished game for the statistics, and a pointer to an unfinished one for the menu. */
function shelveOwn(file: string, record: GameRecord, text: string): void {
  const tagOf = (key: string): string =>
    createHash("sha256").update(key).digest("hex").slice(0, 12);
  const copy = path.join(
    shelfFolder("finished"),
    `${record.game}-${tagOf(`${file} ${record.seed}`)}.json`,
  );
  const pointer = path.join(shelfFolder("unfinished"), tagOf(file) + POINTER);
  try {
    if (record.ending) writeAtomically(copy, text);
    else if (!existsSync(pointer)) writeAtomically(pointer, file);
    rmSync(record.ending ? pointer : copy, { force: true });
  } catch {
    // The game itself is saved, and the user may have named a file because the data folder is unusable.
  }
}

/**
 * Where one game is kept. A game in the data folder moves between its two shelves. One in the user's
 * own file stays there.
 */
export class SaveFile {
  /** Undefined until the first move is saved. */
  path: string | undefined;
  #own: boolean;
  /** What the file held when this program last looked. */
  #known: string | undefined;
  #hasTidied = false;

  constructor(existing?: string) {
    this.path = existing;
    this.#own = existing !== undefined && !isShelved(existing);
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
      throw new Error(
        `${file}: ${errorCode(error) === "ENOENT" ? "its folder does not exist" : reasonOf(error)}`,
        { cause: error },
      );
    }
  }

  get isOwn(): boolean {
    return this.#own;
  }

  /**
   * Takes a table's record, which has an ending whenever the game is over. Returns what the player
   * should know, if anything. A failure leaves the last save whole.
   */
  write(record: GameRecord): { warning: string; failed: boolean } | undefined {
    if (!this.#hasTidied) this.#tidy();
    try {
      const taken =
        this.path !== undefined && contentOf(this.path) !== this.#known ? this.path : undefined;
      if (taken !== undefined) [this.path, this.#own] = [undefined, false];
      this.#store(record);
      if (taken === undefined) return undefined;
      return {
        warning: `Something else changed ${taken}, so this game goes on in ${this.path ?? ""}.`,
        failed: false,
      };
    } catch (error) {
      return {
        warning: `Not saved: ${reasonOf(error)}.${record.ending ? "" : " The next move will try again."}`,
        failed: true,
      };
    }
  }

  #tidy(): void {
    this.#hasTidied = true;
    tidyFolder(shelfFolder("unfinished"));
    tidyFolder(shelfFolder("finished"));
    if (this.#own && this.path) tidyFolder(path.dirname(this.path), path.basename(this.path));
  }

  #store(record: GameRecord): void {
    const text = stringifyRecord(record);
    const previous = this.path;
    const shelf = shelfFolder(record.ending ? "finished" : "unfinished");
    const target =
      this.#own && previous
        ? previous
        : path.join(shelf, previous ? path.basename(previous) : newName(record.game));
    writeAtomically(target, text);
    this.path = target;
    this.#known = Buffer.from(text).toString("latin1");
    if (this.#own) shelveOwn(realpathSync(target), record, text);
    else if (previous && realpathSync(previous) !== realpathSync(target)) rmSync(previous);
  }
}
