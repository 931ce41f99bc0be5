import type { ViewCard, ViewGrid } from "@games/core";

/** What the first page knows of a game that it has not loaded. The build supplies these. */
export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly grid: ViewGrid;
  readonly cards?: readonly ViewCard[];
}

declare const GAME_CARDS_JSON: string;

export const GAME_CARDS = JSON.parse(GAME_CARDS_JSON) as readonly GameCard[];
