/**
 * What a shot is worth to `best`. The likeliest cell is not the best one: a game lasts until the
 * hardest ship is found, and a search in a pattern wastes fewer shots than a greedy one.
 * The constants were tuned by self-play on the classic rules; docs/battleship.md has the method.
 */
import { itemAt } from "@games/core";
import type { Belief, UnhitShips } from "./belief.js";
import { addScaled, zeros } from "./cell-sums.js";
import { planLastSearch } from "./last-ship.js";
import { patternBonus } from "./parity.js";

/** A ship counts for more by this power of the shots that it would take to search it out. */
const DIFFICULTY_POWER = 0.6;
/** A damaged ship is being chased once some unshot cell is this likely to hold one. */
const CHASE_CHANCE = 0.1;
/** In a chase, how much a miss is worth as part of the search for the other ships. */
const USEFUL_MISS = 0.13;
const PATTERN_SCALE_IN_CHASE = 1.25;
/** An expected number of ships below this rounds to one. */
const FEWER_THAN_TWO = 1.5;

function difficultyOf({ placements, length }: UnhitShips): number {
  const shotsToSearch = placements.length / length;
  return shotsToSearch ** DIFFICULTY_POWER;
}

/** Each cell's chance of holding an unhit ship, where a ship that is easy to find counts for less. */
function weighByDifficulty(cellCount: number, unhit: readonly UnhitShips[]): number[] {
  const hardest = Math.max(...unhit.map(difficultyOf));
  const chances = zeros(cellCount);
  for (const ships of unhit) {
    addScaled(chances, ships.density, (ships.expected * difficultyOf(ships)) / hardest);
  }
  return chances;
}

/** A value for each cell; those already shot are for the caller to skip. */
export function valueShots(width: number, shot: Uint8Array, { damaged, unhit }: Belief): number[] {
  if (unhit.length === 0) return damaged;
  const isChasing = damaged.some((chance, cell) => chance > CHASE_CHANCE && !shot[cell]);
  const bonusAt = patternBonus(width, unhit, isChasing ? PATTERN_SCALE_IN_CHASE : 1);
  const patternFactor = (cell: number): number => 1 + bonusAt(cell);
  const chances = weighByDifficulty(damaged.length, unhit);
  const searchValues = chances.map((chance, cell) => chance * patternFactor(cell));

  const ships = itemAt(unhit, 0);
  const isLastShip = unhit.length === 1 && ships.expected < FEWER_THAN_TWO;
  if (isLastShip && !isChasing) {
    const factors = searchValues.map((_, cell) => patternFactor(cell));
    const planned = planLastSearch(ships, searchValues, factors);
    if (planned !== undefined) {
      const aboveAll = 2 * Math.max(...searchValues);
      return searchValues.with(planned, aboveAll);
    }
  }

  const missWorth = isChasing ? USEFUL_MISS / Math.max(...searchValues) : 0;
  return damaged.map((hitChance, cell) => {
    const searchValue = searchValues[cell] ?? 0;
    const missChance = 1 - hitChance;
    return hitChance + searchValue * (1 + missWorth * missChance);
  });
}
