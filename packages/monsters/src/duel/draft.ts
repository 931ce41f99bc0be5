import { itemAt, type Seat } from "@games/core";
import { CARD_MOVES, type DealtCard } from "./deal.js";

/** What one player has picked so far. */
export interface Hand {
  /** As it is typed: `beginner` or `advanced`. */
  readonly type: string | undefined;
  readonly cards: readonly DealtCard[];
}

/** The deal and each player's picks: a type, and then cards by their numbers. */
export interface Draft {
  readonly cards: readonly DealtCard[];
  picksOf(seat: Seat): string[];
  gameOver(): boolean;
}

export const SEATS = [1, 2] as const;

export function handOf(draft: Draft, seat: Seat): Hand {
  const [type, ...cardMoves] = draft.picksOf(seat);
  return { type, cards: cardMoves.map((move) => itemAt(draft.cards, CARD_MOVES.indexOf(move))) };
}

/** The points printed on a hand's cards, without any bonus. */
export function printedTotal({ cards }: Hand, points: keyof DealtCard): number {
  return cards.reduce((sum, card) => sum + card[points], 0);
}

/** The players who made this move. Both may pick one type, but only one a card. */
export function holdersOf(draft: Draft, move: string): Seat[] {
  return SEATS.filter((seat) => draft.picksOf(seat).includes(move));
}
