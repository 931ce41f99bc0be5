/**
 * What may stand in a place, from the values that the examples have there and from the reference.
 */
import type { NumberRange } from "../../grammar/grammar.js";
import type { Bounds, ValueKind } from "../../shapes/shape.js";
import { distinct, groupBy } from "../../support/collections.js";
import { rangeOf } from "../number-range.js";
import { Probes, type Sighting } from "./probes.js";
import { isKeyword, type Vocabulary } from "./vocabulary.js";

const NAMES_SHOWN = 6;
const MOST_KEYWORDS_TRIED = 40;
/**
 * The usual range of a count goes at least this high. Unusual counts go up to twice the usual
 * maximum, or more.
 */
const USUAL_COUNT = 6;
/**
 * In a call, the usual numbers go at least this high. Doctests have tiny numbers, which say little
 * about the real range.
 */
const USUAL_IN_A_CALL = 10;
const LARGEST_CAPACITY = 128;
/**
 * A constant this many times larger than the range is ignored. It probably means something else,
 * such as "larger than any value".
 */
const FARTHEST = 20;
/**
 * At least this many different values are needed to infer something that they share, such as being
 * even. With fewer, it could be chance.
 */
const VALUES_FOR_A_HABIT = 3;
const DIGITS_OF_A_CODE = 5;
const INVALID_WORD = "Unknown";
/** Text of no more different letters than this is taken to have no others, as in ACGT. */
const SMALL_ALPHABET = 4;
const SORTS = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
/**
 * An example needs at least this many cells before we infer that a character must appear in it,
 * such as the one start of a maze.
 */
const CELLS_OF_A_GRID = 9;

export interface Evidence {
  readonly probes: Probes;
  readonly vocabulary: Vocabulary;
  /**
   * The inputs are function calls. Those are often tested with an empty list or text, and whole
   * programs hardly ever are.
   */
  readonly isOfCalls: boolean;
}

const textsIn = (sightings: readonly Sighting[]): string[] =>
  distinct(sightings.map(({ text }) => text));

/** The usual lengths and the widest, for something that has these lengths in the examples. */
export function lengthsLike(
  lengths: readonly number[],
  { vocabulary, isOfCalls }: Evidence,
): { usual: Bounds; widest: Bounds } {
  const least = Math.min(1, ...lengths);
  const most = Math.max(USUAL_COUNT, ...lengths);
  const capacities = vocabulary.constants.filter(
    (each) => Number.isInteger(each) && each <= Math.min(LARGEST_CAPACITY, 4 * most),
  );
  return {
    usual: [least, most],
    widest: [isOfCalls ? 0 : least, Math.max(2 * most, ...capacities.map((each) => each + 2))],
  };
}

export function countKind(sightings: readonly Sighting[], evidence: Evidence): ValueKind {
  const {
    usual,
    widest: [from, to],
  } = lengthsLike(textsIn(sightings).map(Number), evidence);
  return { words: [], numbers: { from, to, decimals: 0, favourites: [] }, usual };
}

/**
 * If the numbers are long and all have the same number of digits, like codes, gives the range of
 * numbers with that many digits: 10000 to 99999 for five.
 */
function sameDigits(texts: readonly string[]): Bounds | undefined {
  const digits = texts[0]?.length ?? 0;
  const areAlike = texts.every((text) => /^[1-9]\d*$/.test(text) && text.length === digits);
  const isTelling = digits >= DIGITS_OF_A_CODE && texts.length >= VALUES_FOR_A_HABIT;
  return areAlike && isTelling ? [10 ** (digits - 1), 10 ** digits - 1] : undefined;
}

/**
 * Whether the numbers seem to be even on purpose. Round numbers such as 100 and 250 are no evidence
 * of that.
 */
const areAllEven = (values: readonly number[]): boolean =>
  values.length >= VALUES_FOR_A_HABIT &&
  values.every((value) => value % 2 === 0) &&
  values.filter((value) => value % 10 !== 0).length > 1;

/** Numbers beyond the examples' range at which the reference does something else. */
async function numbersToReach(
  sightings: readonly Sighting[],
  { from, to, decimals, favourites }: NumberRange,
  { probes, vocabulary }: Evidence,
): Promise<number[]> {
  const known = distinct([from, ...favourites]).map((each) => each.toFixed(decimals));
  // Always go just past the source's constants. Passing a threshold may change only a number in the
  // output, so there would be no new message to detect.
  const reached = vocabulary.constants
    .filter((each) => each >= to && each < FARTHEST * to)
    .map((each) => each + 1);
  for (const value of [0, -1].filter((each) => each < from)) {
    const isSentinel = sightings.some(({ example }) =>
      example.groups.some(
        ({ repetition }) => "until" in repetition && repetition.until === `${value}`,
      ),
    );
    if (!isSentinel && (await probes.hasOwnAnswer(sightings, value.toFixed(decimals), known))) {
      reached.push(value);
    }
  }
  return reached;
}

export async function numberKind(
  sightings: readonly Sighting[],
  mayBeIndex: boolean,
  evidence: Evidence,
): Promise<ValueKind> {
  const { vocabulary, isOfCalls } = evidence;
  const texts = textsIn(sightings);
  const values = texts.map(Number);
  const near = rangeOf(texts, vocabulary.constants);
  const digits = sameDigits(texts);
  if (digits) {
    const [from, to] = digits;
    const favourites = near.favourites.filter((each) => each >= from && each <= to);
    return { words: [], numbers: { ...near, from, to, favourites } };
  }
  const reached = await numbersToReach(sightings, near, evidence);
  if (mayBeIndex && near.decimals === 0) reached.push(0);
  return {
    words: [],
    numbers: rangeOf(texts, vocabulary.constants, reached),
    usual: [Math.min(1, ...values), Math.max(...values, isOfCalls ? USUAL_IN_A_CALL : 1)],
    usualStep: areAllEven(values) ? 2 : undefined,
  };
}

/**
 * The words allowed in a place: those of the examples, the source's words that the reference reacts
 * to there, and one invalid word if the reference has an answer for that.
 */
export async function wordKind(
  sightings: readonly Sighting[],
  { probes, vocabulary }: Evidence,
): Promise<ValueKind> {
  const words = textsIn(sightings);
  const taken = new Set(words.map((word) => word.toLowerCase()));
  const others = vocabulary.keywords.filter(
    (word) => !taken.has(word.toLowerCase()) && !vocabulary.separators.includes(word),
  );
  for (const word of others.slice(0, MOST_KEYWORDS_TRIED)) {
    if (await probes.reactsTo(sightings, () => word)) words.push(word);
  }
  const areAllKnown = words.every((word) => isKeyword(word, vocabulary));
  if (areAllKnown && (await probes.hasOwnAnswer(sightings, INVALID_WORD, words))) {
    words.push(INVALID_WORD);
  }
  return { words, ...neededWords(sightings) };
}

/**
 * Finds the characters that every example grid has: exactly once, like the start of a maze, or at
 * least once, like a treasure.
 */
export function neededWords(
  sightings: readonly Sighting[],
): Pick<ValueKind, "once" | "atLeastOnce"> {
  const examples = [...groupBy(sightings, ({ example }) => example.input).values()];
  const words = textsIn(sightings);
  if (
    examples.some(({ length }) => length < CELLS_OF_A_GRID) ||
    words.some(({ length }) => length > 1)
  ) {
    return {};
  }
  const timesOf = (word: string): number[] =>
    examples.map((all) => all.filter(({ text }) => text === word).length);
  const once = words.filter((word) => timesOf(word).every((times) => times === 1));
  const atLeastOnce = words.filter(
    (word) => !once.includes(word) && examples.length > 1 && !timesOf(word).includes(0),
  );
  return {
    once: once.length > 0 ? once : undefined,
    atLeastOnce: atLeastOnce.length > 0 ? atLeastOnce : undefined,
  };
}

function lettersLike(texts: readonly string[], { keywords }: Vocabulary): string {
  const all = Array.from(texts.join(""));
  const seen = distinct(all);
  const isClosed =
    seen.length <= SMALL_ALPHABET && all.length >= 2 * seen.length && !/[a-z]/.test(seen.join(""));
  const sorts = isClosed
    ? []
    : SORTS.filter((sort) => seen.some((letter) => sort.includes(letter)));
  const signs = isClosed ? [] : keywords.filter((word) => /^[^\p{L}\d"]$/u.test(word));
  return distinct([...Array.from(sorts.join("")), ...seen, ...signs]).join("");
}

export async function nameKind(
  sightings: readonly Sighting[],
  evidence: Evidence,
): Promise<ValueKind> {
  const texts = textsIn(sightings);
  const filled = texts.filter((text) => text !== "");
  const like = filled.length > 0 ? filled.slice(0, NAMES_SHOWN) : ["a"];
  const lengths = texts.map(({ length }) => length);
  if (!(await evidence.probes.looksInto(sightings.filter(({ text }) => text !== "")))) {
    return {
      words: [],
      names: { like, shortest: Math.min(1, ...lengths), longest: Math.max(1, ...lengths) },
    };
  }
  const letters = lettersLike(filled, evidence.vocabulary);
  const [only = 0, ...others] = distinct(lengths);
  // If the examples are single letters, or codes that all have one length, new values keep that
  // length.
  if (others.length === 0 && (only === 1 || texts.length > 2)) {
    return { words: [], names: { like, shortest: only, longest: only }, letters };
  }
  const {
    usual,
    widest: [shortest, longest],
  } = lengthsLike(lengths, evidence);
  return { words: [], names: { like, shortest, longest }, usual, letters };
}
