import type { GameRecord } from "@games/core";
import { programOf, type Store } from "@games/table";
import { SaveFile } from "./save-file.js";

/** A path as it would be typed in this platform's shell. */
function shellWord(word: string): string {
  if (process.platform === "win32") return `"${word}"`;
  return /^[\p{L}\d_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Keeps a table's games in files: the first where it is told, and rematches in the data folder. */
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

  /** Where the game was saved and how to come back to it. `source` is what its game was loaded by. */
  describeWhereabouts(record: GameRecord, source: string, isHosted = false): string | undefined {
    const { path, isOwn } = this.#file;
    if (this.#isBehind) {
      const earlier = path === undefined ? "" : `; ${path} has the game up to them`;
      return `The last moves could not be saved${earlier}.`;
    }
    if (path === undefined) return undefined;
    if (isHosted && !record.ending) return `Saved in ${path}; go on with: games host --resume`;
    const command = record.ending ? "look back with: games review" : "go on with: games resume";
    const file = isOwn ? ` ${shellWord(path)}` : "";
    const module = source === record.game ? "" : ` --game ${shellWord(source)}`;
    // A file's commands are never run, so they must be given again.
    const programs = record.players.map((player, at) =>
      programOf(player) && !record.ending ? ` --p${at + 1} ${shellWord(player)}` : "",
    );
    return `Saved in ${path}; ${command}${file}${module}${programs.join("")}`;
  }
}
