/** The rule sets that a player can choose by name. */
import type { Random } from "@games/core";
import { Descriptions } from "./descriptions.js";
import { CLASSIC_RULES, COURSE_SIDE, RUSSIAN_RULES, SALVO_RULES, type Rules } from "./rules.js";

const COURSE_SHIPS = 5;

/** The course's own game: 15 × 15, and five ships drawn from {@link Descriptions}. */
export function courseRules(random: Random): Rules {
  const fleet = new Descriptions(random).drawTypes(COURSE_SHIPS);
  return { ...CLASSIC_RULES, width: COURSE_SIDE, height: COURSE_SIDE, fleet };
}

export const PRESETS = new Map<string, (random: Random) => Rules>([
  ["classic", () => CLASSIC_RULES],
  ["course", courseRules],
  ["russian", () => RUSSIAN_RULES],
  ["salvo", () => SALVO_RULES],
]);
