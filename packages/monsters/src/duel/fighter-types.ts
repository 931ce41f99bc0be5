/** The two types that a player of the duel can be, as moves and as the views show them. */
import { Advanced, Beginner, BEGINNER_BONUS } from "../players.js";

/**
 * A type's move is the exam's name for it. On screen, "beginner" would look like a level of
 * difficulty, so each type is shown with another name. `health` includes the bonus.
 */
export const FIGHTER_TYPES = [
  {
    move: "beginner",
    name: "Berserker",
    health: Beginner.defaultHealthPoints + BEGINNER_BONUS.health,
    cardBonus: BEGINNER_BONUS.cardDamage,
  },
  { move: "advanced", name: "Armoured", health: Advanced.defaultHealthPoints, cardBonus: 0 },
] as const;
