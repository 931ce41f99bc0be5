import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringifyRecord, type GameRecord } from "@games/core";
import { errorCode, reasonOf } from "@games/core/text";
import { makeFolder } from "../io/folders.js";

const LEAST_DIGITS = 4;

/** Does the work, and says which folder it was for if it fails. */
function inFolder<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const reason = errorCode(error) === "EEXIST" ? "a file is in the way" : reasonOf(error);
    throw new Error(`cannot keep the games in ${folder}: ${reason}`, { cause: error });
  }
}

/**
 * A folder of numbered games. New numbers continue after the highest there, so no file is replaced.
 */
export class RecordFolder {
  readonly #folder: string;
  readonly #game: string;
  readonly #highest: number;

  constructor(folder: string, game: string) {
    this.#folder = folder;
    this.#game = game;
    const names = inFolder(folder, () => {
      makeFolder(folder);
      return readdirSync(folder);
    });
    const numbered = new RegExp(`^${game}-(\\d{1,12})\\.json$`);
    let highest = 0;
    for (const name of names) {
      const digits = numbered.exec(name)?.[1];
      if (digits !== undefined) highest = Math.max(highest, Number(digits));
    }
    this.#highest = highest;
  }

  /** `number` counts this run's games from 1. */
  save(number: number, record: GameRecord): void {
    const digits = `${this.#highest + number}`.padStart(LEAST_DIGITS, "0");
    const file = path.join(this.#folder, `${this.#game}-${digits}.json`);
    inFolder(this.#folder, () => {
      writeFileSync(file, stringifyRecord(record), { flag: "wx" });
    });
  }
}
