/** What may stand in a place, from the values that the examples have there and from the reference. */
import type { NumberRange } from "../../grammar/grammar.js";
import type { Bounds, ValueKind } from "../../shapes/shape.js";
import { distinct, groupBy } from "../../support/collections.js";
import { rangeOf } from "../number-range.js";
import { Probes, type Sighting } from "./probes.js";
import { isKeyword, type Vocabulary } from "./vocabulary.js";

const NAMES_SHOWN = 6;
const MOST_KEYWORDS_TRIED = 40;
/** Counts go at least this high, and beyond the usual up to twice the examples' largest. */
const USUAL_COUNT = 6;
/** Doctests have tiny numbers, which say little about the range. */
const USUAL_IN_A_CALL = 10;
const LARGEST_CAPACITY = 128;
/** A constant this many times beyond the range is about something else, such as "more than any". */
const FARTHEST = 20;
/** Fewer different values could be alike by chance. */
const VALUES_FOR_A_HABIT = 3;
const DIGITS_OF_A_CODE = 5;
const INVALID_WORD = "Unknown";
/** Text of no more different letters than this is taken to have no others, as in ACGT. */
const SMALL_ALPHABET = 4;
const SORTS = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
/** A word that each of these many cells lacks but one, in every example, stands once by rule. */
const CELLS_OF_A_GRID = 9;

export interface Evidence {
  readonly probes: Probes;
  readonly vocabulary: Vocabulary;
  /** Functions are often asked about an empty list or text, and programs hardly ever. */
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

/** The least and the most with as many digits as all these numbers have, if they are long and alike in that. */
function sameDigits(texts: readonly string[]): Bounds | undefined {
  const digits = texts[0]?.length ?? 0;
  const areAlike = texts.every((text) => /^[1-9]\d*$/.test(text) && text.length === digits);
  const isTelling = digits >= DIGITS_OF_A_CODE && texts.length >= VALUES_FOR_A_HABIT;
  return areAlike && isTelling ? [10 ** (digits - 1), 10 ** digits - 1] : undefined;
}

/** Round numbers, such as 100 and 250, say nothing about the others. */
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
  // A threshold may change only a number, so one that the source has is reached without a message.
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

/** The examples' words, the source's that mean something here, and an unknown one if that is refused. */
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

/** In a grid, some words are in every example: its one start, or its treasures. */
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
  // Single letters, and codes that are all equally long, stay so.
  if (others.length === 0 && (only === 1 || texts.length > 2)) {
    return { words: [], names: { like, shortest: only, longest: only }, letters };
  }
  const {
    usual,
    widest: [shortest, longest],
  } = lengthsLike(lengths, evidence);
  return { words: [], names: { like, shortest, longest }, usual, letters };
}
