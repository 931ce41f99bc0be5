/**
 * Scores each shot for the `best` level. The cell that is most likely to hit is not always the best
 * shot. A game lasts until the hardest ship is found, and searching in a pattern wastes fewer shots
 * than always taking the likeliest cell.
 *
 * The constants were tuned by self-play on the classic rules; docs/battleship.md has the method.
 */
import { itemAt } from "@games/core";
import type { Belief, UnhitShips } from "./belief.js";
import { addScaled, zeros } from "./cell-sums.js";
import { planLastSearch } from "./last-ship.js";
import { patternBonus } from "./parity.js";

/**
 * A ship that is hard to find matters more. Its weight is the shots that it needs, to this power.
 */
const DIFFICULTY_POWER = 0.6;
/** The AI is "chasing" a damaged ship once some unshot cell is this likely to hold one. */
const CHASE_CHANCE = 0.1;
/** In a chase, how much a miss counts for, since it still helps the search for the other ships. */
const USEFUL_MISS = 0.13;
const PATTERN_SCALE_IN_CHASE = 1.25;
/** An expected number of ships below this rounds to one. */
const FEWER_THAN_TWO = 1.5;

function difficultyOf({ placements, length }: UnhitShips): number {
  const shotsToSearch = placements.length / length;
  return shotsToSearch ** DIFFICULTY_POWER;
}

/**
 * Each cell's chance of holding an unhit ship, weighted so that a ship that is easy to find counts
 * for less.
 */
function weighByDifficulty(cellCount: number, unhit: readonly UnhitShips[]): number[] {
  const hardest = Math.max(...unhit.map(difficultyOf));
  const chances = zeros(cellCount);
  for (const ships of unhit) {
    addScaled(chances, ships.density, (ships.expected * difficultyOf(ships)) / hardest);
  }
  return chances;
}

/** A score for each cell. The caller must skip the cells that have been shot. */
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

  const missValue = isChasing ? USEFUL_MISS / Math.max(...searchValues) : 0;
  return damaged.map((hitChance, cell) => {
    const searchValue = searchValues[cell] ?? 0;
    const missChance = 1 - hitChance;
    return hitChance + searchValue * (1 + missValue * missChance);
  });
}
