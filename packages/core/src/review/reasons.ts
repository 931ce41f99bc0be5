/** Why a move was bad, in words that hold for any game. */
import { gameAfter } from "../analysis.js";
import type { AnyDefinition } from "../definition.js";
import type { PlayableGame } from "../game.js";
import type { Explanation, Line, Mistake } from "./coach.js";
import { describeProspects } from "./prospects.js";

/**
 * The most moves to show of a line that is not proven. The later ones are little more than guesses.
 */
const MOST_GUESSED_PLIES = 6;

const shown = ({ moves, proven }: Line): readonly string[] =>
  proven ? moves : moves.slice(0, MOST_GUESSED_PLIES);

function generalReason(definition: AnyDefinition, mistake: Mistake<PlayableGame>): Explanation {
  const { game, played, better, missesWin, allowsWin } = mistake;
  const [move, reply] = played.moves;
  const next = gameAfter(game, move);
  const best = definition.notation.format(game, better.moves[0]);
  const answer = reply === undefined ? undefined : definition.notation.format(next, reply);
  const onPlayed = (reason: string): Explanation => ({ reason, line: shown(played) });
  const onBetter = (reason: string): Explanation => ({ reason, line: shown(better) });

  if (missesWin) return onBetter(`You had ${best}, which wins at once.`);
  if (next.gameOver() && allowsWin) return onPlayed("It loses at once.");
  if (allowsWin) return onPlayed(`It allows ${answer ?? ""}, which wins at once.`);
  const isTheirTurn = answer !== undefined && next.currentPlayer() !== game.currentPlayer();
  if (played.proven?.outcome === "loss" && isTheirTurn) {
    return onPlayed(`It lets the other side force a win, starting with ${answer}.`);
  }
  if (better.proven?.outcome === "win") {
    return onBetter(`You had a forced win, starting with ${best}.`);
  }
  const [kept, left] = [better, played].map((line) => describeProspects(definition, line));
  return onPlayed(`It gives ${left ?? "less"}, where ${best} gives ${kept ?? "more"}.`);
}

/** The game's own reason where it has one, and otherwise a general one. */
export function explain(definition: AnyDefinition, mistake: Mistake<PlayableGame>): Explanation {
  const own = definition.coach?.explain?.({ ...mistake, game: mistake.game.clone() });
  return own ?? generalReason(definition, mistake);
}
