/**
 * Learning where an opponent likes to put ships. Each theory sorts the placements into classes, and says
 * that the opponent favours some. The theories are weighed by how well they foretold each past ship,
 * against the theory that there are no habits at all, so a random opponent teaches next to nothing.
 */
import type { Placement, Size } from "../geometry.js";
import {
  placementsOf,
  findPlacement,
  type IndexedPlacement,
  type Prior,
} from "../placing/placements.js";

/** A ship of an earlier game. A `Ship` is one. */
export interface PastShip extends Placement {
  readonly length: number;
}

type Theory = (placement: IndexedPlacement, size: Size) => number;

const thirdOf = (start: number, extent: number, side: number): number =>
  Math.floor((3 * (start + extent / 2)) / side);
const extentsOf = ({ cells, horizontal }: IndexedPlacement): [number, number] =>
  horizontal ? [cells.length, 1] : [1, cells.length];

/** How far the ship's long side is from the edge beside it, and whether an end touches an edge. */
const byEdge: Theory = (placement, { width, height }) => {
  const [across, down] = extentsOf(placement);
  const gaps = [
    Math.min(placement.x, width - placement.x - across),
    Math.min(placement.y, height - placement.y - down),
  ] as const;
  const [end, side] = placement.horizontal ? gaps : [gaps[1], gaps[0]];
  return (
    2 * Math.min(placement.cells.length === 1 ? Math.min(end, side) : side, 2) + Number(end === 0)
  );
};
const byDirection: Theory = ({ horizontal }) => Number(horizontal);
const byRegion: Theory = (placement, { width, height }) => {
  const [across, down] = extentsOf(placement);
  return 3 * thirdOf(placement.x, across, width) + thirdOf(placement.y, down, height);
};
const byExactPlace: Theory = ({ index, cells }) => 32 * index + cells.length;
const both =
  (first: Theory, second: Theory): Theory =>
  (placement, size) =>
    16 * first(placement, size) + second(placement, size);

const THEORIES = [
  byEdge,
  byDirection,
  byRegion,
  both(byEdge, byDirection),
  both(byEdge, byRegion),
  byExactPlace,
];
/** The starting odds of each theory against no habits. */
const SUSPICION = 0.02;
/** How many ships' worth of evenness every theory starts with. */
const EVENNESS = 4;

/** One theory's running forecast. */
class Forecast {
  logOdds = Math.log(SUSPICION);
  /** By class: the ships seen, each counted as the inverse of its class's share of the placements. */
  readonly #seen = new Map<number, number>();
  readonly #shares = new Map<number, Map<number, number>>();

  constructor(
    private readonly theory: Theory,
    private readonly size: Size,
  ) {}

  /** By length: how many times likelier than on an even spread a placement is. */
  liftFor(length: number): Prior {
    const lift = (kind: number): number => EVENNESS + (this.#seen.get(kind) ?? 0);
    let mean = 0;
    for (const [kind, share] of this.#sharesOf(length)) mean += share * lift(kind);
    return (placement) => lift(this.theory(placement, this.size)) / mean;
  }

  learn(placement: IndexedPlacement): void {
    const { length } = placement.cells;
    const kind = this.theory(placement, this.size);
    this.logOdds += Math.log(this.liftFor(length)(placement));
    this.#seen.set(kind, (this.#seen.get(kind) ?? 0) + 1 / (this.#sharesOf(length).get(kind) ?? 1));
  }

  #sharesOf(length: number): Map<number, number> {
    let shares = this.#shares.get(length);
    if (shares) return shares;
    this.#shares.set(length, (shares = new Map<number, number>()));
    const placements = placementsOf(this.size, length);
    for (const placement of placements) {
      const kind = this.theory(placement, this.size);
      shares.set(kind, (shares.get(kind) ?? 0) + 1 / placements.length);
    }
    return shares;
  }
}

/** Habits change, and older games only cost time. */
const REMEMBERED_SHIPS = 150;

/** The opponent's prior, from their earlier fleets on a board of this size, oldest first. */
export function learnHabits(size: Size, fleets: readonly Iterable<PastShip>[]): Prior | undefined {
  const ships = fleets.flatMap((fleet) => [...fleet]).slice(-REMEMBERED_SHIPS);
  const seen = ships.flatMap((ship) =>
    ship.length > 0 && ship.length <= 26 ? (findPlacement(size, ship, ship.length) ?? []) : [],
  );
  if (seen.length === 0) return undefined;
  const forecasts = THEORIES.map((theory) => new Forecast(theory, size));
  for (const forecast of forecasts) for (const placement of seen) forecast.learn(placement);

  const top = Math.max(0, ...forecasts.map(({ logOdds }) => logOdds));
  const priors = new Map<number, number[]>();
  const priorFor = (length: number): number[] => {
    const lifts = forecasts.map((forecast) => ({
      odds: Math.exp(forecast.logOdds - top),
      lift: forecast.liftFor(length),
    }));
    const prior = placementsOf(size, length).map((placement) =>
      lifts.reduce((sum, { odds, lift }) => sum + odds * lift(placement), Math.exp(-top)),
    );
    priors.set(length, prior);
    return prior;
  };
  return ({ cells, index }) => (priors.get(cells.length) ?? priorFor(cells.length))[index] ?? 1;
}
