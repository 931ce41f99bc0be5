/** The nine cards on the table. */
import { SetUpError, type Random } from "@games/core";

/** A card on the table. */
export interface DealtCard {
  /** What it adds to each blow of its holder, from 1 to 999. */
  readonly damage: number;
  /** What it adds to its holder's health, from 0 to 999. */
  readonly health: number;
}

const CARDS_IN_DEAL = 9;
const MOST_POINTS = 999;

/** The move that picks each card: its number, from 1. */
export const CARD_MOVES = Array.from({ length: CARDS_IN_DEAL }, (_, index) => `${index + 1}`);

/** A drawn card's points are multiples of this. The four numbers below count such steps. */
const STEP = 5;
const DAMAGE_LEVELS = 24;
const HEALTH_AT_LEAST_DAMAGE = 13;
const HEALTH_LOST_PER_LEVEL = 0.65;
const LUCK_LEVELS = 7;

/**
 * A random card between the exam's Magic and Trap cards. More damage means less health, plus some
 * luck.
 */
function drawCard(random: Random): DealtCard {
  const level = random.int(DAMAGE_LEVELS);
  const luck = random.int(LUCK_LEVELS);
  const healthSteps = HEALTH_AT_LEAST_DAMAGE - Math.round(HEALTH_LOST_PER_LEVEL * level) + luck;
  return { damage: STEP * (level + 1), health: STEP * Math.max(1, healthSteps) };
}

export function deal(random: Random): DealtCard[] {
  return CARD_MOVES.map(() => drawCard(random));
}

function isValidCard({ damage, health }: DealtCard): boolean {
  const isWithin = (points: number, least: number): boolean =>
    Number.isInteger(points) && points >= least && points <= MOST_POINTS;
  return isWithin(damage, 1) && isWithin(health, 0);
}

export function checkDeal(cards: readonly DealtCard[]): void {
  if (cards.length !== CARDS_IN_DEAL || !cards.every(isValidCard)) {
    throw new SetUpError(
      "bad-option",
      `a deal is nine cards, each with 1 to ${MOST_POINTS} damage and 0 to ${MOST_POINTS} health`,
    );
  }
}
