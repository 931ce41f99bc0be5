/** Learns what a value means by changing it in an example and running the reference. */
import { lineTemplates, wordsIn } from "../../grammar/templates.js";
import { edited } from "../../shapes/edits.js";
import type { ReadInput, Value } from "../../shapes/read-input.js";
import type { Ask } from "../white-box.js";

/** One value in its example. */
export interface Sighting extends Value {
  readonly example: ReadInput;
}

const SIGHTINGS_TRIED = 3;
const UNKNOWN = "Qzxjv";

/** The kinds of line in an output, whatever their numbers and the input's names. */
export function templatesOf(
  input: string,
  output: string,
  isKeyword: (word: string) => boolean,
): string[] {
  const names = new Set(wordsIn(input).filter((word) => !isKeyword(word)));
  return lineTemplates(output, (word) => names.has(word) || /\d/.test(word));
}

export class Probes {
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  #with({ example, ...span }: Sighting, text: string): Promise<string | undefined> {
    return this.#ask(edited(example.input, [{ ...span, text }]));
  }

  /**
   * The output with `text` as the value, and with that text then replaced by `UNKNOWN`. So two
   * outputs that differ only by repeating the value become equal.
   */
  async #blanked(sighting: Sighting, text: string): Promise<string | undefined> {
    return (await this.#with(sighting, text))?.replaceAll(text, UNKNOWN);
  }

  async #holdsForSome(
    sightings: readonly Sighting[],
    holds: (sighting: Sighting) => Promise<boolean>,
  ): Promise<boolean> {
    const step = Math.ceil(sightings.length / SIGHTINGS_TRIED);
    for (const sighting of sightings.filter((_, at) => at % step === 0)) {
      if (await holds(sighting)) return true;
    }
    return false;
  }

  /**
   * Whether the reference examines the letters of a value. If it only compares the value and prints
   * it, the value is a name.
   */
  looksInto(sightings: readonly Sighting[]): Promise<boolean> {
    return this.#holdsForSome(sightings, async ({ example, text }) => {
      // The same first letter keeps its place in a sorted list.
      const other = `${text.slice(0, 1)}${UNKNOWN.toLowerCase()}${"k".repeat(text.length)}`;
      const same = example.values.filter((value) => value.text === text);
      const before = await this.#ask(example.input);
      const after = await this.#ask(
        edited(
          example.input,
          same.map((value) => ({ ...value, text: other })),
        ),
      );
      return after?.replaceAll(other, text) !== before;
    });
  }

  /** Whether the reference treats a word differently from a made-up word in the same place. */
  reactsTo(
    sightings: readonly Sighting[],
    wordFor: (sighting: Sighting) => string | undefined,
  ): Promise<boolean> {
    return this.#holdsForSome(sightings, async (sighting) => {
      const word = wordFor(sighting);
      const known = word === undefined ? undefined : await this.#blanked(sighting, word);
      if (word === undefined || known === undefined) return false;
      return known !== (await this.#with(sighting, UNKNOWN))?.replaceAll(word, UNKNOWN);
    });
  }

  /** Whether a value gets a kind of line that none of the others does. */
  hasOwnAnswer(
    sightings: readonly Sighting[],
    text: string,
    others: readonly string[],
  ): Promise<boolean> {
    return this.#holdsForSome(sightings, async (sighting) => {
      const linesFor = async (value: string): Promise<string[]> =>
        templatesOf(
          `${sighting.example.input} ${value}`,
          (await this.#with(sighting, value)) ?? "",
          () => false,
        );
      const known = new Set((await Promise.all(others.map(linesFor))).flat());
      return (await linesFor(text)).some((line) => /\p{L}/u.test(line) && !known.has(line));
    });
  }
}
