/**
 * A ship of n cells always crosses one of every n diagonals. So a search that shoots only at every
 * nth diagonal finds it with fewer shots. This is called parity. For a ship of 2, the pattern is
 * the dark squares of a chessboard. Cells on the pattern get a bonus.
 */
import type { UnhitShips } from "./belief.js";
import { zeros } from "./cell-sums.js";

/** The bonus for a cell on the pattern, by the length of the smallest ship. */
const PATTERN_BONUS = { forTwo: 0.34, forLonger: 0.27 };
/**
 * Every fourth diagonal, which is half of the pattern for a ship of 2, finds a ship of this length.
 */
const COARSE_PERIOD = 4;
/** The extra bonus for those diagonals, while such a ship is left. */
const COARSE_BONUS = 0.11;
/** A ship sets the pattern only if it is more likely than not to be still unhit. */
const LIKELY = 0.5;

type Pattern = (cell: number) => boolean;

/** Of the patterns of diagonals `period` apart, the one whose cells cost least in all. */
function cheapestPattern(width: number, period: number, costs: readonly number[]): Pattern {
  // The rising patterns are numbered from 0, and the falling ones from `period`.
  function risingThrough(cell: number): number {
    const x = cell % width;
    const y = Math.floor(cell / width);
    return (x + y) % period;
  }
  function fallingThrough(cell: number): number {
    const x = cell % width;
    const y = Math.floor(cell / width);
    // This is x - y, plus a multiple of the period that keeps it from being negative.
    return period + ((x - y + period * y) % period);
  }

  const totals = zeros(2 * period);
  costs.forEach((cost, cell) => {
    if (cost === 0) return;
    const rising = risingThrough(cell);
    const falling = fallingThrough(cell);
    totals[rising] = (totals[rising] ?? 0) + cost;
    totals[falling] = (totals[falling] ?? 0) + cost;
  });
  const cheapest = totals.indexOf(Math.min(...totals));
  const patternThrough = cheapest < period ? risingThrough : fallingThrough;
  return (cell) => patternThrough(cell) === cheapest;
}

/** A cell costs a shot only if the ship could lie there. */
const shotCost = (chance: number): number => (chance > 0 ? 1 : 0);

/** Each cell's bonus, as a share of its value. `scale` multiplies the main pattern's bonus. */
export function patternBonus(
  width: number,
  unhit: readonly UnhitShips[],
  scale: number,
): (cell: number) => number {
  const byLength = unhit.toSorted((a, b) => a.length - b.length);
  const smallestLikely = byLength.find(({ expected, length }) => expected > LIKELY && length > 1);
  const smallest = smallestLikely ?? byLength[0];
  const largest = byLength.at(-1);
  if (!smallest || !largest) return () => 0;

  const isOnPattern = cheapestPattern(width, smallest.length, smallest.density.map(shotCost));
  const bonus = scale * (smallest.length === 2 ? PATTERN_BONUS.forTwo : PATTERN_BONUS.forLonger);
  const mainBonus = (cell: number): number => (isOnPattern(cell) ? bonus : 0);
  if (smallest.length !== 2 || largest.length < COARSE_PERIOD) return mainBonus;

  // Cells off the main pattern cost a lot, so the coarse pattern stays inside the main one.
  const offPatternCost = width;
  const costs = largest.density.map((chance, cell) =>
    isOnPattern(cell) ? shotCost(chance) : offPatternCost,
  );
  const isOnCoarsePattern = cheapestPattern(width, COARSE_PERIOD, costs);
  return (cell) => mainBonus(cell) + (isOnCoarsePattern(cell) ? COARSE_BONUS : 0);
}
