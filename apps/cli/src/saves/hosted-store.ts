import type { GameRecord } from "@games/core";
import { reasonOf } from "@games/core/text";
import { FileStore } from "./file-store.js";
import { saveHosted, type Hosted } from "./hosted.js";
import type { SaveFile } from "./save-file.js";

type Settings = Omit<Hosted, "record" | "file">;

/**
 * Saves a hosted game in two places. The table's file has the whole game, encrypted ("sealed"). The
 * entry among the saved games has no moves while they are secret.
 */
export class HostedStore extends FileStore {
  #lastKept: string | undefined;

  constructor(
    file: SaveFile,
    private readonly hasSecrets: boolean,
    private readonly settingsNow: () => Settings,
  ) {
    super(file);
  }

  override save(record: GameRecord): string | undefined {
    // The sealed copy is the one that is resumed, so write it first.
    this.keep(record);
    const isSealed = this.hasSecrets && !record.ending;
    const warning = super.save(isSealed ? { ...record, moves: [], clock: undefined } : record);
    // Write it again, since the entry may have got its path only now.
    return this.keep(record) ?? warning;
  }

  /** Writes only the table's file, and not the entry. If that fails, it returns a warning. */
  keep(record: GameRecord): string | undefined {
    const hosted = { ...this.settingsNow(), file: this.path, record };
    const state = JSON.stringify(hosted);
    try {
      if (state !== this.#lastKept) saveHosted(hosted);
      this.#lastKept = state;
      return undefined;
    } catch (error) {
      return `Not saved, so this game cannot be resumed: ${reasonOf(error)}.`;
    }
  }
}
