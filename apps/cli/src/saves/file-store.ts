import type { GameRecord } from "@games/core";
import type { Store } from "@games/table";
import { programOf } from "@games/table/internal";
import { SaveFile } from "./save-file.js";

/** A path as it would be typed in this platform's shell. */
function shellWord(word: string): string {
  if (process.platform === "win32") return `"${word}"`;
  return /^[\p{L}\d_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Saves a table's games: the first in the given file, and each rematch in the data folder. */
export class FileStore implements Store {
  #file: SaveFile;
  #isBehind = false;

  constructor(file: SaveFile) {
    this.#file = file;
  }

  /** Whether the last save failed. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  /** Undefined until the game is first saved. */
  get path(): string | undefined {
    return this.#file.path;
  }

  save(record: GameRecord): string | undefined {
    const trouble = this.#file.write(record);
    this.#isBehind = trouble?.failed ?? false;
    return trouble?.warning;
  }

  startAnother(): void {
    this.#file = new SaveFile();
    this.#isBehind = false;
  }

  /**
   * Where the game was saved and how to come back to it. `source` is what its game was loaded by.
   */
  describeLocation(record: GameRecord, source: string, isHosted = false): string | undefined {
    const { path, isUserFile } = this.#file;
    if (this.#isBehind) {
      const earlier = path === undefined ? "" : `; ${path} has the game up to them`;
      return `The last moves could not be saved${earlier}.`;
    }
    if (path === undefined) return undefined;
    if (isHosted && !record.ending) return `Saved in ${path}; go on with: games host --resume`;
    const command = record.ending ? "look back with: games review" : "go on with: games resume";
    const words = [command];
    if (isUserFile) words.push(shellWord(path));
    if (source !== record.game) words.push("--game", shellWord(source));
    // A command in a file is never run, so a bot or an engine must be named again.
    record.players.forEach((player, at) => {
      if (programOf(player) && !record.ending) words.push(`--p${at + 1}`, shellWord(player));
    });
    return `Saved in ${path}; ${words.join(" ")}`;
  }
}
