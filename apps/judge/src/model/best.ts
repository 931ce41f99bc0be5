/** The items with the highest score, in their order. */
function bestBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf);
  const highest = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return items.filter((_, at) => scores[at] === highest);
}

/** The best by the first measure, with each later one breaking the ties that are left. */
export function narrow<Item>(
  items: readonly Item[],
  ...measures: ((item: Item) => number | boolean)[]
): Item[] {
  let best = [...items];
  for (const measure of measures) {
    if (best.length > 1) best = bestBy(best, (item) => Number(measure(item)));
  }
  return best;
}
