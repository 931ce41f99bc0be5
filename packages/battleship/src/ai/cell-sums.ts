import type { IndexedPlacement } from "../placing/placements.js";

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Adds each placement's amount to all its cells. */
export function spread(
  cellCount: number,
  placements: readonly IndexedPlacement[],
  amounts: readonly number[],
): number[] {
  const sums = zeros(cellCount);
  placements.forEach(({ cells }, at) => {
    const amount = amounts[at] ?? 0;
    for (const cell of cells) sums[cell] = (sums[cell] ?? 0) + amount;
  });
  return sums;
}
