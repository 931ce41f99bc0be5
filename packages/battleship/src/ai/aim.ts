/**
 * What a shot is worth to `best`. The likeliest cell is not the best one: a game lasts until the
 * hardest ship is found, and a search in a pattern wastes fewer shots than a greedy one.
 * The constants were tuned by self-play on the classic rules; docs/battleship.md has the method.
 */
import type { Belief, UnhitShips } from "./belief.js";
import { zeros } from "./cell-sums.js";
import { planLastSearch } from "./last-ship.js";
import { patternBonus } from "./parity.js";

/** A ship counts for more by this power of the shots that it would take to search it out. */
const DIFFICULTY_POWER = 0.6;
/** While a damaged ship is being finished, how much a miss is worth as part of the search. */
const USEFUL_MISS = 0.13;
const PATTERN_BONUS_IN_CHASE = 1.25;
/** A chase is on once some unshot cell is this likely to hold a damaged ship. */
const CHASE_CHANCE = 0.1;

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
