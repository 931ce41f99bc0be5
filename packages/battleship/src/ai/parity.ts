import type { UnhitShips } from "./belief.js";
import { zeros } from "./cell-sums.js";

/** The bonus for a cell on the diagonals that the smallest ship cannot avoid. */
const PATTERN_BONUS = { forTwo: 0.34, forLonger: 0.27 };
/** Every other one of those diagonals comes first, while it can still find a ship of four. */
const COARSE_BONUS = 0.11;

/** Of the sets of diagonals `period` apart, the one whose cells cost least. */
function cheapestDiagonals(
  width: number,
  period: number,
  costs: readonly number[],
): (cell: number) => boolean {
  const rising = (cell: number): number => ((cell % width) + Math.floor(cell / width)) % period;
  const falling = (cell: number): number =>
    period + (((cell % width) + (period - 1) * Math.floor(cell / width)) % period);
  const totals = zeros(2 * period);
  costs.forEach((cost, cell) => {
    if (cost === 0) return;
    for (const set of [rising(cell), falling(cell)]) totals[set] = (totals[set] ?? 0) + cost;
  });
  const cheapest = totals.indexOf(Math.min(...totals));
  return (cell) => (cheapest < period ? rising(cell) : falling(cell)) === cheapest;
}

export function patternBonus(
  width: number,
  unhit: readonly UnhitShips[],
  scale: number,
): (cell: number) => number {
  const bySize = unhit.toSorted((a, b) => a.length - b.length);
  const smallest = bySize.find(({ expected, length }) => expected > 0.5 && length > 1) ?? bySize[0];
  const largest = bySize.at(-1);
  if (!smallest || !largest) return () => 0;
  const isOnPattern = cheapestDiagonals(width, smallest.length, smallest.density.map(Math.sign));
  const bonus = scale * (smallest.length === 2 ? PATTERN_BONUS.forTwo : PATTERN_BONUS.forLonger);
  if (smallest.length !== 2 || largest.length < 4) return (cell) => (isOnPattern(cell) ? bonus : 0);
  const costs = largest.density.map((chance, cell) =>
    isOnPattern(cell) ? Math.sign(chance) : width,
  );
  const isCoarse = cheapestDiagonals(width, 4, costs);
  return (cell) => (isOnPattern(cell) ? bonus : 0) + (isCoarse(cell) ? COARSE_BONUS : 0);
}
