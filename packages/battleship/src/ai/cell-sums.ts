/**
 * Helpers for lists that have a number for each cell. The loops in this folder must be fast, so
 * they index with `?? 0` and not through `itemAt`.
 */
import type { IndexedPlacement } from "../placing/placements.js";

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Adds `amounts`, times the factor, to `sums`, cell by cell. */
export function addScaled(sums: number[], amounts: readonly number[], factor: number): void {
  for (let cell = 0; cell < amounts.length; cell++) {
    sums[cell] = (sums[cell] ?? 0) + factor * (amounts[cell] ?? 0);
  }
}

/** For each cell, the sum of the amounts of the placements that cover it. */
export function sumByCell(
  cellCount: number,
  placements: readonly IndexedPlacement[],
  amounts: readonly number[],
): number[] {
  const sums = zeros(cellCount);
  placements.forEach(({ cells }, index) => {
    const amount = amounts[index] ?? 0;
    for (const cell of cells) sums[cell] = (sums[cell] ?? 0) + amount;
  });
  return sums;
}
