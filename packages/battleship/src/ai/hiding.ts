import type { Size } from "../geometry.js";
import { placementsOf, type Prior } from "../placing/placements.js";
import type { Rules } from "../rules.js";
import { spread } from "./cell-sums.js";

/** Higher hides better from a density shooter, and makes the edges more predictable. */
const SHYNESS = 5;

function crowdOn(size: Size, lengths: readonly number[]): number[] {
  const placements = lengths.flatMap((length) => placementsOf(size, length));
  return spread(
    size.width * size.height,
    placements,
    placements.map(() => 1),
  );
}

/** Prefers placements whose most exposed cell is one that few placements cross: those are searched last. */
export function hidingPrior(rules: Rules): Prior {
  const crowd = crowdOn(rules, [...new Set(rules.fleet.map(({ length }) => length))]);
  return ({ cells }) => Math.max(...cells.map((cell) => crowd[cell] ?? 1)) ** -SHYNESS;
}
