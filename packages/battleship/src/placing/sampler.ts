import type { Random } from "@games/core";
import type { IndexedPlacement, Prior } from "./placements.js";

export function drawer(
  placements: readonly IndexedPlacement[],
  random: Random,
  prior: Prior | undefined,
): () => IndexedPlacement | undefined {
  if (!prior || placements.length === 0)
    return () => placements[Math.floor(random.float() * placements.length)];
  let total = 0;
  const ends = placements.map((placement) => (total += prior(placement)));
  return () => {
    const mark = random.float() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) > mark) high = middle;
      else low = middle + 1;
    }
    return placements[low];
  };
}
