/**
 * Learns where an opponent likes to put ships. Each theory sorts placements into categories, such
 * as "on an edge", and assumes that the opponent prefers some of them.
 *
 * A theory gains weight if it predicted the past ships better than "no habits" did. So an opponent
 * who places at random changes almost nothing.
 */
import { LARGEST_SIDE, type Placement, type Size } from "../geometry.js";
import {
  findPlacement,
  placementsOf,
  type IndexedPlacement,
  type Prior,
} from "../placing/placements.js";
import { THEORIES, type Theory } from "./habit-theories.js";

/** A ship from an earlier game. A `Ship` object can be used as one. */
export interface PastShip extends Placement {
  /** In cells. A ship that does not fit on the present board is ignored. */
  readonly length: number;
}

/** The odds of each theory against no habits, before any ship is seen. */
const STARTING_ODDS = 0.02;
/** Every theory starts as if it had seen this many ships, spread evenly over the placements. */
const IMAGINED_SHIPS = 4;
/** Only this many of the latest ships are used. Habits change, and older games only take time. */
const REMEMBERED_SHIPS = 150;

/** What one theory expects, from the ships that it has seen. */
class Forecast {
  /** The logarithm of the theory's odds against no habits. */
  logOdds = Math.log(STARTING_ODDS);
  /** The ships seen in each category. A ship counts for more, the rarer its category is. */
  readonly #seen = new Map<number, number>();
  readonly #sharesByLength = new Map<number, Map<number, number>>();

  constructor(
    private readonly theory: Theory,
    private readonly size: Size,
  ) {}

  /** For ships of this length: how many times likelier a placement is than with no habits. */
  priorFor(length: number): Prior {
    const weightOf = (category: number): number => IMAGINED_SHIPS + (this.#seen.get(category) ?? 0);
    let meanWeight = 0;
    for (const [category, share] of this.#sharesOf(length)) {
      meanWeight += share * weightOf(category);
    }
    return (placement) => weightOf(this.theory(placement, this.size)) / meanWeight;
  }

  /**
   * First scores the theory by how well it predicted this ship, and then lets it learn from the
   * ship.
   */
  learn(placement: IndexedPlacement): void {
    const { length } = placement.cells;
    const prior = this.priorFor(length);
    this.logOdds += Math.log(prior(placement));

    const category = this.theory(placement, this.size);
    const share = this.#sharesOf(length).get(category) ?? 1;
    const seenBefore = this.#seen.get(category) ?? 0;
    this.#seen.set(category, seenBefore + 1 / share);
  }

  /** Each category's share of the placements of this length. */
  #sharesOf(length: number): Map<number, number> {
    const known = this.#sharesByLength.get(length);
    if (known) return known;
    const shares = new Map<number, number>();
    const placements = placementsOf(this.size, length);
    for (const placement of placements) {
      const category = this.theory(placement, this.size);
      shares.set(category, (shares.get(category) ?? 0) + 1 / placements.length);
    }
    this.#sharesByLength.set(length, shares);
    return shares;
  }
}

/** The latest ships, without any that cannot have lain on this board. */
function recentPlacements(size: Size, fleets: readonly Iterable<PastShip>[]): IndexedPlacement[] {
  const ships = fleets.flatMap((fleet) => [...fleet]).slice(-REMEMBERED_SHIPS);
  return ships
    .filter(({ length }) => length > 0 && length <= LARGEST_SIDE)
    .map((ship) => findPlacement(size, ship, ship.length))
    .filter((placement) => placement !== undefined);
}

/** A weight for each placement of this length: the forecasts, mixed by their odds. */
function mixForecasts(forecasts: readonly Forecast[], size: Size, length: number): number[] {
  // All odds are divided by the highest, which could be too large for a number.
  const topLogOdds = Math.max(0, ...forecasts.map(({ logOdds }) => logOdds));
  const oddsOfNoHabits = Math.exp(-topLogOdds);
  const parts = forecasts.map((forecast) => ({
    odds: Math.exp(forecast.logOdds - topLogOdds),
    prior: forecast.priorFor(length),
  }));
  return placementsOf(size, length).map((placement) => {
    let weight = oddsOfNoHabits;
    for (const { odds, prior } of parts) weight += odds * prior(placement);
    return weight;
  });
}

/**
 * How likely the opponent is to choose each placement. `fleets` are their earlier fleets on a board
 * of this size, oldest first. Undefined if there is nothing to learn from.
 */
export function learnHabits(size: Size, fleets: readonly Iterable<PastShip>[]): Prior | undefined {
  const seen = recentPlacements(size, fleets);
  if (seen.length === 0) return undefined;
  const forecasts = THEORIES.map((theory) => new Forecast(theory, size));
  for (const forecast of forecasts) {
    for (const placement of seen) forecast.learn(placement);
  }

  const weightsByLength = new Map<number, number[]>();
  return ({ cells, index }) => {
    let weights = weightsByLength.get(cells.length);
    if (!weights) {
      weights = mixForecasts(forecasts, size, cells.length);
      weightsByLength.set(cells.length, weights);
    }
    return weights[index] ?? 1;
  };
}
