/**
 * From an outline and the examples to a whole shape: what each kind holds, and what counts each
 * list.
 */
import { itemAt } from "@games/core";
import type { Use } from "../../grammar/grammar.js";
import { isRising } from "../../shapes/conditions.js";
import { textsOf } from "../../shapes/edits.js";
import type { Span } from "../../shapes/read-input.js";
import { valuesOf, type Group, type ReadInput } from "../../shapes/read-input.js";
import type { List } from "../../shapes/shape.js";
import {
  countKinds,
  kindAt,
  mapPlaces,
  patternsIn,
  placesIn,
  type Count,
  type Pattern,
  type Shape,
  type ValueKind,
} from "../../shapes/shape.js";
import { bestBy, distinct } from "../../support/collections.js";
import { findSharedKinds, sightingsOf, useOf, wholeOf } from "./names.js";
import {
  countKind,
  lengthsLike,
  nameKind,
  neededWords,
  numberKind,
  wordKind,
  type Evidence,
} from "./value-kinds.js";
import { isKeyword } from "./vocabulary.js";

/**
 * At least this many values are needed to infer an order or a range. With fewer, it could be
 * chance.
 */
const VALUES_FOR_A_PATTERN = 4;

interface ListSighting extends Group {
  readonly example: ReadInput;
}

const listsOf = (examples: readonly ReadInput[], kind: string): ListSighting[] =>
  examples.flatMap((example) =>
    example.groups.filter((group) => group.kind === kind).map((group) => ({ ...group, example })),
  );

/**
 * What says how long a list is: an earlier number, an earlier list, or the first of its own kind.
 */
function countOf(
  outline: Shape,
  examples: readonly ReadInput[],
  name: string,
  counts: ReadonlySet<string>,
): Count | undefined {
  const lists = listsOf(examples, name);
  const filled = lists.filter(({ items }) => items.length > 0);
  if (filled.length === 0) return undefined;
  const earlierSize = (
    { example, items: [first] }: ListSighting,
    kind: string,
  ): number | undefined => {
    if (!first) return undefined;
    const isEarlier = ({ to }: Span): boolean => to <= first.from;
    const value = valuesOf(example, kind).findLast(isEarlier);
    return value
      ? Number(value.text)
      : example.groups.findLast((group) => group.kind === kind && group.items.every(isEarlier))
          ?.items.length;
  };
  const fitting = [0, -1].flatMap((plus) =>
    [...outline.kinds].flatMap(([kind, { numbers, list }]) => {
      const isPossible =
        numbers !== undefined ||
        (list !== undefined && kind !== name && plus === 0 && lists.length > 1);
      const fits =
        isPossible && filled.every((each) => earlierSize(each, kind) === each.items.length - plus);
      return fits ? [{ kind, plus }] : [];
    }),
  );
  // If the examples are square grids, both counts fit the rows' length. Prefer the one that no loop
  // uses.
  const [count] = bestBy(
    fitting,
    ({ plus }) => plus === 0,
    ({ kind }) => !counts.has(kind),
  );
  if (count) return count;
  const rows = lists.filter((each) => earlierSize(each, name) !== undefined);
  return rows.length > 0 && rows.every((each) => earlierSize(each, name) === each.items.length)
    ? { kind: name, plus: 0 }
    : undefined;
}

function listKind(
  list: List,
  lists: readonly ListSighting[],
  count: Count | undefined,
  evidence: Evidence,
): ValueKind {
  const { usual, widest } = lengthsLike(
    lists.map(({ items }) => items.length),
    evidence,
  );
  const numbers = lists.map(({ example, items }) => textsOf(example.input, items).map(Number));
  // A list such as 1 2 3 4 does not show that lists must be sorted. It is just the easiest example
  // to write.
  const telling = numbers.filter(
    (values) =>
      values.length >= VALUES_FOR_A_PATTERN &&
      values.some((value, at) => at > 0 && value !== itemAt(values, at - 1) + 1),
  );
  const isSorted = telling.length > 0 && numbers.every(isRising) ? true : undefined;
  const isFree = count?.kind === undefined || lists.some(({ kind }) => kind === count.kind);
  return {
    words: [],
    list: { ...list, count, lengths: [Math.max(list.lengths[0], widest[0]), widest[1]], isSorted },
    usual: isFree ? usual : undefined,
  };
}

/** As in a permutation: different numbers, from 1 up to the count. */
function isPermutation({ example, items }: ListSighting, count: string): boolean {
  const values = textsOf(example.input, items).map(Number);
  const most = Number(valuesOf(example, count)[0]?.text);
  const areDifferent = distinct(values).length === values.length;
  return (
    areDifferent &&
    values.length >= VALUES_FOR_A_PATTERN &&
    values.every((value) => value >= 1 && value <= most)
  );
}

function findCounts(outline: Shape, examples: readonly ReadInput[], evidence: Evidence): Shape {
  const kinds = new Map(outline.kinds);
  for (const [name, { list }] of outline.kinds) {
    if (!list) continue;
    const count = list.count ?? countOf(outline, examples, name, countKinds(outline));
    kinds.set(name, listKind(list, listsOf(examples, name), count, evidence));
  }
  return { ...outline, kinds };
}

export async function fillOutline(
  outline: Shape,
  examples: readonly ReadInput[],
  evidence: Evidence,
): Promise<Shape> {
  const shape = findCounts(outline, examples, evidence);
  const counts = countKinds(shape);
  // In a function call, a number can be an index only if the call also has a list or a text.
  const isCommand = (pattern: Pattern): boolean =>
    typeof pattern[0] === "string" &&
    (!evidence.isOfCalls || placesIn([pattern]).some((place) => !kindAt(shape, place).numbers));
  const inCommands = new Set(
    placesIn(patternsIn(shape).flat().filter(isCommand)).map(({ kind }) => kind),
  );
  const hasKeyword = (name: string): boolean =>
    sightingsOf(examples, name).some(({ text }) => isKeyword(text, evidence.vocabulary));
  const texts = [...shape.kinds].flatMap(([name, { names }]) =>
    names && !hasKeyword(name) ? name : [],
  );
  const shared = await findSharedKinds(texts, examples, evidence.probes);
  const familyOf = (name: string): string[] =>
    texts.filter((other) => shared.get(other) === shared.get(name));

  async function fill(name: string, kind: ValueKind): Promise<ValueKind> {
    const sightings = sightingsOf(examples, name);
    if (kind.list) return kind;
    if (counts.has(name)) return countKind(sightings, evidence);
    if (kind.numbers) return numberKind(sightings, inCommands.has(name), evidence);
    if (!kind.names) return { ...kind, ...neededWords(sightings) };
    if (!shared.has(name)) return wordKind(sightings, evidence);
    const filled = await nameKind(
      familyOf(name).flatMap((each) => sightingsOf(examples, each)),
      evidence,
    );
    return { ...filled, partOf: inCommands.has(name) ? wholeOf(name, texts, examples) : undefined };
  }

  const kinds = new Map<string, ValueKind>();
  const uses = new Map<string, Use | undefined>();
  for (const [name, kind] of shape.kinds) {
    if ((shared.get(name) ?? name) === name) kinds.set(name, await fill(name, kind));
    const isName = shared.has(name) && kinds.get(shared.get(name) ?? "")?.letters === undefined;
    if (isName) uses.set(name, useOf(name, familyOf(name), examples, !inCommands.has(name)));
  }
  for (const [name, { list }] of shape.kinds) {
    const [item] = placesIn(list?.patterns ?? []);
    const upTo = list?.count?.kind;
    if (
      !item ||
      upTo === undefined ||
      !listsOf(examples, name).every((each) => isPermutation(each, upTo))
    ) {
      continue;
    }
    kinds.set(item.kind, { ...kindAt({ ...shape, kinds }, item), upTo, usual: undefined });
    uses.set(item.kind, "new");
  }
  return mapPlaces({ ...shape, kinds }, ({ kind }) => ({
    kind: shared.get(kind) ?? kind,
    use: uses.get(kind),
  }));
}
