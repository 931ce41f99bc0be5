import type { ShotReport } from "./board.js";
import type { Placement, Point } from "./geometry.js";
import type { Rules } from "./rules.js";

/** All that one player knows. Nothing in it depends on where the enemy's unhit ships lie. */
export interface Observation {
  /** The rules in force, which both players know. */
  readonly rules: Rules;
  /** The player's own ships so far, in the fleet's order. */
  readonly placed: readonly Placement[];
  /** The player's own shots, with their answers. */
  readonly reports: readonly ShotReport[];
  /** Shots of this volley, not yet answered. */
  readonly aimed: readonly Point[];
}
