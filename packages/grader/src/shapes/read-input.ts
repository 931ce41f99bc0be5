/** Finds the values, lists and loops of a shape in an input. */
import { bestBy } from "../support/collections.js";
import { linesOf, scriptOf } from "../support/lines.js";
import {
  isLoop,
  kindAt,
  type Line,
  type List,
  type Loop,
  type Pattern,
  type Place,
  type Repetition,
  type Shape,
  type ValueKind,
} from "./shape.js";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Value extends Span {
  readonly place: Place;
  readonly text: string;
}

/** One list, or one pass through a loop. */
export interface Group {
  readonly repetition: List | Loop;
  /** Absent for a loop. */
  readonly kind: string | undefined;
  /** Without the separators between them. */
  readonly items: readonly Span[];
  /**
   * The value, or the earlier group, that decides how many items this group has. Groups with the
   * same counter must change together.
   */
  readonly counter: Value | Group | undefined;
}

export interface ReadInput {
  readonly input: string;
  readonly values: readonly Value[];
  /** An inner one comes before the one that holds it. */
  readonly groups: readonly Group[];
}

const NUMBER = /-?\d+(\.\d+)?/y;
const LONGEST_INPUT = 2 ** 20;

/**
 * Reads an input by its shape. It never goes back into a part that it has finished, so its time is
 * close to linear.
 */
class Reader {
  readonly values: Value[] = [];
  readonly groups: Group[] = [];
  readonly #shape: Shape;
  readonly #input: string;
  at = 0;

  constructor(shape: Shape, input: string) {
    this.#shape = shape;
    this.#input = input;
  }

  lines(lines: readonly Line[]): boolean {
    return lines.every((line) =>
      isLoop(line) ? this.#loop(line) : this.#oneOf(line, ["\n"]) && this.#take("\n"),
    );
  }

  #sees(text: string, at = this.at): boolean {
    return this.#input.startsWith(text, at);
  }

  #take(text: string): boolean {
    if (!this.#sees(text)) return false;
    this.at += text.length;
    return true;
  }

  /** Tries to read something. If that fails, it undoes everything that the attempt has read. */
  #attempt(read: () => boolean): boolean {
    const before = { at: this.at, values: this.values.length, groups: this.groups.length };
    if (read()) return true;
    this.at = before.at;
    this.values.length = before.values;
    this.groups.length = before.groups;
    return false;
  }

  /**
   * Reads the first pattern that fits and is followed by one of `stops`. An empty stop means that
   * nothing separates two values, as with the cells in the row `..#.`.
   */
  #oneOf(patterns: readonly Pattern[], stops: readonly string[]): boolean {
    return patterns.some((pattern) =>
      this.#attempt(() => this.#pattern(pattern, stops) && stops.some((stop) => this.#sees(stop))),
    );
  }

  #pattern(pattern: Pattern, stops: readonly string[]): boolean {
    return pattern.every((part, at) => {
      if (typeof part === "string") return this.#take(part);
      const next = pattern[at + 1];
      if (next === undefined) return this.#place(part, stops);
      return this.#place(part, [typeof next === "string" ? next : ""]);
    });
  }

  #place(place: Place, stops: readonly string[]): boolean {
    const kind = kindAt(this.#shape, place);
    if (kind.list) return this.#list(kind.list, place.kind, stops);
    const text = this.#valueOf(kind, stops);
    if (text === undefined) return false;
    this.values.push({ place, text, from: this.at, to: this.at + text.length });
    return this.#take(text);
  }

  #valueOf({ words, numbers, names }: ValueKind, stops: readonly string[]): string | undefined {
    const endsAt = (at: number): boolean => stops.some((stop) => this.#sees(stop, at));
    NUMBER.lastIndex = this.at;
    const number = numbers && NUMBER.exec(this.#input)?.[0];
    const fitting = [...(number === undefined ? [] : [number]), ...words].filter(
      (word) => this.#sees(word) && endsAt(this.at + word.length),
    );
    if (fitting.length > 0 || !names) return bestBy(fitting, ({ length }) => length)[0];
    let end = this.at + Math.min(1, names.shortest);
    while (end < this.#input.length && !this.#sees("\n", end) && !endsAt(end)) end++;
    const name = this.#input.slice(this.at, end);
    return name.includes("\n") || end >= this.#input.length ? undefined : name;
  }

  /**
   * Finds how many items a list or a loop must have, and what decides that. `length` is absent if
   * nothing read so far decides it, as for the first of several lists of equal length.
   */
  #counted({ count }: Repetition): { counter?: Value | Group; length?: number } {
    if (!count) return {};
    if (count.kind === undefined) return { length: count.plus };
    const value = this.values.findLast(({ place }) => place.kind === count.kind);
    if (value) return { counter: value, length: Number(value.text) + count.plus };
    const group = this.groups.findLast(({ kind }) => kind === count.kind);
    return group
      ? { counter: group.counter ?? group, length: group.items.length + count.plus }
      : {};
  }

  #list(list: List, kind: string, stops: readonly string[]): boolean {
    const { counter, length = Infinity } = this.#counted(list);
    const items: Span[] = [];
    const readItem = (): boolean => {
      if (items.length > 0 && !this.#take(list.separator)) return false;
      const from = this.at;
      if (!this.#oneOf(list.patterns, [list.separator, ...stops]) || this.at === from) return false;
      items.push({ from, to: this.at });
      return true;
    };
    const isEmpty = stops.some((stop) => stop !== "" && this.#sees(stop));
    while (!isEmpty && items.length < length && this.#attempt(readItem));
    this.groups.push({ repetition: list, kind, items, counter });
    return length === Infinity || items.length === length;
  }

  #loop(loop: Loop): boolean {
    const { counter, length = Infinity } = this.#counted(loop);
    const items: Span[] = [];
    while (items.length < length) {
      if (loop.until !== undefined && this.#take(`${loop.until}\n`)) break;
      if (this.at === this.#input.length) {
        if (loop.mayStop || (loop.until === undefined && length === Infinity)) break;
        return false;
      }
      const from = this.at;
      if (!this.lines(loop.lines) || this.at === from) return false;
      items.push({ from, to: this.at });
    }
    this.groups.push({ repetition: loop, kind: undefined, items, counter });
    return true;
  }
}

/**
 * Removes spaces from the ends of the lines, and makes sure that the last line ends with a newline.
 */
export const plainInput = (text: string): string =>
  scriptOf(linesOf(text).map((line) => line.trimEnd()));

/** Undefined if the input does not have this shape. */
export function readInput(shape: Shape, text: string): ReadInput | undefined {
  if (text.length > LONGEST_INPUT) return undefined;
  const input = plainInput(text);
  const reader = new Reader(shape, input);
  const isWhole = reader.lines(shape.lines) && input.slice(reader.at).trim() === "";
  return isWhole ? { input, values: reader.values, groups: reader.groups } : undefined;
}

export const valuesOf = ({ values }: ReadInput, kind: string): Value[] =>
  values.filter(({ place }) => place.kind === kind);
