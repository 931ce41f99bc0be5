import { lazy } from "../lazy.js";
import { DRAW_CHARACTER, earlyPositions } from "./early-positions.js";
import { canonicalKey, type Position } from "./position.js";
import { SCORE_TABLE, SCORED_PLIES } from "./score-table.js";

const scores = lazy(readTable);

function readTable(): Map<bigint, number> {
  const characters = SCORE_TABLE.join("");
  return new Map(
    earlyPositions(SCORED_PLIES).map(({ key }, at) => [
      key,
      characters.charCodeAt(at) - DRAW_CHARACTER,
    ]),
  );
}

/** The exact score of an early position, and undefined for a later one. */
export function knownScore(position: Position): number | undefined {
  if (position.ply > SCORED_PLIES) return undefined;
  return scores().get(canonicalKey(position).key);
}
