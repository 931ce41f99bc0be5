/** The `kinds` of `grading.yaml`: what may stand in a place of a command or of an input. */
import { quote, suggest } from "@games/core/text";
import * as v from "valibot";
import type { Kind } from "../grammar/grammar.js";
import { parseCount, parsePattern } from "../shapes/patterns.js";
import { MOST_VALUES, type Bounds, type ValueKind } from "../shapes/shape.js";
import { fields, finite, flag, listOfWords, oneOrMore, whole, word } from "./yaml-file.js";

export const MOST_DECIMALS = 100;
const LONGEST_NAME = 10_000;
const DEFAULT_LONGEST_NAME = 20;
const DEFAULT_LONGEST_LIST = 10;

export const size = whole(0, MOST_VALUES);

export const KIND = fields({
  words: v.optional(listOfWords, []),
  like: v.optional(v.pipe(listOfWords, v.nonEmpty("this needs at least one name"))),
  shortest: v.optional(size, 1),
  longest: v.optional(size),
  from: v.optional(finite),
  to: v.optional(finite),
  decimals: v.optional(whole(0, MOST_DECIMALS), 0),
  favourites: v.optional(v.array(finite, "this must be a list, as in [1, 2]"), []),
  usual: v.optional(v.strictTuple([finite, finite], "write the least and the most, as in [1, 10]")),
  usual_step: v.optional(whole(1, MOST_VALUES)),
  letters: v.optional(v.pipe(word, v.nonEmpty("this needs at least one character"))),
  part_of: v.optional(word),
  up_to: v.optional(word),
  once: v.optional(listOfWords),
  at_least_once: v.optional(listOfWords),
  list: v.optional(v.pipe(oneOrMore, v.nonEmpty("this needs at least one pattern"))),
  separator: v.optional(word, " "),
  length: v.optional(word),
  sorted: v.optional(flag),
});

type Given = v.InferOutput<typeof KIND>;

export function boundsOf(
  shortest: number,
  longest = Math.max(shortest, DEFAULT_LONGEST_LIST),
): Bounds {
  if (shortest > longest) throw new Error("shortest is more than longest");
  return [shortest, longest];
}

/**
 * Cuts the `usual` range down to the allowed range, because the author may have narrowed `from`,
 * `to`, `shortest` or `longest` only. Undefined if the two ranges do not overlap.
 */
function usualWithin(usual: Bounds | undefined, [least, most]: Bounds): Bounds | undefined {
  if (!usual) return undefined;
  if (usual[0] > usual[1]) throw new Error("in usual, the least comes first");
  const within = [Math.max(usual[0], least), Math.min(usual[1], most)] as const;
  return within[0] <= within[1] ? within : undefined;
}

function listKindOf(given: Given, patterns: readonly string[]): ValueKind {
  const lengths = boundsOf(given.shortest, given.longest);
  const list = {
    patterns: patterns.map(parsePattern),
    separator: given.separator,
    count: given.length === undefined ? undefined : parseCount(given.length),
    lengths,
    isSorted: given.sorted,
  };
  return { words: [], list, usual: usualWithin(given.usual, lengths) };
}

function nameKindOf(given: Given, like: readonly string[]): ValueKind {
  const [shortest, longest] = boundsOf(given.shortest, given.longest ?? DEFAULT_LONGEST_NAME);
  if (longest > LONGEST_NAME) throw new Error(`longest may be at most ${LONGEST_NAME}`);
  return {
    words: given.words,
    names: { like, shortest, longest },
    usual: usualWithin(given.usual, [shortest, longest]),
    letters: given.letters,
    partOf: given.part_of,
  };
}

export function kindOf(given: Given): ValueKind {
  const {
    words,
    like,
    list,
    from,
    to,
    decimals,
    favourites,
    once,
    at_least_once: atLeastOnce,
  } = given;
  if (list) return listKindOf(given, list);
  if (like) return nameKindOf(given, like);
  const stranger = [...(once ?? []), ...(atLeastOnce ?? [])].find((each) => !words.includes(each));
  if (stranger !== undefined) throw new Error(`${quote(stranger)} is not among the words`);
  if (from === undefined && to === undefined && words.length > 0) {
    return { words, once, atLeastOnce };
  }
  if (from === undefined || to === undefined) {
    throw new Error("a kind needs words, or like, or list, or both from and to");
  }
  if (from > to) throw new Error("from is more than to");
  const usual = usualWithin(given.usual, [from, to]);
  return {
    words,
    numbers: { from, to, decimals, favourites },
    usual,
    usualStep: given.usual_step,
    upTo: given.up_to,
  };
}

export function checkKind(kind: string, kinds: ReadonlyMap<string, Kind>): void {
  if (kinds.has(kind)) return;
  throw new Error(
    `there is no kind ${quote(kind)}; ${suggest(kind, [...kinds.keys()]) ?? "add it under kinds"}`,
  );
}
