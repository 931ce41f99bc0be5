/** The first form of a shape: its places and lists, with kinds that take any number or any text. */
import type { Place } from "../../shapes/shape.js";
import { MOST_VALUES, type Pattern, type ValueKind } from "../../shapes/shape.js";
import { distinct } from "../../support/collections.js";

const ANY_NUMBER = { from: 0, to: 0, decimals: 0, favourites: [] };
const ANY_TEXT = { like: [], shortest: 0, longest: Infinity };

/** Gives each kind a name of its own: `number`, `number-2`. */
export class Outline {
  readonly kinds = new Map<string, ValueKind>();

  #add(stem: string, kind: ValueKind): Place {
    const plain = stem
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, "-")
      .replace(/^[-\d]+|-$/g, "");
    let name = plain;
    for (let copy = 2; this.kinds.has(name); copy++) name = `${plain}-${copy}`;
    this.kinds.set(name, kind);
    return { kind: name };
  }

  number(stem: string): Place {
    return this.#add(stem, { words: [], numbers: ANY_NUMBER });
  }

  text(stem: string): Place {
    return this.#add(stem, { words: [], names: ANY_TEXT });
  }

  words(stem: string, words: readonly string[]): Place {
    return this.#add(stem, { words: distinct(words) });
  }

  list(stem: string, patterns: readonly Pattern[], separator: string, fewest = 0): Place {
    return this.#add(stem, {
      words: [],
      list: { patterns, separator, lengths: [fewest, MOST_VALUES] },
    });
  }
}
