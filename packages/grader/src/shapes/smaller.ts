/** Simpler inputs of the same shape, for shrinking a failure. */
import type { NumberRange } from "../grammar/grammar.js";
import { readValid } from "./conditions.js";
import { edited, withoutItems } from "./edits.js";
import { readInput, type ReadInput, type Value } from "./read-input.js";
import { countKinds, kindAt, type Bounds, type Shape, type ValueKind } from "./shape.js";

/**
 * Text up to this length is cut down to single letters. Longer text is cut only in larger pieces,
 * to limit the number of tries.
 */
const LONGEST_CUT_BY_LETTER = 40;

/**
 * The ranges to try removing: first the whole length, then halves, then quarters, and so on. Ranges
 * of one size go from the end to the start.
 */
function* stretchesOf(length: number, smallest = 1): Generator<[from: number, to: number]> {
  for (let size = length; size >= smallest; size = Math.floor(size / 2)) {
    for (let to = length; to > 0; to -= size) yield [Math.max(0, to - size), to];
  }
}

/**
 * Simpler numbers to try instead of `text`. The first is the usual number nearest to zero, and each
 * later one is closer to the original. For 100 that is 0, 50, 75, 88 and so on.
 */
function* simplerNumbers(
  text: string,
  { from, to, decimals }: NumberRange,
  usual: Bounds = [from, to],
): Generator<string> {
  const value = Number(text);
  const simplest = Math.min(usual[1], Math.max(usual[0], 0));
  const whole = Math.trunc(value);
  for (let step = whole - simplest; Math.abs(step) >= 1; step = Math.trunc(step / 2)) {
    yield (whole - step).toFixed(decimals);
  }
  if (whole !== value && whole >= from && whole <= to) yield whole.toFixed(decimals);
}

function* simplerValues(
  { text }: Value,
  { words, numbers, names, letters, usual, usualStep }: ValueKind,
): Generator<string> {
  if (words.includes(text)) return;
  if (numbers) {
    // Only what is nearer to zero, or shrinking could go round in a circle.
    for (const other of simplerNumbers(text, numbers, usual)) {
      const isInStep = usualStep === undefined || Number(other) % usualStep === 0;
      if (isInStep && Math.abs(Number(other)) < Math.abs(Number(text))) yield other;
    }
  }
  if (!names || letters === undefined) return;
  const characters = Array.from(text);
  const smallest = Math.ceil(characters.length / LONGEST_CUT_BY_LETTER);
  for (const [from, to] of stretchesOf(characters.length, Math.max(1, smallest))) {
    const rest = characters.toSpliced(from, to - from).join("");
    if (rest.length >= (usual?.[0] ?? names.shortest) && rest.trim() === rest) yield rest;
  }
}

function* candidatesFor(shape: Shape, read: ReadInput): Generator<string> {
  for (const group of read.groups.toReversed()) {
    const least = kindAt(shape, { kind: group.kind ?? "" }).usual?.[0] ?? 0;
    for (const [from, to] of stretchesOf(group.items.length)) {
      if (group.items.length - (to - from) >= least) yield withoutItems(read, group, from, to);
    }
  }
  const counts = countKinds(shape);
  for (const value of read.values.filter(({ place }) => !counts.has(place.kind))) {
    for (const text of simplerValues(value, kindAt(shape, value.place))) {
      yield edited(read.input, [{ ...value, text }]);
    }
  }
}

/**
 * Gives smaller valid inputs, the biggest cuts first. Gives none if the input does not have the
 * shape.
 */
export function* smallerInputs(shape: Shape, input: string): Generator<string> {
  const read = readInput(shape, input);
  for (const candidate of read ? candidatesFor(shape, read) : []) {
    if (readValid(shape, candidate)) yield candidate;
  }
}
