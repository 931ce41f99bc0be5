import type { Random } from "@games/core";
import type { IndexedPlacement, Prior } from "./placements.js";

/** Draws a placement at each call, or undefined if there are none to draw from. */
export type Sampler = () => IndexedPlacement | undefined;

/** A binary search. Gives the last index if no number is above the target. */
function firstIndexAbove(ascending: readonly number[], target: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    // The shift halves and rounds down, and is quicker than `Math.floor` in this hot loop.
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? 0) > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Each placement is drawn in proportion to its prior. Without a prior, all are as likely. */
export function createSampler(
  placements: readonly IndexedPlacement[],
  random: Random,
  prior: Prior | undefined,
): Sampler {
  if (!prior || placements.length === 0) {
    return () => placements[Math.floor(random.float() * placements.length)];
  }
  const runningTotals: number[] = [];
  let total = 0;
  for (const placement of placements) {
    total += prior(placement);
    runningTotals.push(total);
  }
  return () => placements[firstIndexAbove(runningTotals, random.float() * total)];
}
