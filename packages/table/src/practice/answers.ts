/** The lines that a practice shows after an answer. `match` is the puzzle's position. */
import type { Match, RankedMove, ReviewedMove } from "@games/core";
import { fullMoveLabel } from "../presenting/scene.js";

function nameOf(match: Match, move: string): string {
  const { definition, game, mover } = match;
  return fullMoveLabel(match.view(mover), definition.notation.format(game, move));
}

export function tellBest(match: Match, { move }: Pick<RankedMove, "move">): string {
  return `The best move is ${nameOf(match, move)}.`;
}

export function praise(match: Match, move: string, { before }: ReviewedMove): string[] {
  const name = nameOf(match, move);
  if (move === before.move) return [`Right! ${name} is the best move.`, before.reason ?? ""];
  return [`Right! ${name} is as good as ${nameOf(match, before.move)}.`];
}

export function correct(match: Match, move: string, { before, reason }: ReviewedMove): string[] {
  const wrong = `Not ${nameOf(match, move)}. ${reason ?? ""}`.trim();
  return [wrong, `${tellBest(match, before)} This position will come back.`];
}
