/**
 * Makes random text for exercises in which the program examines the characters of a string. The
 * text is modelled on the text in the examples.
 */
import { itemAt, range, type Random } from "@games/core";
import { oneIn } from "../grammar/values.js";

const FEW_LETTERS = 3;
const TIMES_REPEATED = 3;

/**
 * Replaces each small letter, capital and digit with a random one of the same sort. Punctuation
 * stays, because it often has a meaning in the exercise.
 */
function recoloured(model: string, letters: string, random: Random): string {
  const sorts = [/\p{Ll}/u, /\p{Lu}/u, /\d/];
  return Array.from(model, (letter) => {
    const sort = sorts.find((each) => each.test(letter));
    const alike = Array.from(letters).filter((other) => sort?.test(other));
    return alike.length > 0 ? random.pick(alike) : letter;
  }).join("");
}

/**
 * Builds text in which each character is followed by one that also follows it in an example. So
 * with the example `a>2b`, a digit still comes after `>`.
 */
function walked(models: readonly string[], length: number, random: Random): string {
  const all = models.map((model) => Array.from(model)).filter((model) => model.length > 0);
  const text: string[] = [];
  while (text.length < length && all.length > 0) {
    const next = all.flatMap((model) =>
      model.filter((_, at) => at > 0 && model[at - 1] === text.at(-1)),
    );
    text.push(next.length > 0 ? random.pick(next) : itemAt(random.pick(all), 0));
  }
  return text.join("");
}

/** Makes text with runs of equal letters, such as `aaabbac`, from only a few different letters. */
function inRuns(letters: readonly string[], length: number, random: Random): string {
  const few = random.shuffle(letters).slice(0, FEW_LETTERS);
  const runs = range(length).flatMap(() =>
    Array<string>(1 + random.int(FEW_LETTERS)).fill(random.pick(few)),
  );
  return runs.slice(0, length).join("");
}

/**
 * Makes text in which one word of an example appears three times. If the example has no spaces, one
 * letter is repeated instead.
 */
export function drawRepetitiveText(models: readonly string[], random: Random): string {
  const model = random.pick(models);
  const separator = model.includes(" ") ? " " : "";
  const parts = separator === "" ? Array.from(model) : model.split(separator);
  const again = Array<string>(TIMES_REPEATED).fill(random.pick(parts));
  const text = random.shuffle([...again, ...random.shuffle(parts).slice(0, 1)]);
  return text.join(separator).trim();
}

function mirrored(text: string): string {
  const letters = Array.from(text);
  return letters.map((_, at) => letters[Math.min(at, letters.length - 1 - at)]).join("");
}

/**
 * Makes random text in one of several styles. Its length is near `length`, or near that of an
 * example.
 */
export function drawText(
  models: readonly string[],
  letters: string,
  length: number,
  random: Random,
): string {
  const all = Array.from(letters);
  const plain = all.filter((letter) => /\p{L}/u.test(letter));
  const common = plain.length > 0 ? plain : all;
  const styles = [
    () => recoloured(random.pick(models), letters, random),
    () => walked(models, length, random),
    () => recoloured(walked(models, length, random), letters, random),
    () =>
      range(length)
        .map(() => random.pick(common))
        .join(""),
    () => inRuns(common, length, random),
    () => drawRepetitiveText(models, random),
    () => random.pick(models) + random.pick(models).slice(random.int(length)),
  ];
  const text = random.pick(styles)();
  // Random text is almost never a palindrome. So if an example is one, make some on purpose.
  const hasPalindrome = models.some((model) => model.length > 2 && mirrored(model) === model);
  return (hasPalindrome && oneIn(2, random) ? mirrored(text) : text).trim();
}
