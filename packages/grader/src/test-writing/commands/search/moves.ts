/** The ways in which a script is grown. Each gives a draft. */
import type { Random } from "@games/core";
import type { Argument, Reading } from "../../../grammar/forms.js";
import { creates, refers, type Form, type Grammar } from "../../../grammar/grammar.js";
import { oneIn } from "../../../grammar/values.js";
import { Builder, type Choice } from "./builder.js";
import type { Models } from "./models.js";

export interface Growing {
  readonly grammar: Grammar;
  readonly models: Models;
  /** The numbers in the reference's source. */
  readonly constants: readonly number[];
  readonly random: Random;
}

const WEIGHTS = [0, 1, 1, 2, 4, 8];
const WALK_LENGTHS = [8, 16, 30];
/**
 * The largest constant in the source that is taken to be a capacity. A larger one probably is not,
 * and a test that long would be slow to mark.
 */
const LARGEST_CAPACITY = 128;
/** The largest constant in the source that is taken to be a limit on a name's length. */
const LARGEST_LENGTH = 40;
const KNOWN_NAMES_TRIED = 4;

/** Enough lines to pass any limit that the source's constants could stand for. */
export const enoughToFill = (constants: readonly number[]): number =>
  2 +
  Math.max(2, ...constants.filter((each) => Number.isInteger(each) && each <= LARGEST_CAPACITY));

/**
 * Creates several names of each kind, and then uses them in every other command, in two rounds.
 * That reaches answers with many preconditions, such as a race that needs three riders who each
 * have a motorcycle.
 */
export function buildUp({ grammar, models, random }: Growing, sizeOf: () => number): string[] {
  const builder = new Builder(grammar, models, random);
  const forms = grammar.forms.filter((form) => models.of(form).length > 0);
  const isCreator = ({ slots }: Form): boolean => slots.some(creates) && !slots.some(refers);
  const others = forms.filter((form) => !isCreator(form));
  for (const form of [...forms.filter(isCreator), ...others, ...others]) {
    const all = models.of(form);
    const choices = oneIn(2, random) ? all : [random.pick(all)];
    // One slot may keep to one name, while the others go through all of theirs.
    const fixedSlot = random.int(form.slots.filter(refers).length + 1);
    // Index -1 picks a name that exists without being created, since those are last in the list.
    const fixedName =
      form.slots.some(({ kind }) => grammar.kinds.get(kind)?.words.length !== 0) && oneIn(2, random)
        ? -1
        : 0;
    const count = models.isQuery(form) || form.slots.length === 0 ? 1 : sizeOf();
    for (let at = 0; at < count; at++) {
      const choose: Choice = (names, nth) =>
        names.at(nth === fixedSlot ? fixedName : at % names.length);
      builder.add(builder.lineLike(random.pick(choices), choose));
    }
  }
  builder.close(
    grammar.forms.flatMap(({ slots }) =>
      slots.flatMap(({ kind }) => builder.namesOf(kind).slice(0, 1)),
    ),
  );
  return builder.lines;
}

/**
 * Continues a script with random commands. It prefers the first few names, so that several commands
 * act on the same thing.
 */
export function walkOn({ grammar, models, random }: Growing, start: readonly string[]): string[] {
  const builder = new Builder(grammar, models, random, start);
  const known = grammar.forms.filter((form) => models.of(form).length > 0);
  const mix = known.flatMap((form) => Array<Form>(random.pick(WEIGHTS)).fill(form));
  const choose: Choice = (names) =>
    names[Math.min(random.int(names.length), random.int(names.length))];
  for (let left = random.pick(WALK_LENGTHS); left > 0 && known.length > 0; left--) {
    const form = random.pick(mix.length > 0 ? mix : known);
    builder.add(builder.lineLike(random.pick(models.of(form)), choose));
  }
  builder.close();
  return builder.lines;
}

/** Repeats a script's last line until whatever it adds to is full. */
export function fillUp(growing: Growing, before: readonly string[], last: Reading): string[] {
  const builder = new Builder(growing.grammar, growing.models, growing.random, before);
  builder.add(last);
  for (let left = enoughToFill(growing.constants); left > 0; left--) {
    builder.add(builder.copyOf(last));
  }
  builder.close(last.args.map(({ word }) => word));
  return builder.lines;
}

function* wordsToTry(
  { grammar, constants }: Growing,
  builder: Builder,
  { slot, word }: Argument,
): Generator<string | undefined> {
  const { words = [], numbers, names } = grammar.kinds.get(slot.kind) ?? {};
  yield* words;
  if (numbers && slot.use === undefined) {
    yield* [numbers.from, ...numbers.favourites, numbers.to].map((each) =>
      each.toFixed(numbers.decimals),
    );
  }
  if (names && !refers(slot)) {
    const edges = constants.filter((each) => Number.isInteger(each) && each <= LARGEST_LENGTH);
    const lengths = new Set(edges.flatMap((each) => [each - 1, each, each + 1]));
    for (const length of lengths) {
      if (length >= names.shortest && length <= names.longest) {
        yield builder.freshName(slot, word, length);
      }
    }
  }
  if (slot.use === "old|new") yield builder.freshName(slot, word);
  if (slot.use !== undefined && slot.use !== "new") {
    yield* builder.namesOf(slot.kind).slice(0, KNOWN_NAMES_TRIED);
  }
}

/**
 * Takes a line that succeeds, and repeats it with one word changed each time: to each boundary
 * value, and to names that are wrong in that place.
 */
export function probe(growing: Growing, before: readonly string[], last: Reading): string[] {
  const builder = new Builder(growing.grammar, growing.models, growing.random, before);
  const firsts = last.args.filter(({ slot }, at) => last.args[at - 1]?.slot !== slot);
  // Wrong names come first, while the line would still succeed with the right ones.
  for (const changed of firsts.sort((a, b) => Number(refers(b.slot)) - Number(refers(a.slot)))) {
    const at = last.args.indexOf(changed);
    for (const word of [...wordsToTry(growing, builder, changed)]) {
      const copy = builder.copyOf(last);
      const isTwice = refers(changed.slot) && last.args.some((each) => each.word === word);
      if (copy && word !== undefined && !isTwice) {
        builder.add({ ...copy, args: copy.args.with(at, { ...changed, word }) });
      }
    }
  }
  builder.add(last);
  const mayRepeat = last.args.every(({ slot }) => slot.use !== "new");
  if (mayRepeat) builder.add(last);
  builder.close(last.args.map(({ word }) => word));
  return builder.lines;
}
