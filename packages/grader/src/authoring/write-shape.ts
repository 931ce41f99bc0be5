/** A shape as `grading.yaml` has it, and in words. */
import { itemAt } from "@games/core";
import { printCount, printPattern } from "../shapes/patterns.js";
import type { Line, List } from "../shapes/shape.js";
import { isLoop, kindAt, type Pattern, type Shape, type ValueKind } from "../shapes/shape.js";

const oneOrAll = (patterns: readonly Pattern[]): string | string[] =>
  patterns.length === 1 ? printPattern(itemAt(patterns, 0)) : patterns.map(printPattern);

export function lineAsData(line: Line): unknown {
  if (!isLoop(line)) return line.length === 1 ? oneOrAll(line) : { one_of: oneOrAll(line) };
  const { count, until, mayStop, lengths, lines } = line;
  const bounds = count ? {} : { shortest: lengths[0], longest: lengths[1] };
  return {
    times: count && printCount(count),
    until,
    ...bounds,
    may_stop: mayStop,
    lines: lines.map(lineAsData),
  };
}

function listAsData({ patterns, separator, count, lengths, isSorted }: List, name: string): object {
  const isCounted = count !== undefined && count.kind !== name;
  const bounds = isCounted ? {} : { shortest: lengths[0], longest: lengths[1] };
  return {
    list: oneOrAll(patterns),
    separator,
    length: count && printCount(count),
    ...bounds,
    sorted: isSorted,
  };
}

export function kindAsData(name: string, kind: ValueKind): object {
  const { words, names, numbers, list, usual, letters, partOf, upTo, once, atLeastOnce } = kind;
  return {
    words: words.length > 0 ? words : undefined,
    ...names,
    ...numbers,
    ...(list && listAsData(list, name)),
    favourites: numbers?.favourites.length === 0 ? undefined : numbers?.favourites,
    usual,
    usual_step: kind.usualStep,
    letters,
    part_of: partOf,
    up_to: upTo,
    once,
    at_least_once: atLeastOnce,
  };
}

function describePattern(shape: Shape, pattern: Pattern): string {
  const [only] = pattern;
  const list = pattern.length === 1 && typeof only === "object" && kindAt(shape, only).list;
  if (!list) return printPattern(pattern);
  const items = list.patterns.map(printPattern).join(" or ");
  return `${items}${list.separator}${items}${list.separator}…`;
}

/** Describes each line of the input in words. Lines inside a loop are indented. */
export function describeLines(shape: Shape, lines = shape.lines): string[] {
  return lines
    .flatMap((line) => {
      if (!isLoop(line)) {
        return line.map((each, at) => (at > 0 ? "or " : "") + describePattern(shape, each));
      }
      const times = line.count ? `${printCount(line.count)} times` : "again and again";
      const until = line.until === undefined ? "" : `, up to the line "${line.until}"`;
      return [`${times}${until}:`, ...describeLines(shape, line.lines)];
    })
    .map((line) => `  ${line}`);
}
