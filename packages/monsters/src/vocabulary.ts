import { quote, suggest } from "@games/core/text";

/** A few known words, found in any letter case. */
export class Vocabulary<Word extends string = string> {
  readonly words: readonly Word[];
  readonly #noun: string;

  constructor(noun: string, words: Iterable<Word>) {
    this.#noun = noun;
    this.words = [...words];
  }

  /** The known word, as it is spelt here. An exact match goes before one in another case. */
  find(typed: string): Word | undefined {
    for (const word of this.words) {
      if (word === typed) return word;
    }
    const lower = typed.toLowerCase();
    return this.words.find((word) => word.toLowerCase() === lower);
  }

  describeUnknown(typed: string): string {
    const hint = suggest(typed, this.words) ?? `the ${this.#noun}s are ${this.words.join(", ")}`;
    return `unknown ${this.#noun} ${quote(typed)}; ${hint}`;
  }
}
