/** Why a pick was bad, by the cards' names. */
import type { Coach } from "@games/core";
import { cardName, whyFirst } from "./card-view.js";
import { CARD_MOVES } from "./deal.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import { sideOf } from "./fighters.js";
import type { MonstersGame } from "./game.js";

function nameOf(game: MonstersGame, move: string): string {
  const type = FIGHTER_TYPES.find((each) => each.move === move);
  return type?.name ?? cardName(game, CARD_MOVES.indexOf(move));
}

export const COACH: Coach<MonstersGame> = {
  explain({ game, played, better }) {
    if (better.proven?.outcome !== "win") return undefined;
    const mover = game.currentPlayer();
    const hadWin = `You had the ${nameOf(game, better.moves[0])}, which wins.`;
    for (const move of played.moves) game.executeMove(move);
    const fight = game.fight();
    if (!fight || sideOf(fight, mover) === fight.attacker) {
      return { reason: hadWin, line: better.moves };
    }
    return {
      reason: `${hadWin} This pick lets the other side strike first: ${whyFirst(game, fight)}.`,
      line: played.moves,
    };
  },
};
