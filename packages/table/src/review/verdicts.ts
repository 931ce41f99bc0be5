import type { GameRecord, ReviewedMove } from "@games/core";
import * as v from "valibot";
import { movesKey } from "../files/saved-state.js";
import type { Analyst } from "../playing/ports.js";

/**
 * The version of the stored verdicts. Raise it whenever an engine, a grade or a reason changes, so
 * that older verdicts are worked out again.
 */
const FORMAT = 1;
/** New verdicts are put on the shelf in batches of this many, and when the last has come. */
const BATCH = 16;

const VERDICT = v.looseObject({
  before: v.looseObject({ seat: v.picklist([1, 2]), move: v.string(), text: v.string() }),
  lost: v.optional(v.number()),
  reason: v.optional(v.string()),
  line: v.optional(v.array(v.string())),
});
const KEPT = v.object({ format: v.literal(FORMAT), verdicts: v.array(v.nullable(VERDICT)) });

function parseKept(text = ""): (ReviewedMove | null)[] {
  try {
    return v.parse(KEPT, JSON.parse(text)).verdicts as (ReviewedMove | null)[];
  } catch {
    return [];
  }
}

/**
 * The verdicts on one game's moves. Each is read from the analyst's shelf (its cache) if it is
 * there. If not, it is worked out and then stored there.
 */
export class Verdicts {
  readonly #record: GameRecord;
  readonly #analyst: Analyst;
  readonly #known: (ReviewedMove | null)[];
  #awaited = 0;

  /** Reads what is kept of this game. */
  constructor(record: GameRecord, analyst: Analyst) {
    this.#record = record;
    this.#analyst = analyst;
    this.#known = parseKept(analyst.shelf?.read(movesKey(record)));
  }

  /** The verdict on move number `ply`, counted from 0. */
  async at(ply: number): Promise<ReviewedMove> {
    const known = this.#known[ply];
    if (known) return known;
    this.#awaited++;
    const verdict = await this.#analyst.judge(this.#record, ply);
    this.#known[ply] = verdict;
    this.#awaited--;
    if (this.#awaited % BATCH === 0) {
      const text = JSON.stringify({ format: FORMAT, verdicts: this.#known });
      this.#analyst.shelf?.write(movesKey(this.#record), text);
    }
    return verdict;
  }
}
