/** Changes to an input that keep its shape. */
import { itemAt } from "@games/core";
import type { Group, ReadInput, Span } from "./read-input.js";

export interface Edit extends Span {
  readonly text: string;
}

/** Applies the edits to the input. An edit that overlaps an earlier one is skipped. */
export function edited(input: string, edits: readonly Edit[]): string {
  let text = "";
  let reached = 0;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (edit.from < reached) continue;
    text += input.slice(reached, edit.from) + edit.text;
    reached = edit.to;
  }
  return text + input.slice(reached);
}

/** The spans get these texts, in order. */
export const refilled = (input: string, spans: readonly Span[], texts: readonly string[]): string =>
  edited(
    input,
    spans.map(({ from, to }, at) => ({ from, to, text: itemAt(texts, at) })),
  );

export const textsOf = (input: string, spans: readonly Span[]): string[] =>
  spans.map(({ from, to }) => input.slice(from, to));

export const separatorOf = ({ repetition }: Group): string =>
  "separator" in repetition ? repetition.separator : "";

/**
 * The edit that removes some items from a group. It removes one separator too, so none is left
 * over.
 */
function cutOf({ items }: Group, from: number, to: number): Edit[] {
  const cut = items.slice(from, to);
  const [first, last] = [cut[0], cut.at(-1)];
  if (!first || !last) return [];
  const next = items[to];
  if (next) return [{ from: first.from, to: next.from, text: "" }];
  return [{ from: items[from - 1]?.to ?? first.from, to: last.to, text: "" }];
}

/**
 * Removes some items from a group, and from every group that has the same counter, and lowers that
 * counter. So a square grid loses both rows and columns, and stays square.
 */
export function withoutItems(
  { input, groups }: ReadInput,
  group: Group,
  from: number,
  to: number,
): string {
  const counter = group.counter ?? group;
  const linked = groups.filter((other) => (other.counter ?? other) === counter);
  const cuts = linked.flatMap((other) => cutOf(other, from, to));
  const recount =
    "text" in counter ? [{ ...counter, text: `${Number(counter.text) - (to - from)}` }] : [];
  return edited(input, [...cuts, ...recount]);
}
