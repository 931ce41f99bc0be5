import type { Seat } from "@games/core";
import type { DealtCard } from "./deal.js";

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

export function handOf(draft: Draft, seat: Seat): Hand {
  const [type, ...numbers] = draft.picksOf(seat);
  return { type, cards: numbers.flatMap((number) => draft.cards[Number(number) - 1] ?? []) };
}
