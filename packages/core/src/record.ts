import * as v from "valibot";
import { ENDED_BY, isPossible, type Outcome } from "./outcome.js";

/** Anything that JSON can hold. */
export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** All that is needed to create a game again, whatever was drawn at random included. */
export type GameOptions = Readonly<Record<string, Json>>;

export const RECORD_FORMAT = 1;

/** An outcome as it is saved. */
export interface Ending extends Outcome {
  /**
   * How many moves had been made when the game ended. If the record has fewer moves than this, the
   * ending is ignored.
   */
  readonly after: number;
  /** What led to a forfeit. */
  readonly reason?: string | undefined;
}

/** Both players' time, in milliseconds. */
export interface ClockRecord {
  /** What each player starts with. */
  readonly initialMs: number;
  /** Added after each move. */
  readonly incrementMs: number;
  /** For each move, what its player had left after making it. */
  readonly leftMs: readonly number[];
  /** What the player to move has used since the last move. */
  readonly usedMs: number;
}

/**
 * A saved game. It holds the moves and not the position. Loading plays the moves again, which
 * rebuilds the position and checks that they are legal.
 */
export interface GameRecord {
  /** The version of this layout. */
  readonly format: 1;
  /** The definition's id. */
  readonly game: string;
  /** What the definition's `create` is given. */
  readonly options: GameOptions;
  /** "human", a level, or any other label. */
  readonly players: readonly [string, string];
  /** Seeds the computer's moves from here on; the moves already made do not depend on it. */
  readonly seed: number;
  /** True if a move was taken back after it had revealed a secret, such as where a ship is. */
  readonly assisted: boolean;
  /** In the game's own spelling, secret ones included. */
  readonly moves: readonly string[];
  /**
   * How the game ended. It may be missing if the rules ended the game, since the moves show that.
   */
  readonly ending?: Ending | undefined;
  /** Absent in a game without clocks. */
  readonly clock?: ClockRecord | undefined;
  /** The day on which the game began, such as 2026-03-14. */
  readonly started?: string | undefined;
  /** What the players are called, with "" for one who has no name. */
  readonly names?: readonly [string, string] | undefined;
  /** How many hints were given. */
  readonly hints?: number | undefined;
  /** How often a move was taken back. */
  readonly undos?: number | undefined;
}

/** Text that is not a record, or a record that does not replay. */
export class RecordError extends Error {
  /** Tells this error from others, also where two copies of this package are loaded. */
  override readonly name = "RecordError";

  constructor(
    /** What is wrong with it. */
    readonly code: "not-json" | "not-a-record" | "newer-format" | "bad-options" | "bad-move",
    message: string,
  ) {
    super(message);
  }
}

const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const ENDING = v.pipe(
  v.object({
    winner: v.picklist([0, 1, 2]),
    by: v.picklist(ENDED_BY),
    after: COUNT,
    reason: v.optional(v.string()),
  }),
  v.check((ending) => isPossible(ending), "No game ends that way with that winner"),
);

const CLOCK = v.object({
  initialMs: v.pipe(COUNT, v.minValue(1)),
  incrementMs: COUNT,
  leftMs: v.array(COUNT),
  usedMs: COUNT,
});

/**
 * A match accepts any number as its seed. JSON writes NaN and Infinity as null, so null is read
 * back as NaN. That is safe, because `createRandom` gives the same draws for all three.
 */
const SEED = v.pipe(
  v.nullable(v.number()),
  v.transform((seed) => seed ?? NaN),
);

const RECORD = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  options: v.custom<GameOptions>(isObject, "Expected an object"),
  players: v.strictTuple([v.string(), v.string()]),
  seed: v.optional(SEED, 0),
  assisted: v.optional(v.boolean(), false),
  moves: v.array(v.string()),
  ending: v.optional(ENDING),
  clock: v.optional(CLOCK),
  started: v.optional(v.pipe(v.string(), v.isoDate())),
  names: v.optional(v.strictTuple([v.string(), v.string()])),
  hints: v.optional(COUNT),
  undos: v.optional(COUNT),
});

/** A record as JSON text. */
export function stringifyRecord(record: GameRecord): string {
  const fields = Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Reads a record's shape; `Match.resume` checks its moves. Throws a {@link RecordError}. */
export function parseRecord(text: string): GameRecord {
  if (text.trim() === "") throw new RecordError("not-json", "it is empty");
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    // The parser's own message may quote several lines of the file.
    const place = / at position \d+/.exec(String(error))?.[0] ?? "";
    throw new RecordError("not-json", `it is cut short or is not JSON${place}`);
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) }), data)) {
    const message = `it has format ${data.format}, from a newer release; this one reads format ${RECORD_FORMAT}`;
    throw new RecordError("newer-format", message);
  }
  const result = v.safeParse(RECORD, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = v.getDotPath(issue);
  const fault =
    issue.input === undefined ? "is missing" : `is wrong (${issue.message.slice(0, 160)})`;
  throw new RecordError(
    "not-a-record",
    `it is not a saved game: ${place === null ? "its content" : `"${place}"`} ${fault}`,
  );
}
