/**
 * What the page knows of its games. A worker cannot read the page, so it is told with each task.
 */
import type { ViewCard, ViewGrid } from "@games/core";
import { catalogWith, type OwnGame } from "./games.js";

/** What the first page shows of a game that it has not loaded. */
export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly grid?: ViewGrid;
  readonly cards?: readonly ViewCard[];
}

/** The build supplies this. */
declare const GAME_CARDS_JSON: string;

/** `games web FILE` writes the game's card and script into the page. */
function readOwnGame(): (GameCard & OwnGame) | undefined {
  const written = document.querySelector("meta[name=own-game]")?.getAttribute("content");
  if (!written) return undefined;
  const game = JSON.parse(decodeURIComponent(written)) as GameCard & OwnGame;
  return { ...game, script: new URL(game.script, document.baseURI).href };
}

export const OWN_GAME = readOwnGame();
export const GAMES = catalogWith(OWN_GAME);

const BUILT_IN_CARDS = JSON.parse(GAME_CARDS_JSON) as readonly GameCard[];
export const GAME_CARDS = OWN_GAME ? [OWN_GAME, ...BUILT_IN_CARDS] : BUILT_IN_CARDS;

/** Whether the code of the user's own game threw this. */
export function isFromOwnGame(error: unknown): error is Error {
  if (!OWN_GAME || !(error instanceof Error)) return false;
  return error.stack?.includes(OWN_GAME.script) ?? false;
}
