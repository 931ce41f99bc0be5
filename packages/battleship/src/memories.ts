/** The fleets of finished games, from which `best` learns its opponent's habits. */
import type { Json } from "@games/core";
import * as v from "valibot";
import type { PastShip } from "./ai/habits.js";
import type { Rules } from "./rules.js";

const MEMORY = v.object({
  width: v.number(),
  height: v.number(),
  ships: v.array(
    v.object({ x: v.number(), y: v.number(), length: v.number(), horizontal: v.boolean() }),
  ),
});

/** Leaves out memories of other board sizes, and any that are malformed. */
export function fleetsOn({ width, height }: Rules, memories: readonly Json[]): PastShip[][] {
  return memories
    .filter((memory) => v.is(MEMORY, memory))
    .filter((memory) => memory.width === width && memory.height === height)
    .map(({ ships }) => ships);
}
