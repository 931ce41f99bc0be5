/**
 * Replaces the names in a secret test with new ones, so that the script can be shown to a student.
 */
import type { Random } from "@games/core";
import { isNumber, replaceTokens, tokensOf } from "../../grammar/tokens.js";
import { getOrCreate } from "../../support/collections.js";

/**
 * Each keeps more of the old names than the one before, for a failure that depends on it:
 * - "plain" names are easy to read, and keep the alphabetical order;
 * - "same shape" keeps the length, and the places of vowels, capitals and digits;
 * - "same pattern" also keeps equal letters equal, as in a palindrome.
 */
export type NameStyle = "plain" | "same shape" | "same pattern";

const PLAIN_NAMES =
  "ada ben cora dan eva finn gia hugo ida jon kim leo mia ned ola pia quin rex sue tom uma vic wes xia yan zed".split(
    " ",
  );
/** A letter is replaced by another of its own row, and any other letter by one of the last row. */
const ALPHABETS = [
  "aeiou",
  "bcdfghjklmnpqrstvwxyz",
  "0123456789",
  "абвгдежзиклмнопрстуфхцчшщюя",
  "éöñçåü",
].map((row) => Array.from(row));
/** With more names than this, a reader could work out which letter stands for which. */
export const MOST_NAMES_IN_A_PATTERN = 3;
const TRIES_FOR_A_NEW_NAME = 20;

function otherLetter(letter: string, random: Random): string {
  if (!/[\p{L}\d]/u.test(letter)) return letter;
  const alphabet = ALPHABETS.find((row) => row.includes(letter)) ?? ALPHABETS.at(-1) ?? [];
  return random.pick(alphabet.filter((other) => other !== letter));
}

function withCaseOf(model: string, name: string): string {
  if (model.length > 1 && model === model.toUpperCase()) return name.toUpperCase();
  const capitals = Array.from(model, (letter) => letter !== letter.toLowerCase());
  return Array.from(name, (letter, at) => (capitals[at] ? letter.toUpperCase() : letter)).join("");
}

/** The words that are data and no part of the exercise's language, in lower case and in order. */
export function namesIn(lines: readonly string[], keywords: ReadonlySet<string>): string[] {
  const words = tokensOf(lines.join("\n")).filter((token) => !isNumber(token));
  return [...new Set(words.map((word) => word.toLowerCase()))]
    .filter((word) => !keywords.has(word))
    .sort();
}

/**
 * Replaces every name in the lines. Names that differed only in letter case, such as Ann and ANN,
 * still differ only in that way. Undefined if there are not enough new names.
 */
export function withFreshNames(
  lines: readonly string[],
  keywords: ReadonlySet<string>,
  style: NameStyle,
  random: Random,
): string[] | undefined {
  const names = namesIn(lines, keywords);
  // A new name must differ from all the old ones. One-letter names are an exception, because there
  // are too few letters.
  const taken = new Set([...names.filter((name) => name.length > 1), ...keywords]);
  const plain = PLAIN_NAMES.filter((name) => !taken.has(name));
  const pattern = new Map<string, string>();

  function draw(name: string): string {
    // A single letter or a code such as A12 is not a person's name.
    const plainName = style === "plain" && /^\p{L}{2,}$/u.test(name) ? plain.shift() : undefined;
    const vary = (letter: string): string =>
      style === "same pattern"
        ? getOrCreate(pattern, letter, () => otherLetter(letter, random))
        : otherLetter(letter, random);
    return plainName ?? Array.from(name, vary).join("");
  }

  const fresh = new Map<string, string>();
  for (const name of names) {
    let candidate = draw(name);
    for (let tries = 1; taken.has(candidate); tries++) {
      if (tries === TRIES_FOR_A_NEW_NAME) return undefined;
      candidate = draw(name);
    }
    taken.add(candidate);
    fresh.set(name, candidate);
  }
  return replaceTokens(lines, (token) => {
    const name = fresh.get(token.toLowerCase());
    return name === undefined ? token : withCaseOf(token, name);
  });
}
