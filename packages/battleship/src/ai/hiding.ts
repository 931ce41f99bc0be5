import { berthsOf, type Size } from "../geometry.js";
import type { Taste } from "../placing/dock.js";
import type { Rules } from "../rules.js";
import { spread } from "./belief.js";

/** Higher hides better from a density shooter, and makes the edges more predictable. */
const SHYNESS = 5;

function crowdOn(size: Size, lengths: readonly number[]): number[] {
  const berths = lengths.flatMap((length) => berthsOf(size, length));
  return spread(
    size.width * size.height,
    berths,
    berths.map(() => 1),
  );
}

/** Prefers berths whose most exposed cell is one that few berths cross: those are searched last. */
export function hidingTaste(rules: Rules): Taste {
  const crowd = crowdOn(rules, [...new Set(rules.fleet.map(({ length }) => length))]);
  return ({ cells }) => Math.max(...cells.map((cell) => crowd[cell] ?? 1)) ** -SHYNESS;
}
