/**
 * A shape describes an input that is not a list of commands: for example a count followed by that
 * many numbers, a grid, or a function call.
 */
import type { Kind, Use } from "../grammar/grammar.js";

/** A placeholder for one value, such as `<n>` or `<new name>`. */
export interface Place {
  readonly kind: string;
  /** Whether the name must be new or already known. If this is absent, it may be either. */
  readonly use?: Use | undefined;
}

/** Fixed text and places, as in `Add <name>`. */
export type Pattern = readonly (string | Place)[];

/** How many items a list or a loop has, such as `3`, `n` or `n - 1`. */
export interface Count {
  /**
   * The count is the latest number of this kind (or the length of its latest list), plus `plus`. If
   * there is no kind, the count is just `plus`.
   */
  readonly kind?: string | undefined;
  readonly plus: number;
}

export type Bounds = readonly [least: number, most: number];

/** What a list and a loop have in common. */
export interface Repetition {
  readonly count?: Count | undefined;
  /** How many items it has where no count says so. */
  readonly lengths: Bounds;
}

/** Values on one line. */
export interface List extends Repetition {
  /** Each item has one of these. */
  readonly patterns: readonly Pattern[];
  readonly separator: string;
  readonly isSorted?: boolean | undefined;
}

/** Lines that repeat: `count` times, or until the line `until`, or else to the end of the input. */
export interface Loop extends Repetition {
  readonly lines: readonly Line[];
  readonly until?: string | undefined;
  /**
   * The input may end before the loop is finished, because a right solution stops reading once it
   * has its answer.
   */
  readonly mayStop?: boolean | undefined;
}

/** A line that has one of some patterns, or a loop. */
export type Line = readonly Pattern[] | Loop;

export interface ValueKind extends Kind {
  readonly list?: List | undefined;
  /**
   * The range of numbers, or of lengths, that tests normally stay in. A test goes outside it only
   * if that shows something which the other tests do not.
   */
  readonly usual?: Bounds | undefined;
  /** The usual numbers are multiples of this. */
  readonly usualStep?: number | undefined;
  /** The value is free text made of these characters, rather than a name. */
  readonly letters?: string | undefined;
  /** The name of another kind. The value is usually a piece of the latest text of that kind. */
  readonly partOf?: string | undefined;
  /** The name of another kind. The value is never more than the latest number of that kind. */
  readonly upTo?: string | undefined;
  /** Words that stand exactly once in an input, such as the start of a maze. */
  readonly once?: readonly string[] | undefined;
  readonly atLeastOnce?: readonly string[] | undefined;
}

export interface Shape {
  readonly lines: readonly Line[];
  readonly kinds: ReadonlyMap<string, ValueKind>;
}

/** A test with more values would be slow to write, and no use to a reader. */
export const MOST_VALUES = 100_000;

export const isLoop = (line: Line): line is Loop => "lines" in line;

export const placesIn = (patterns: readonly Pattern[]): Place[] =>
  patterns.flat().filter((part) => typeof part !== "string");

export const kindAt = ({ kinds }: Shape, { kind }: Place): ValueKind =>
  kinds.get(kind) ?? { words: [] };

/** All lines and loops, including those inside loops. */
export const allLines = (lines: readonly Line[]): Line[] =>
  lines.flatMap((line) => (isLoop(line) ? [line, ...allLines(line.lines)] : [line]));

const listsIn = ({ kinds }: Shape): List[] => [...kinds.values()].flatMap(({ list }) => list ?? []);

/** The kinds that say how long something is. */
export function countKinds(shape: Shape): Set<string> {
  const repetitions = [...allLines(shape.lines).filter(isLoop), ...listsIn(shape)];
  return new Set(repetitions.flatMap(({ count }) => count?.kind ?? []));
}

/** The patterns of each line, and of each list's items. */
export function patternsIn(shape: Shape): (readonly Pattern[])[] {
  const lines = allLines(shape.lines).flatMap((line) => (isLoop(line) ? [] : [line]));
  return [...lines, ...listsIn(shape).map(({ patterns }) => patterns)];
}

export function fixedTextsIn(shape: Shape): string[] {
  const sentinels = allLines(shape.lines)
    .filter(isLoop)
    .flatMap(({ until }) => until ?? []);
  return [
    ...patternsIn(shape)
      .flat(2)
      .filter((part) => typeof part === "string"),
    ...sentinels,
  ];
}

/**
 * Copies a shape with `change` applied to every place. Kind names elsewhere, such as in counts, are
 * changed in the same way.
 */
export function mapPlaces(shape: Shape, change: (place: Place) => Place): Shape {
  const inPatterns = (patterns: readonly Pattern[]): Pattern[] =>
    patterns.map((pattern) =>
      pattern.map((part) => (typeof part === "string" ? part : change(part))),
    );
  const inName = (kind: string | undefined): string | undefined => kind && change({ kind }).kind;
  const inCount = (count: Count | undefined): Count | undefined =>
    count && { ...count, kind: inName(count.kind) };
  const inLine = (line: Line): Line =>
    isLoop(line)
      ? { ...line, count: inCount(line.count), lines: line.lines.map(inLine) }
      : inPatterns(line);
  const kinds = new Map<string, ValueKind>();
  for (const [name, { list, partOf, upTo, ...kind }] of shape.kinds) {
    kinds.set(change({ kind: name }).kind, {
      ...kind,
      list: list && { ...list, count: inCount(list.count), patterns: inPatterns(list.patterns) },
      partOf: inName(partOf),
      upTo: inName(upTo),
    });
  }
  return { lines: shape.lines.map(inLine), kinds };
}
