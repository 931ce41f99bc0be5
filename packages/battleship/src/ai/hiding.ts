/** Where `best` puts its own ships. */
import { placementsOf, type Prior } from "../placing/placements.js";
import type { Rules } from "../rules.js";
import { sumByCell } from "./cell-sums.js";

/**
 * A higher power hides better from a player who shoots at the likeliest cells. But it puts more
 * ships on the edges, which is easier to predict.
 */
const EXPOSURE_POWER = 5;

/** How many placements cover each cell. A player who counts placements shoots the highest first. */
function exposureByCell(rules: Rules): number[] {
  const lengths = new Set(rules.fleet.map(({ length }) => length));
  const placements = [...lengths].flatMap((length) => placementsOf(rules, length));
  const oneEach = placements.map(() => 1);
  return sumByCell(rules.width * rules.height, placements, oneEach);
}

/** Prefers placements that have no highly exposed cell, since such ships are found last. */
export function hidingPrior(rules: Rules): Prior {
  const exposure = exposureByCell(rules);
  return ({ cells }) => {
    const mostExposed = Math.max(...cells.map((cell) => exposure[cell] ?? 0));
    return mostExposed ** -EXPOSURE_POWER;
  };
}
