/** Drawing names and numbers, each script in a style of its own. */
import type { Random } from "@games/core";
import { distinct, getOrCreate, groupBy } from "../support/collections.js";
import type { NameShape, NumberRange } from "./grammar.js";

export const NAME_STYLES = [
  "plain",
  "confusable",
  "plain",
  "borrowed",
  "plain",
  "short",
  "plain",
  "confusable",
  "long",
] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

export const NUMBER_STYLES = ["small", "multiples", "favourites", "wide"] as const;
export type NumberStyle = (typeof NUMBER_STYLES)[number];

const LOWER = Array.from("abcdefghijklmnopqrstuvwxyz");
const SHORT_NAME = 4;
/** A long name is the longest allowed, divided by one of these. */
const LONG_NAME_DIVISORS = [1, 1, 3, 8, 16];

// The odds of each special sort of number: 4 means one time in four.
const RELATED_ODDS = 4;
const FAVOURITE_ODDS = 6;
const NEGATIVE_ODDS = 5;

/** A related number is made from this many of the latest ones. */
const RECENT_NUMBERS = 8;
const SMALL_NUMBERS = { lowest: -2, count: 7 };
/**
 * In the "multiples" style, each number is 1 to `most` times a unit. The unit is a random number
 * from the range, divided by `unitDivisor`.
 */
const MULTIPLES = { most: 4, unitDivisor: 10 };

export const oneIn = (odds: number, random: Random): boolean => random.int(odds) === 0;

/** Another letter or digit of the same sort. Signs stay. */
function vary(character: string, random: Random): string {
  if (/\d/.test(character)) return `${random.int(10)}`;
  if (/\p{Lu}/u.test(character)) return random.pick(LOWER).toUpperCase();
  return /\p{L}/u.test(character) ? random.pick(LOWER) : character;
}

export function plainName(shape: NameShape, random: Random, wanted?: number): string {
  const model = Array.from(random.pick(shape.like));
  const length = Math.min(shape.longest, Math.max(shape.shortest, wanted ?? model.length));
  const letters = Array.from({ length }, (_, at) => vary(model[at] ?? "a", random));
  // Replace with x: a name of only digits looks like a number, and punctuation at the end of a name
  // looks like a separator.
  return letters.join("").replace(/^\d+$|[^\p{L}\d]$/u, (text) => "x".repeat(text.length));
}

/**
 * Finds two names that differ only in letter case, such as Ann and ann. Empty if there are none.
 */
export function twinsByCase(names: readonly string[]): string[] {
  const groups = groupBy(distinct(names), (name) => name.toLowerCase());
  return [...groups.values()].find(({ length }) => length > 1)?.slice(0, 2) ?? [];
}

/**
 * Makes a name that is easy to confuse with `name`: one letter longer or shorter. It may differ
 * only in letter case too, but only if the examples have such a pair, because few statements say
 * whether Ann and ann are the same name.
 */
function confusableWith(name: string, { like }: NameShape, random: Random): string {
  const otherCases = twinsByCase(like).length > 0 ? [name.toUpperCase(), name.toLowerCase()] : [];
  return random.pick([...otherCases, name + random.pick(LOWER), name.slice(0, -1)]);
}

/** The name may be taken already. Some styles make it from the `known` words of the script. */
export function drawName(
  shape: NameShape,
  style: NameStyle,
  known: { readonly sameKind: readonly string[]; readonly otherWords: readonly string[] },
  random: Random,
): string {
  const { sameKind, otherWords } = known;
  let name = "";
  if (style === "confusable" && sameKind.length > 0) {
    name = confusableWith(random.pick(sameKind), shape, random);
  }
  if (style === "borrowed" && otherWords.length > 0) name = random.pick(otherWords);
  if (style === "short") name = plainName(shape, random, 1 + random.int(SHORT_NAME));
  if (style === "long") {
    name = plainName(shape, random, Math.ceil(shape.longest / random.pick(LONG_NAME_DIVISORS)));
  }
  const fits =
    name.length >= shape.shortest &&
    name.length <= shape.longest &&
    /^\p{L}(.*[\p{L}\d])?$/u.test(name);
  return fits ? name : plainName(shape, random);
}

/** Prints a number with fixed decimals. Rounding can give "-0.00", which is printed as "0.00". */
export const printNumber = (value: number, decimals: number): string =>
  value.toFixed(decimals).replace(/^-(0\.?0*)$/, "$1");

/**
 * Draws the numbers for one script. A number often repeats an earlier one, or is the sum or the
 * difference of two, because equal values find bugs such as `<` written for `<=`.
 */
export class Numbers {
  readonly #style: NumberStyle;
  readonly #random: Random;
  readonly #drawn: number[] = [];
  readonly #units = new Map<NumberRange, number>();

  constructor(style: NumberStyle, random: Random) {
    this.#style = style;
    this.#random = random;
  }

  draw(range: NumberRange): string {
    const wanted = this.#related() ?? this.#styled(range);
    const value = wanted >= range.from && wanted <= range.to ? wanted : this.#anywhere(range);
    const text = printNumber(value, range.decimals);
    this.#drawn.push(Number(text));
    return text;
  }

  #related(): number | undefined {
    const random = this.#random;
    if (this.#drawn.length === 0 || !oneIn(RELATED_ODDS, random)) return undefined;
    const recent = this.#drawn.slice(-RECENT_NUMBERS);
    const one = random.pick(recent);
    const other = random.pick(recent);
    return random.pick([one, one, one + other, one - other]);
  }

  #styled(range: NumberRange): number {
    const random = this.#random;
    const favouriteOdds = this.#style === "favourites" ? 1 : FAVOURITE_ODDS;
    const isFavourite = range.favourites.length > 0 && oneIn(favouriteOdds, random);
    if (isFavourite) return random.pick(range.favourites);
    if (this.#style === "small") {
      return Math.max(range.from, SMALL_NUMBERS.lowest) + random.int(SMALL_NUMBERS.count);
    }
    if (this.#style !== "multiples") return this.#anywhere(range);
    const unit = getOrCreate(this.#units, range, () =>
      Math.ceil(this.#anywhere(range) / MULTIPLES.unitDivisor),
    );
    return unit * (1 + random.int(MULTIPLES.most));
  }

  /**
   * On a logarithmic scale, so that numbers of one, two and three digits are about equally likely.
   */
  #anywhere({ from, to }: NumberRange): number {
    const random = this.#random;
    const isNegative = from < 0 && (to <= 0 || oneIn(NEGATIVE_ODDS, random));
    const nearest = Math.max(0, isNegative ? -to : from);
    const farthest = isNegative ? -from : to;
    const size = nearest + (farthest - nearest + 1) ** random.float() - 1;
    return isNegative ? -size : size;
  }
}
