/**
 * Checks the conditions on an input's values, such as that a list is sorted or that a name is new.
 */
import { textsOf } from "./edits.js";
import { readInput, valuesOf, type Group, type ReadInput, type Value } from "./read-input.js";
import { kindAt, type Bounds, type Shape, type ValueKind } from "./shape.js";

const isWithin = (value: number, [least, most]: Bounds): boolean => value >= least && value <= most;

function keepsToKind(read: ReadInput, name: string, kind: ValueKind): boolean {
  const { words, letters, upTo, once = [], atLeastOnce = [] } = kind;
  const values = valuesOf(read, name);
  const timesOf = (word: string): number => values.filter(({ text }) => text === word).length;
  if (once.some((word) => timesOf(word) !== 1) || atLeastOnce.some((word) => timesOf(word) === 0)) {
    return false;
  }
  const limits = upTo === undefined ? [] : valuesOf(read, upTo);
  const seen = new Set<string>();
  return values.every(({ place, text, from }) => {
    if (words.includes(text)) return true;
    if (place.use === (seen.has(text) ? "new" : "old")) return false;
    seen.add(text);
    if (letters !== undefined) return Array.from(text).every((letter) => letters.includes(letter));
    const limit = limits.findLast(({ to }) => to <= from);
    return !limit || Number(text) <= Number(limit.text);
  });
}

function keepsToGroup(shape: Shape, input: string, { repetition, items, counter }: Group): boolean {
  const isSorted = "isSorted" in repetition && repetition.isSorted;
  if (isSorted && !isRising(textsOf(input, items).map(Number))) return false;
  if (counter && "text" in counter) {
    return Number(counter.text) >= (kindAt(shape, counter.place).numbers?.from ?? 0);
  }
  return items.length >= repetition.lengths[0];
}

export const isRising = (values: readonly number[]): boolean =>
  values.every((value, at) => value >= (values[at - 1] ?? value));

/**
 * Reads an input, or gives undefined if it does not have the shape or breaks a condition. Whether
 * each number is within its kind's `from` and `to` is not checked.
 */
export function readValid(shape: Shape, input: string): ReadInput | undefined {
  const read = readInput(shape, input);
  const isValid =
    read?.groups.every((group) => keepsToGroup(shape, read.input, group)) &&
    [...shape.kinds].every(([name, kind]) => keepsToKind(read, name, kind));
  return isValid ? read : undefined;
}

/**
 * Whether all numbers and lengths are in their `usual` ranges, and each name is used in its usual
 * way (for `new|old`, that is as a new name).
 */
export function isUsual(shape: Shape, { values, groups }: ReadInput): boolean {
  const seen = new Set<string>();
  const isUsualValue = ({ place, text }: Value): boolean => {
    const { words, numbers, usual, usualStep } = kindAt(shape, place);
    if (words.includes(text)) return true;
    if (usualStep !== undefined && Number(text) % usualStep !== 0) return false;
    const key = `${place.kind} ${text}`;
    if (place.use === (seen.has(key) ? "new|old" : "old|new")) return false;
    seen.add(key);
    return !usual || isWithin(numbers ? Number(text) : text.length, usual);
  };
  const isUsualGroup = ({ kind = "", items }: Group): boolean => {
    const { usual } = kindAt(shape, { kind });
    return !usual || isWithin(items.length, usual);
  };
  return values.every(isUsualValue) && groups.every(isUsualGroup);
}
