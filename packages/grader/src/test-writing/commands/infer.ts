/**
 * Infers a grammar from a few examples. Slots that have the same words get the same kind. The slot
 * in which a name first appears is taken to create that name. What the examples do not show is
 * learnt by running the reference.
 */
import { itemAt } from "@games/core";
import {
  commandsIn,
  inferFrame,
  inferSeparators,
  looksLikeCommands,
  splitLine,
  type ParsedLine,
} from "../../grammar/examples.js";
import {
  refers,
  type Grammar,
  type Kind,
  type NameShape,
  type Slot,
  type Use,
} from "../../grammar/grammar.js";
import { twinsByCase } from "../../grammar/values.js";
import type { Test } from "../../model/problem.js";
import { bestBy, distinct, groupBy } from "../../support/collections.js";
import { rangeOf } from "../number-range.js";
import type { Ask } from "../white-box.js";
import { Experiments, type Example } from "./experiments.js";
import { findForms, type ObservedSlot, type Occurrence } from "./observed-forms.js";
import { hasOwnAnswer, widen, type Hints } from "./widen.js";

/**
 * `findPreparation` needs at least this many uses of a slot. Fewer could all come after the same
 * command by chance.
 */
const OCCURRENCES_FOR_A_PATTERN = 4;
const NAMES_SHOWN = 4;
/**
 * Numbers count as names (such as ids) only if this share of them appeared earlier. Plain amounts
 * also repeat sometimes, by chance.
 */
const SHARE_FOR_NUMBERED_NAMES = 0.6;

/**
 * A kind is a set of fixed words, and not names, if at least this share of the words in its first
 * slot are keywords of the reference.
 */
const SHARE_FOR_FIXED_WORDS = 1 / 3;

const wordsOf = (slots: readonly ObservedSlot[]): string[] =>
  distinct(slots.flatMap(({ occurrences }) => occurrences.map(({ word }) => word)));

function isEarlier(one: Occurrence, other: Occurrence): boolean {
  const { lines } = one.example;
  return one.example === other.example && lines.indexOf(one.line) < lines.indexOf(other.line);
}

const appearsEarlier = (occurrence: Occurrence, slots: readonly ObservedSlot[]): boolean =>
  slots.some(({ occurrences }) =>
    occurrences.some((other) => other.word === occurrence.word && isEarlier(other, occurrence)),
  );

function refersTo(
  slot: ObservedSlot,
  source: ObservedSlot,
  keywords: ReadonlySet<string>,
): boolean {
  if (slot === source || slot.isNumeric !== source.isNumeric) return false;
  const repeated = slot.occurrences.filter(
    (occurrence) => !keywords.has(occurrence.word) && appearsEarlier(occurrence, [source]),
  );
  if (!slot.isNumeric) return repeated.length > 0;
  const areWhole = !wordsOf([slot, source]).some((word) => /[.-]/.test(word));
  const isMostlyRepeated =
    repeated.length >= Math.max(2, SHARE_FOR_NUMBERED_NAMES * slot.occurrences.length);
  return areWhole && !slot.isList && !source.isList && isMostlyRepeated;
}

/** Groups the slots that share names, directly or through other slots. Each group is one kind. */
function groupSlots(
  slots: readonly ObservedSlot[],
  keywords: ReadonlySet<string>,
): ObservedSlot[][] {
  const left = new Set(slots);
  const groups: ObservedSlot[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const member of group) {
      left.delete(member);
      for (const other of left) {
        if (refersTo(member, other, keywords) || refersTo(other, member, keywords)) {
          group.add(other);
        }
      }
    }
    groups.push(slots.filter((slot) => group.has(slot)));
  }
  return groups;
}

function shapeOfNames(names: readonly string[], longest: number): NameShape {
  const lengths = distinct(names.map((name) => name.length));
  const [only = 1] = lengths;
  // Codes such as CA1234 all have one length, which may well be a rule.
  const isCode = lengths.length === 1 && names.every((name) => /\d/.test(name));
  return {
    like: distinct([...twinsByCase(names), ...names]).slice(0, NAMES_SHOWN),
    shortest: isCode ? only : 1,
    longest: isCode ? only : Math.max(longest, ...lengths),
  };
}

function kindOf(
  group: readonly ObservedSlot[],
  keywords: ReadonlySet<string>,
  { constants, longestName }: Hints,
): Kind {
  const words = wordsOf(group);
  if (group.every(({ isNumeric }) => isNumeric)) {
    return { words: [], numbers: rangeOf(words, constants) };
  }
  // If many of the words are keywords, the others are not names either. They are invalid words, or
  // the one that the reference handles in its last `else`.
  const mentions = itemAt(group, 0).occurrences;
  const fixed = mentions.filter(({ word }) => keywords.has(word));
  const isClosed = fixed.length >= SHARE_FOR_FIXED_WORDS * mentions.length;
  // Words without letters, such as times and dates, are kept as they are. Random digits would
  // seldom be valid.
  const areFormatted = words.every((word) => !/\p{L}/u.test(word));
  if (isClosed || areFormatted) return { words };
  const names = words.filter((word) => !keywords.has(word));
  return {
    words: words.filter((word) => keywords.has(word)),
    names: shapeOfNames(names, longestName),
  };
}

/**
 * Decides whether a slot creates names or refers to them, and whether it may get a repeated or an
 * unknown name. That is fair only if the statement has a rule for it. We assume so if an example
 * does it, or if the reference answers it with a new kind of line.
 */
async function useOf(
  slot: ObservedSlot,
  group: readonly ObservedSlot[],
  kind: Kind,
  experiments: Experiments,
): Promise<Use | undefined> {
  if (!kind.names && (!kind.numbers || group.length === 1)) return undefined;
  const namesAt = ({ occurrences }: ObservedSlot): Occurrence[] =>
    occurrences.filter(({ word }) => !kind.words.includes(word));
  const shareOfNew = (each: ObservedSlot): number => {
    const names = namesAt(each);
    if (names.length === 0) return 0;
    return names.filter((occurrence) => !appearsEarlier(occurrence, group)).length / names.length;
  };
  const share = shareOfNew(slot);
  const [occurrence] = namesAt(slot);
  if (!occurrence) return "old";
  const { line, position, word } = occurrence;
  const hasRuleFor = async (added: ParsedLine): Promise<boolean> =>
    (await experiments.replace(line, [line, added])) === "new kind of line";

  const createsNames = share > 1 / 2 || bestBy(group, shareOfNew)[0] === slot;
  if (createsNames) {
    const mayRepeat = share < 1 || slot.isList || (await hasRuleFor(line));
    return mayRepeat ? "new|old" : "new";
  }
  if (share > 0) return "old|new";
  const unknown = experiments.unusedWordLike(word);
  const args = line.args.map((arg, at) => (at === position ? { ...arg, word: unknown } : arg));
  const mayBeUnknown =
    (await hasRuleFor({ ...line, args })) || (await hasOwnAnswer([slot], unknown, experiments));
  return mayBeUnknown ? "old|new" : "old";
}

/**
 * Finds a command that, in the examples, always uses a name before this slot does. Tests then keep
 * that order, because the statement may not say what happens otherwise. One example is a fight
 * between players who were given no cards.
 */
async function findPreparation(
  slot: ObservedSlot,
  group: readonly ObservedSlot[],
  experiments: Experiments,
): Promise<string | undefined> {
  if (slot.occurrences.length < OCCURRENCES_FOR_A_PATTERN) return undefined;
  // The slot with the most names is the one that creates them.
  const [, ...others] = group.toSorted((a, b) => wordsOf([b]).length - wordsOf([a]).length);
  const preparations = others.filter(
    (other) =>
      other.command !== slot.command &&
      slot.occurrences.every((occurrence) => appearsEarlier(occurrence, [other])),
  );
  const [preparation] = preparations;
  const use = itemAt(slot.occurrences, 0);
  const step = preparation?.occurrences.find(
    (each) => each.word === use.word && isEarlier(each, use),
  );
  // If the reference has a message for the missing step, the statement covers that case, so no
  // order is needed.
  const hasRule = step && (await experiments.replace(step.line, [])) === "new kind of line";
  return hasRule ? undefined : preparation?.command;
}

/**
 * Names a kind after its first command: AddPlayer gives `player`, `player-type` or `player-number`.
 */
function nameKind(
  group: readonly ObservedSlot[],
  kind: Kind,
  taken: ReadonlyMap<string, Kind>,
): string {
  const first = itemAt(group, 0);
  const parts = first.command.split(/(?<=\p{Ll})(?=\p{Lu})|_/u);
  const noun = itemAt(parts, parts.length - 1).toLowerCase();
  // A one-word command, such as Enroll, is a verb and would be a bad name for a kind.
  if (kind.names && parts.length === 1 && !taken.has("name")) return "name";
  let suffix = kind.names ? "" : "-type";
  if (kind.numbers) suffix = "-number";
  if (first.isList) suffix = "-item";
  let name = noun + suffix;
  for (let copy = 2; taken.has(name); copy++) name = `${noun}${suffix}-${copy}`;
  return name;
}

/** The words that mean something to the reference, unlike names, which it only repeats. */
async function findKeywords(
  slots: readonly ObservedSlot[],
  experiments: Experiments,
): Promise<Set<string>> {
  const wordSlots = slots.filter(({ isNumeric }) => !isNumeric);
  // Each word is tried once, together with the others that first appear in the same slot.
  const firstSlotOf = (word: string): number =>
    wordSlots.findIndex((slot) => wordsOf([slot]).includes(word));
  const batches = groupBy(wordsOf(wordSlots), (word) => `${firstSlotOf(word)}`);
  const found = await Promise.all(
    [...batches.values()].map((words) => experiments.keywordsAmong(words)),
  );
  return new Set(found.flat());
}

/** Undefined where the examples are no command scripts. */
export async function inferGrammar(
  tests: readonly Test[],
  ask: Ask,
  hints: Hints,
): Promise<Grammar | undefined> {
  const inputs = tests.map(({ input }) => input);
  const frame = inferFrame(inputs);
  if (!looksLikeCommands(frame, inputs)) return undefined;
  const separators = inferSeparators(inputs.flatMap((input) => commandsIn(frame, input)));
  const examples = tests.map(({ input, expected }): Example => ({
    lines: commandsIn(frame, input).map((line) => splitLine(line, separators)),
    output: expected,
  }));
  const experiments = new Experiments(frame, examples, ask);
  const commands = new Set(examples.flatMap(({ lines }) => lines.map(({ command }) => command)));
  if (await experiments.areFree(commands)) return undefined;

  const observed = await findForms(examples, experiments);
  const slots = observed.flatMap((form) => form.slots);
  // Also take words that the source has, because the examples may never reach the point where a
  // word matters, such as the size of a tank.
  const inSource = wordsOf(slots).filter((word) => hints.keywords.includes(word));
  const keywords = new Set([...(await findKeywords(slots, experiments)), ...inSource]);

  const kinds = new Map<string, Kind>();
  const inferred = new Map<ObservedSlot, Pick<Slot, "kind" | "use" | "after">>();
  for (const group of groupSlots(slots, keywords)) {
    const kind = await widen(kindOf(group, keywords, hints), group, hints, keywords, experiments);
    const name = nameKind(group, kind, kinds);
    kinds.set(name, kind);
    for (const slot of group) {
      const use = await useOf(slot, group, kind, experiments);
      const after = refers({ use }) ? await findPreparation(slot, group, experiments) : undefined;
      inferred.set(slot, { kind: name, use, after });
    }
  }
  const forms = observed.map((form) => ({
    command: form.command,
    slots: form.slots.map((slot) => ({
      separator: slot.separator,
      isList: slot.isList,
      kind: "",
      use: undefined,
      ...inferred.get(slot),
    })),
    ending: "",
  }));
  return { frame, forms, kinds };
}
