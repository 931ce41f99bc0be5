/**
 * Adds values that no example has to a kind. A value is added only if the reference has a special
 * answer for it, which suggests that the statement covers it.
 */
import type { Kind, NumberRange } from "../../grammar/grammar.js";
import type { Experiments } from "./experiments.js";
import type { ObservedSlot } from "./observed-forms.js";

const OCCURRENCES_TRIED = 3;
const LARGE_CONSTANTS_TRIED = 3;
const MOST_KEYWORDS_TRIED = 40;
const INVALID_WORD = "Unknown";

/** What the reference's source suggests. */
export interface Hints {
  readonly constants: readonly number[];
  /** Words that a command may be compared with. */
  readonly keywords: readonly string[];
  readonly longestName: number;
}

/** Whether a word gets another kind of answer than the examples' own words do. */
export async function hasOwnAnswer(
  group: readonly ObservedSlot[],
  word: string,
  experiments: Experiments,
): Promise<boolean> {
  for (const occurrence of group.flatMap(({ occurrences }) =>
    occurrences.slice(0, OCCURRENCES_TRIED),
  )) {
    if ((await experiments.compare(occurrence, occurrence.word, word)) === "other kind") {
      return true;
    }
  }
  return false;
}

/**
 * Extends a range down to 0 or -1, and up past a large constant of the source, if the reference has
 * a special answer there.
 */
async function widenNumbers(
  range: NumberRange,
  group: readonly ObservedSlot[],
  { constants }: Hints,
  experiments: Experiments,
): Promise<NumberRange> {
  const large = constants
    .filter((each) => each >= range.to)
    .sort((a, b) => a - b)
    .slice(0, LARGE_CONSTANTS_TRIED);
  const tried = [...[0, -1].filter((each) => each < range.from), ...large.map((each) => each + 1)];
  const edges: number[] = [];
  for (const value of tried) {
    if (!(await hasOwnAnswer(group, value.toFixed(range.decimals), experiments))) continue;
    edges.push(...(value > 0 ? [value - 2, value - 1, value] : [value, 0]));
    if (value > 0) break;
  }
  return {
    ...range,
    from: Math.min(range.from, ...edges),
    to: Math.max(range.to, ...edges),
    favourites: [...new Set([...range.favourites, ...edges])].sort((a, b) => a - b),
  };
}

/**
 * Adds the source's words that are valid in this slot. Also adds one invalid word, if the reference
 * refuses invalid words.
 */
async function widenWords(
  words: readonly string[],
  slot: ObservedSlot,
  { keywords }: Hints,
  known: ReadonlySet<string>,
  experiments: Experiments,
): Promise<string[]> {
  const occurrence = slot.occurrences.find(({ word }) => known.has(word));
  if (!occurrence) return [...words];
  const isCapital = (word: string): boolean => /^\p{Lu}/u.test(word);
  const invalid = isCapital(occurrence.word) ? INVALID_WORD : INVALID_WORD.toLowerCase();
  const refusal = await experiments.compare(occurrence, occurrence.word, invalid);
  // If an invalid word gets a normal answer, the reference's last `else` accepts anything. The
  // statement then probably says nothing about other words, so add none.
  if (refusal === "same kind") return [...words];
  // Skip words that differ from a known one only in letter case. The reference may accept those,
  // but the statement probably does not require it.
  const taken = new Set(words.map((word) => word.toLowerCase()));
  const tried = keywords
    .filter((word) => !taken.has(word.toLowerCase()) && isCapital(word) === isCapital(invalid))
    .slice(0, MOST_KEYWORDS_TRIED);
  const comparisons = await Promise.all(
    tried.map((word) => experiments.compare(occurrence, invalid, word)),
  );
  const valid = tried.filter(
    (_, at) => comparisons[at] === "other kind" || comparisons[at] === "first breaks",
  );
  const needsInvalid = refusal === "other kind" && words.every((word) => known.has(word));
  return [...words, ...valid, ...(needsInvalid ? [invalid] : [])];
}

/** `known` has the examples' words that mean something to the reference. */
export async function widen(
  kind: Kind,
  group: readonly ObservedSlot[],
  hints: Hints,
  known: ReadonlySet<string>,
  experiments: Experiments,
): Promise<Kind> {
  const [slot, ...others] = group;
  if (!slot || others.length > 0 || kind.names) return kind;
  if (kind.numbers) {
    return { ...kind, numbers: await widenNumbers(kind.numbers, group, hints, experiments) };
  }
  const hasLetters = kind.words.some((word) => /\p{L}/u.test(word));
  return hasLetters
    ? { words: await widenWords(kind.words, slot, hints, known, experiments) }
    : kind;
}
