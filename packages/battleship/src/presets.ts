/** The rule sets that a player can choose by name. */
import type { Random } from "@games/core";
import { Descriptions } from "./descriptions.js";
import { CLASSIC_RULES, RUSSIAN_RULES, SALVO_RULES, type Rules } from "./rules.js";

/** The course's own game: 15 × 15, and five ships drawn from {@link Descriptions}. */
export function courseRules(random: Random): Rules {
  return { ...CLASSIC_RULES, width: 15, height: 15, fleet: new Descriptions(random).drawTypes(5) };
}

export const PRESETS = new Map<string, (random: Random) => Rules>([
  ["classic", () => CLASSIC_RULES],
  ["course", courseRules],
  ["russian", () => RUSSIAN_RULES],
  ["salvo", () => SALVO_RULES],
]);
