/** Which puzzles a player has tried, and when each comes back. */
import { parseRecord, stringifyRecord, type GameRecord } from "@games/core";
import * as v from "valibot";
import { movesKey } from "../files/saved-state.js";

const FORMAT = 1;
/**
 * The days until a puzzle is asked again, after one, two and three right answers in a row. After a
 * fourth, it is not asked again.
 */
const DAYS_TO_WAIT = [3, 10, 30];
const DAY_MS = 86_400_000;
/** The most puzzles to remember. Those that were tried longest ago are dropped first. */
const MOST_KEPT = 1000;

/** A position to find the best move in. */
export interface Puzzle {
  /** The game up to that position. */
  readonly record: GameRecord;
  /** What the player played there in their own game, as people type it. */
  readonly played?: string | undefined;
}

/** Where an app keeps a player's progress. */
export interface ProgressStore {
  /** What a message calls it, such as the path of its file. */
  readonly name: string;
  /** Undefined before the first puzzle. */
  read(): string | undefined;
  /** Returns what the player should know, such as that it failed. */
  write(text: string): string | undefined;
}

const ENTRY = v.object({
  /** The text of a saved game that ends in the puzzle's position. */
  saved: v.string(),
  played: v.optional(v.string()),
  /** Right answers in a row. */
  streak: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The day of the last answer. */
  day: v.pipe(v.string(), v.isoDate()),
});
const STORED = v.object({ format: v.literal(FORMAT), puzzles: v.array(ENTRY) });

interface Tried extends Puzzle, Pick<v.InferOutput<typeof ENTRY>, "streak" | "day"> {}

function readTried(store: ProgressStore): Tried[] {
  const text = store.read();
  if (text === undefined) return [];
  try {
    const { puzzles } = v.parse(STORED, JSON.parse(text));
    return puzzles.map(({ saved, ...rest }) => ({ record: parseRecord(saved), ...rest }));
  } catch (error) {
    throw new Error(
      `${store.name} is damaged, or from a newer release; remove it to start afresh`,
      {
        cause: error,
      },
    );
  }
}

function isDue({ streak, day }: Tried, today: string): boolean {
  const wait = streak === 0 ? 0 : (DAYS_TO_WAIT[streak - 1] ?? Infinity);
  // eslint-disable-next-line no-restricted-globals -- Parsing a date reads no clock.
  return Date.parse(today) - Date.parse(day) >= wait * DAY_MS;
}

/**
 * The puzzles that a player has tried. It reads the store each time that it is asked, because
 * another window may have written to it.
 */
export class Progress {
  constructor(private readonly store: ProgressStore) {}

  /** The key of every puzzle that has been tried. */
  get keys(): Set<string> {
    return new Set(this.#tried.map(({ record }) => movesKey(record)));
  }

  /** The puzzles that are due to be asked again, the missed ones first. */
  due(today: string): Puzzle[] {
    return this.#tried.filter((each) => isDue(each, today)).sort((a, b) => a.streak - b.streak);
  }

  /** Records an answer. Returns a warning for the player if it could not be saved. */
  note({ record, played }: Puzzle, isSolved: boolean, day: string): string | undefined {
    const tried = this.#tried;
    const earlier = tried.find((each) => movesKey(each.record) === movesKey(record));
    const streak = isSolved ? (earlier?.streak ?? 0) + 1 : 0;
    const all = [...tried.filter((each) => each !== earlier), { record, played, streak, day }];
    const puzzles = all
      .slice(-MOST_KEPT)
      .map(({ record: position, ...rest }) => ({ saved: stringifyRecord(position), ...rest }));
    return this.store.write(JSON.stringify({ format: FORMAT, puzzles }));
  }

  get #tried(): Tried[] {
    return readTried(this.store);
  }
}
