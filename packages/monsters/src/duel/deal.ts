import type { Random } from "@games/core";

/** A card on the table. */
export interface DealtCard {
  readonly damage: number;
  readonly health: number;
}

export const DEALT = 9;
export const CARD_MOVES = Array.from({ length: DEALT }, (_, card) => `${card + 1}`);

/** From the exam's Magic card to its Trap: the more damage, the less health, give or take. */
export function deal(random: Random): DealtCard[] {
  return CARD_MOVES.map(() => {
    const punch = random.int(24);
    return {
      damage: 5 + 5 * punch,
      health: 5 * Math.max(1, 13 - Math.round(0.65 * punch) + random.int(7)),
    };
  });
}
