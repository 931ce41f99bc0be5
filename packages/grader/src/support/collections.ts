/** Choosing from lists and filling maps. */

/** The items with the highest score, in their order. */
function highestScoring<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf);
  const highest = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return items.filter((_, at) => scores[at] === highest);
}

/**
 * The items that are best by the first measure, with each later measure breaking the ties that are
 * left. A higher number is better, and true is better than false.
 */
export function bestBy<Item>(
  items: readonly Item[],
  ...measures: ((item: Item) => number | boolean)[]
): Item[] {
  let best = [...items];
  for (const measure of measures) {
    if (best.length > 1) best = highestScoring(best, (item) => Number(measure(item)));
  }
  return best;
}

/**
 * Chooses up to `count` items that differ from each other as much as possible. Each round takes the
 * item with the most features that no chosen item has yet.
 */
export function chooseVaried<Item>(
  items: readonly Item[],
  count: number,
  featuresOf: (item: Item) => readonly unknown[],
): Item[] {
  const left = new Map(items.map((item) => [item, featuresOf(item)]));
  const seen = new Set<unknown>();
  const chosen: Item[] = [];
  while (chosen.length < count) {
    const [best] = bestBy(
      [...left],
      ([, features]) => features.filter((each) => !seen.has(each)).length,
    );
    if (!best) break;
    const [item, features] = best;
    left.delete(item);
    chosen.push(item);
    for (const feature of features) seen.add(feature);
  }
  return chosen;
}

export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** The value that a map has for a key, which is made and stored if it has none. */
export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/**
 * Finds the smallest number from 0 to `most` for which `holds` is true. Once `holds` is true for a
 * number, it must be true for all larger ones. Gives `most` if no smaller number works.
 */
export async function binarySearch(
  holds: (count: number) => Promise<boolean>,
  most: number,
): Promise<number> {
  let low = 0;
  let high = most;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await holds(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, each) => total + each, 0);

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/**
 * Like `getOrCreate`, but removes the oldest entry when there are more than `most`. A server may
 * run for weeks, so its caches must not grow for ever.
 */
export function getOrCache<Key, Value>(
  cache: Map<Key, Value>,
  key: Key,
  most: number,
  create: () => Value,
): Value {
  const value = getOrCreate(cache, key, create);
  const [oldest] = cache.keys();
  if (cache.size > most && oldest !== undefined) cache.delete(oldest);
  return value;
}
