import type { ParsedMove } from "@games/core";
import type { Observation } from "./observation.js";

/** A player of either kind: a `Human` or an `AI`. */
export interface Captain {
  /** The moves to make now, or the reason why there are none. */
  decide(seen: Observation): ParsedMove;
}
