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
