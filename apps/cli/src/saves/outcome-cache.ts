/** How saved games ended, cached so that the statistics need not replay them each time. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { Match, type GameRecord, type Outcome } from "@games/core";
import { loadBuiltInGame } from "@games/table";
import { dataFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

type Winners = Record<string, unknown>;

const cacheFile = (): string => path.join(dataFolder(), "winners.cache");

function readCache(): Winners {
  try {
    // The spread makes an object of whatever a damaged file holds, even null.
    return { ...(JSON.parse(readFileSync(cacheFile(), "utf8")) as Winners) };
  } catch {
    return {};
  }
}

/**
 * A record without an ending must be replayed, which is slow in chess. So its winner is kept, by a
 * hash of the game. The cache can be deleted at any time.
 */
export class OutcomeCache {
  readonly #winners = readCache();
  #hasGrown = false;

  /** For a built-in game. Undefined if it is not over; throws if it does not replay. */
  async of(record: GameRecord): Promise<Outcome | undefined> {
    const { game, options, moves, ending } = record;
    if (ending?.after === moves.length) return ending;
    const key = createHash("sha1")
      .update(JSON.stringify([game, options, moves]))
      .digest("base64");
    const winner = this.#winners[key];
    if (winner === 0 || winner === 1 || winner === 2) return { winner, by: "rules" };

    const { outcome } = Match.resume(await loadBuiltInGame(game), record);
    if (outcome) {
      this.#winners[key] = outcome.winner;
      this.#hasGrown = true;
    }
    return outcome;
  }

  save(): void {
    try {
      if (this.#hasGrown) writeAtomically(cacheFile(), JSON.stringify(this.#winners));
    } catch {
      // In a read-only folder they are replayed again next time.
    }
  }
}
