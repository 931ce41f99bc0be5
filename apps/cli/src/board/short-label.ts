import type { Seat } from "@games/core";
import { labelOf, type Named } from "@games/table";

/** A player's label for a narrow place, with "P1" for "Player 1". */
export function shortLabelOf(named: Named, seat: Seat): string {
  return labelOf(named, seat).replace("Player ", "P");
}
