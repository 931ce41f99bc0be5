/**
 * What a shot is worth to `best`. The likeliest cell is not the best one: a game lasts until the
 * hardest ship is found, and a search in a pattern wastes fewer shots than a greedy one.
 * The constants were tuned by self-play on the classic rules; docs/battleship.md has the method.
 */
import { zeros, type Belief, type UnhitShips } from "./belief.js";
import { planLastSearch } from "./last-ship.js";

/** A ship counts for more by this power of the shots that it would take to search it out. */
const DIFFICULTY_POWER = 0.6;
/** The bonus for a cell on the diagonals that the smallest ship cannot avoid. */
const PATTERN_BONUS = { forTwo: 0.34, forLonger: 0.27 };
/** Every other one of those diagonals comes first, while it can still find a ship of four. */
const COARSE_BONUS = 0.11;
/** While a damaged ship is being finished, how much a miss is worth as part of the search. */
const USEFUL_MISS = 0.13;
const PATTERN_BONUS_IN_CHASE = 1.25;
/** A chase is on once some unshot cell is this likely to hold a damaged ship. */
const CHASE_CHANCE = 0.1;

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

function patternBonus(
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

/** A value for each cell; those already shot are for the caller to skip. */
export function valueShots(width: number, shot: Uint8Array, { damaged, unhit }: Belief): number[] {
  if (unhit.length === 0) return damaged;
  const difficulty = ({ placements, length }: UnhitShips): number =>
    (placements.length / length) ** DIFFICULTY_POWER;
  const hardest = Math.max(...unhit.map(difficulty));
  const finds = zeros(damaged.length);
  for (const ships of unhit) {
    const weight = (ships.expected * difficulty(ships)) / hardest;
    ships.density.forEach((chance, cell) => (finds[cell] = (finds[cell] ?? 0) + weight * chance));
  }

  const chasing = damaged.some((chance, cell) => chance > CHASE_CHANCE && !shot[cell]);
  const bonusAt = patternBonus(width, unhit, chasing ? PATTERN_BONUS_IN_CHASE : 1);
  const searches = finds.map((find, cell) => find * (1 + bonusAt(cell)));
  const [last] = unhit;
  if (!chasing && last && unhit.length === 1 && last.expected < 1.5) {
    const planned = planLastSearch(
      last,
      searches,
      searches.map((_, cell) => 1 + bonusAt(cell)),
    );
    if (planned !== undefined) return searches.with(planned, 2 * Math.max(...searches));
  }
  const missWorth = chasing ? USEFUL_MISS / Math.max(...searches) : 0;
  return damaged.map(
    (chance, cell) => chance + (searches[cell] ?? 0) * (1 + missWorth * (1 - chance)),
  );
}
