/**
 * The shape of the calls that some doctests make: one line, with a pattern for each way of calling.
 */
import { itemAt, range } from "@games/core";
import type { Call, CallValue } from "../../model/call.js";
import { printPattern } from "../../shapes/patterns.js";
import { readInput } from "../../shapes/read-input.js";
import type { Pattern, Place, Shape } from "../../shapes/shape.js";
import { distinct, groupBy } from "../../support/collections.js";
import type { CodeFile } from "../source/code.js";
import type { Ask } from "../white-box.js";
import { fillOutline } from "./fill-outline.js";
import { Outline } from "./outline.js";
import { Probes } from "./probes.js";
import { vocabularyOf } from "./vocabulary.js";

const BRACKETS = {
  list: ["[", "]"],
  tuple: ["(", ")"],
  set: ["{", "}"],
  dict: ["{", "}"],
  pair: ["", ""],
} as const;
/**
 * Tuples that all have the same length, up to this, are taken to be records such as a point, and
 * not lists.
 */
const LONGEST_RECORD = 4;

type Collection = Extract<CallValue, { items: unknown }>;

const separatorOf = ({ type }: Collection): string => (type === "pair" ? ": " : ", ");
/**
 * The text that closes a collection. A Python tuple of one item needs a comma, as in `(1,)`. So a
 * tuple whose length can vary always ends with one.
 */
const closingOf = (value: Collection, isRecord: boolean): string =>
  (value.type === "tuple" && (!isRecord || value.items.length === 1) && value.items.length > 0
    ? ","
    : "") + BRACKETS[value.type][1];

const joined = (parts: readonly Pattern[], separator: string): Pattern =>
  parts.flatMap((part, at) => (at === 0 ? part : [separator, ...part]));

/**
 * Joins neighbouring pieces of fixed text, so that the reader sees the whole text that ends each
 * place.
 */
function withTextsJoined(pattern: Pattern): Pattern {
  const parts: (string | Place)[] = [];
  for (const part of pattern.filter((each) => each !== "")) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  return parts;
}

/**
 * The patterns of the values that stand in one place, and each value as those patterns spell it.
 */
interface Described {
  readonly patterns: Pattern[];
  readonly spell: (value: CallValue) => string;
}

function describeCollections(
  values: readonly Collection[],
  stem: string,
  outline: Outline,
): Described {
  const first = itemAt(values, 0);
  const { length } = first.items;
  const isRecord =
    first.type === "pair" ||
    (first.type === "tuple" &&
      length <= LONGEST_RECORD &&
      values.every(({ items }) => items.length === length));
  const places = isRecord
    ? range(length).map((at) => values.map(({ items }) => itemAt(items, at)))
    : [values.flatMap(({ items }) => items)];
  const inner = places.map((items) => describe(items, stem, outline));
  const [opening] = BRACKETS[first.type];
  const spell = (value: CallValue): string => {
    const { items } = value as Collection;
    const texts = items.map((item, at) => itemAt(inner, isRecord ? at : 0).spell(item));
    return opening + texts.join(separatorOf(first)) + closingOf(value as Collection, isRecord);
  };
  const around = (middle: Pattern, value: Collection): Pattern =>
    withTextsJoined([opening, ...middle, closingOf(value, isRecord)]);
  if (isRecord) {
    // If a field has values of several types, make one pattern for each type. A field with fewer
    // types uses its first one.
    const choices = range(Math.max(1, ...inner.map(({ patterns }) => patterns.length)));
    const fields = choices.map((at) =>
      inner.map(({ patterns }) => patterns[at] ?? itemAt(patterns, 0)),
    );
    return {
      spell,
      patterns: fields.map((each) => around(joined(each, separatorOf(first)), first)),
    };
  }
  const { patterns } = itemAt(inner, 0);
  const filled = values.find(({ items }) => items.length > 0);
  const empty = values.find(({ items }) => items.length === 0);
  // `(,)` is no tuple, and `{}` is no set.
  const hasOwnEmpty = !filled || first.type === "tuple" || first.type === "set";
  const list = filled && outline.list(`${stem} ${first.type}`, patterns, ", ", hasOwnEmpty ? 1 : 0);
  return {
    spell,
    patterns: [
      ...(empty && hasOwnEmpty ? [around([], empty)] : []),
      ...(list ? [around([list], filled)] : []),
    ],
  };
}

function describeAlike(values: readonly CallValue[], stem: string, outline: Outline): Described {
  const first = itemAt(values, 0);
  if ("items" in first) return describeCollections(values as Collection[], stem, outline);
  const textOf = (value: CallValue): string => ("text" in value ? value.text : "");
  if (first.type === "number") {
    return { patterns: [[outline.number(`${stem} number`)]], spell: textOf };
  }
  if (first.type === "string") {
    // Write a quote inside the string as \x22, or it would be read as the end of the string.
    return {
      patterns: [['"', outline.text(`${stem} text`), '"']],
      spell: (value) => `"${textOf(value).replaceAll('\\"', "\\x22")}"`,
    };
  }
  const words = values.map(textOf);
  const truths = words.some((word) => /^(True|False)$/.test(word)) ? ["True", "False"] : [];
  return { patterns: [[outline.words(`${stem} word`, [...words, ...truths])]], spell: textOf };
}

function describe(values: readonly CallValue[], stem: string, outline: Outline): Described {
  const types = new Map(
    [...groupBy(values, ({ type }) => type)].map(([type, alike]) => [
      type,
      describeAlike(alike, stem, outline),
    ]),
  );
  return {
    patterns: [...types.values()].flatMap(({ patterns }) => patterns),
    spell: (value) => types.get(value.type)?.spell(value) ?? "",
  };
}

export interface CallOutline {
  readonly outline: Shape;
  /** Each call as a test's input. */
  readonly inputs: string[];
}

export function outlineOfCalls(calls: readonly Call[]): CallOutline {
  const outline = new Outline();
  const signatureOf = ({ name, before, after, arguments: given }: Call): string =>
    [before, name, after, ...given.map(({ label, value }) => label + value.type)].join();
  const patterns: Pattern[] = [];
  const inputs = new Map<Call, string>();
  for (const alike of groupBy(calls, signatureOf).values()) {
    const { name, before, after, arguments: given } = itemAt(alike, 0);
    const places = given.map((_, at) =>
      describe(
        alike.map((call) => itemAt(call.arguments, at).value),
        name,
        outline,
      ),
    );
    const around = (parts: readonly Pattern[]): Pattern =>
      withTextsJoined([
        `${before}${name}(`,
        ...joined(
          parts.map((part, at) => [itemAt(given, at).label, ...part]),
          ", ",
        ),
        `)${after}`,
      ]);
    for (const at of range(Math.max(1, ...places.map((each) => each.patterns.length)))) {
      patterns.push(around(places.map((each) => each.patterns[at] ?? itemAt(each.patterns, 0))));
    }
    for (const call of alike) {
      const spelt = places.map(({ spell }, at) => [spell(itemAt(call.arguments, at).value)]);
      inputs.set(call, `${printPattern(around(spelt))}\n`);
    }
  }
  return {
    outline: { lines: [patterns], kinds: outline.kinds },
    inputs: distinct(calls.flatMap((call) => inputs.get(call) ?? [])),
  };
}

export function inferCalls(
  { outline, inputs }: CallOutline,
  code: readonly CodeFile[],
  ask: Ask,
): Promise<Shape> {
  const examples = inputs.flatMap((input) => readInput(outline, input) ?? []);
  const vocabulary = { ...vocabularyOf(code, inputs), separators: [] };
  return fillOutline(outline, examples, { probes: new Probes(ask), vocabulary, isOfCalls: true });
}
