/** Inputs that are close to one which the reference has answered. */
import { itemAt, type Random } from "@games/core";
import { oneIn, printNumber } from "../../grammar/values.js";
import { Drafter, type Style } from "../../shapes/draft-input.js";
import { edited, refilled, separatorOf, textsOf, withoutItems } from "../../shapes/edits.js";
import { readInput, valuesOf, type ReadInput, type Value } from "../../shapes/read-input.js";
import { countKinds, kindAt, type Shape } from "../../shapes/shape.js";
import { binarySearch } from "../../support/collections.js";
import type { Script } from "../white-box.js";
import { Pool } from "./pool.js";
import { isNumeral } from "./vocabulary.js";

const PRINTED_NUMBER = /-?\d+(\.\d+)?/g;

const numbersIn = (shape: Shape, read: ReadInput): Value[] => {
  const counts = countKinds(shape);
  return read.values.filter(
    ({ place, text }) => kindAt(shape, place).numbers && !counts.has(place.kind) && isNumeral(text),
  );
};

/**
 * Moves one number of the input up or down, often by an amount that the output mentions. An output
 * such as "5 more are needed" shows how far away the answer changes.
 */
function movedNumber(
  shape: Shape,
  read: ReadInput,
  output: string,
  random: Random,
): string | undefined {
  const values = numbersIn(shape, read);
  if (values.length === 0) return undefined;
  const value = random.pick(values);
  const { from = 0, to = 0, decimals = 0 } = kindAt(shape, value.place).numbers ?? {};
  const step = 10 ** -decimals;
  const printed = (output.match(PRINTED_NUMBER) ?? []).map(Number);
  const distance = random.pick([step, ...printed]) + random.pick([0, 0, step, -step]);
  const moved = Number(value.text) + random.pick([distance, -distance]);
  return moved >= from && moved <= to
    ? edited(read.input, [{ ...value, text: printNumber(moved, decimals) }])
    : undefined;
}

function redrawnValue(
  shape: Shape,
  read: ReadInput,
  style: Style,
  random: Random,
): string | undefined {
  const counts = countKinds(shape);
  const values = read.values.filter(({ place }) => !counts.has(place.kind));
  if (values.length === 0) return undefined;
  const value = random.pick(values);
  const other = random.pick(valuesOf(read, value.place.kind));
  const text = oneIn(3, random) ? other.text : new Drafter(shape, style, random).value(value.place);
  return edited(read.input, [{ ...value, text }]);
}

/**
 * Changes a list or a loop at random: drops an item, swaps two, or copies one. The copy replaces
 * another item if the group has a counter, and is added otherwise.
 */
function rearranged(read: ReadInput, random: Random): string | undefined {
  const groups = read.groups.filter(({ items }) => items.length > 0);
  if (groups.length === 0) return undefined;
  const group = random.pick(groups);
  const texts = textsOf(read.input, group.items);
  const [at, other] = [random.int(texts.length), random.int(texts.length)];
  const [text, otherText] = [itemAt(texts, at), itemAt(texts, other)];
  return random.pick([
    withoutItems(read, group, at, at + 1),
    refilled(read.input, group.items, texts.with(at, otherText).with(other, text)),
    refilled(
      read.input,
      group.items,
      texts.with(at, group.counter ? otherText : text + separatorOf(group) + otherText),
    ),
  ]);
}

export function varied(
  shape: Shape,
  { input, expected }: Script,
  style: Style,
  random: Random,
): string | undefined {
  const read = readInput(shape, input);
  if (!read) return undefined;
  const ways = [
    () => movedNumber(shape, read, expected, random),
    () => redrawnValue(shape, read, style, random),
    () => rearranged(read, random),
  ];
  for (const way of random.shuffle(ways)) {
    const other = way();
    if (other !== undefined) return other;
  }
  return undefined;
}

/**
 * Picks a number of the input, and finds two neighbouring values of it that give different kinds of
 * answer, such as 17 and 18. Gives those two inputs, or none if it finds no such change.
 */
export async function boundaryNear(
  pool: Pool,
  input: string,
  { isWide }: Style,
  random: Random,
): Promise<string[]> {
  const { shape } = pool;
  const read = readInput(shape, input);
  const values = read ? numbersIn(shape, read) : [];
  if (!read || values.length === 0) return [];
  const value = random.pick(values);
  const { numbers, usual } = kindAt(shape, value.place);
  const { from = 0, to = 0, decimals = 0 } = numbers ?? {};
  const end = random.pick((!isWide && usual) || [from, to]);
  const step = Math.sign(end - Number(value.text)) * 10 ** -decimals;
  const steps = step === 0 ? 0 : Math.round((end - Number(value.text)) / step);
  const inputAt = (count: number): string =>
    edited(read.input, [
      { ...value, text: printNumber(Number(value.text) + count * step, decimals) },
    ]);
  const start = await pool.outcomeOf(inputAt(0));
  const differs = async (count: number): Promise<boolean> =>
    (await pool.outcomeOf(inputAt(count))) !== start;
  if (!(await differs(steps))) return [];
  const first = await binarySearch(differs, steps);
  return [inputAt(first - 1), inputAt(first)];
}
