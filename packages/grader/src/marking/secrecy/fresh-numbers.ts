/** Other numbers for those of a secret test, within what the problem's tests show to be allowed. */
import type { Random } from "@games/core";
import { isNumber, replaceTokens, splitTokens, tokensOf } from "../../grammar/tokens.js";
import { groupBy } from "../../support/collections.js";
import { linesOf } from "../../support/lines.js";

/** One number where it stands in a script. */
interface Place {
  readonly text: string;
  readonly line: number;
  readonly place: number;
  /**
   * Says what the number is for, such as "the second number after `Score`". Numbers with the same
   * role are assumed to have the same allowed range.
   */
  readonly role: string;
}

/**
 * The first this many numbers on a line each have their own role. Later ones are taken to be a
 * list, and share one role.
 */
const OWN_ROLES = 3;
/** Beyond this a number is not exact in JavaScript. */
const MOST_DIGITS = 15;
const TRIES_FOR_AN_UNUSED_VALUE = 10;
const SHORTEST_SORTED_LIST = 4;

/** Numbers with only spaces or commas between them. A time or a date is no such list. */
const LIST = /^[\d\s,]+$/;

/** Whether a number says how many lines or values follow. Changing it would spoil the script. */
function isCount(line: number, place: number, lines: readonly string[]): boolean {
  if (!LIST.test(lines[line] ?? "")) return false;
  const own = tokensOf(lines[line] ?? "");
  const next = lines[line + 1] ?? "";
  const value = Number(own[place]);
  const linesAfter = lines.length - line - 1;
  if (line === 0 && value <= linesAfter) return true;
  if (place === 0 && value === own.length - 1) return true;
  // If the next line is a single number too, this is a column of values, and not a count.
  if (/^\s*-?[\d.]+\s*$/.test(next)) return false;
  const isWidth = value === tokensOf(next).length || value === next.replace(/\s/g, "").length;
  return (own.length === 1 && value <= linesAfter) || (own.length <= OWN_ROLES && isWidth);
}

function placesIn(lines: readonly string[], keywords: ReadonlySet<string>): Place[] {
  return lines.flatMap((whole, line) => {
    const own = tokensOf(whole);
    const separators = splitTokens(whole).filter((_, at) => at % 2 === 0);
    const command = own.find((token) => keywords.has(token.toLowerCase()));
    const kindOfLine = command ?? (line === 0 ? "first line" : "later line");
    let numbersBefore = 0;
    return own.flatMap((text, place) => {
      if (!isNumber(text)) return [];
      const sign = separators[place]?.endsWith("-") ? "-" : "+";
      const role = `${kindOfLine} ${Math.min(numbersBefore, OWN_ROLES)} ${sign}`;
      numbersBefore++;
      return place <= OWN_ROLES && isCount(line, place, lines) ? [] : { text, line, place, role };
    });
  });
}

const decimalsOf = (text: string): number => text.split(".")[1]?.length ?? 0;

/**
 * Whether every line that was a sorted list of numbers is still sorted. The exercise may require
 * that, for example for a binary search.
 */
export function keepsSortedLists(before: readonly string[], after: readonly string[]): boolean {
  const isSorted = (line = ""): boolean => {
    const values = (line.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
    const rises = values.every((value, at) => value >= (values[at - 1] ?? value));
    return values.length >= SHORTEST_SORTED_LIST && rises;
  };
  return before.every((line, at) => !isSorted(line) || isSorted(after[at]));
}

export class FreshNumbers {
  readonly #lines: readonly string[];
  /** Equal numbers are replaced together, so that a tie stays one. */
  readonly #places: ReadonlyMap<string, readonly Place[]>;
  /** For each role, its extremes in the problem's tests. */
  readonly #least = new Map<string, number>();
  readonly #most = new Map<string, number>();
  readonly #random: Random;

  /** `inputs` are all the problem's tests. */
  constructor(
    lines: readonly string[],
    inputs: readonly string[],
    keywords: ReadonlySet<string>,
    random: Random,
  ) {
    this.#lines = lines;
    this.#places = groupBy(placesIn(lines, keywords), ({ text }) => text);
    for (const { role, text } of inputs.flatMap((input) => placesIn(linesOf(input), keywords))) {
      this.#least.set(role, Math.min(Number(text), this.#least.get(role) ?? Infinity));
      this.#most.set(role, Math.max(Number(text), this.#most.get(role) ?? 0));
    }
    this.#random = random;
  }

  /**
   * The different numbers in the script, without those that say how many lines or values follow.
   */
  get all(): string[] {
    return [...this.#places.keys()];
  }

  /** New values for these numbers, in the same order of size wherever they can be. */
  draw(numbers: readonly string[]): Map<string, string> {
    const drawn = new Map<string, string>();
    const used = new Set(this.all);
    const alike = groupBy(
      numbers,
      (text) => `${text.length} ${decimalsOf(text)} ${this.#rangeOf(text).join()}`,
    );
    const bySize = (a: string, b: string): number => Number(a) - Number(b);
    for (const group of alike.values()) {
      const values = group.map((text) => this.#drawUnused(text, used)).sort(bySize);
      for (const [at, text] of group.toSorted(bySize).entries()) {
        drawn.set(text, values[at] ?? text);
      }
    }
    return drawn;
  }

  linesWith(replacements: ReadonlyMap<string, string>): string[] {
    const changed = [...replacements.keys()].flatMap((text) => this.#places.get(text) ?? []);
    const spots = new Set(changed.map(({ line, place }) => `${line} ${place}`));
    return replaceTokens(this.#lines, (token, line, place) =>
      spots.has(`${line} ${place}`) ? (replacements.get(token) ?? token) : token,
    );
  }

  /**
   * The range for a number's replacement. It has the same number of digits, and stays within the
   * values that the tests have in each of the number's roles.
   */
  #rangeOf(text: string): [lowest: number, highest: number] {
    const digits = Math.floor(Number(text)).toFixed().length;
    let lowest = digits === 1 ? 0 : 10 ** (digits - 1);
    let highest = 10 ** digits - 10 ** -decimalsOf(text);
    for (const { role } of this.#places.get(text) ?? []) {
      const least = Math.min(Number(text), this.#least.get(role) ?? Infinity);
      const most = Math.max(Number(text), this.#most.get(role) ?? 0);
      // Where the tests have one value only, a smaller one is the likeliest to be allowed too.
      lowest = Math.max(lowest, least < most ? least : Math.min(least, 1));
      highest = Math.min(highest, most);
    }
    return [lowest, highest];
  }

  /**
   * Draws a value that the script does not have yet, if it can. Two equal numbers could make a tie,
   * and the statement may not say how to break it.
   */
  #drawUnused(text: string, used: Set<string>): string {
    let value = this.#drawOne(text);
    for (let tries = 1; used.has(value) && tries < TRIES_FOR_AN_UNUSED_VALUE; tries++) {
      value = this.#drawOne(text);
    }
    used.add(value);
    return value;
  }

  #drawOne(text: string): string {
    if (text.length > MOST_DIGITS) {
      const digitsChanged = text.slice(2).replace(/\d/g, () => `${this.#random.int(10)}`);
      return text.slice(0, 2) + digitsChanged;
    }
    const scale = 10 ** decimalsOf(text);
    const [lowest, highest] = this.#rangeOf(text);
    const from = Math.round(lowest * scale);
    const others = Math.round(highest * scale) - from;
    if (others <= 0) return text;
    // One of the other values in the range, counted from just above its own.
    const step = Math.round(Number(text) * scale) - from + 1 + this.#random.int(others);
    const value = (from + (step % (others + 1))) / scale;
    // A failure on a round number, such as the year 1900, may need another round one.
    const unit = 10 ** (/(?<=^\d*[1-9])0+$/.exec(text)?.[0].length ?? 0);
    const round = Math.floor(value / unit) * unit;
    const staysRound = unit > 1 && round >= lowest && this.#random.int(2) === 0;
    return (staysRound ? round : value).toFixed(decimalsOf(text)).padStart(text.length, "0");
  }
}
