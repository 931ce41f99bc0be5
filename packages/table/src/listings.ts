import type { Match, Viewer } from "@games/core";
import { describeEntry } from "./players.js";

const MOVES_LISTED = 200;

export function describeRules({ definition, game }: Match): string[] {
  return [definition.rules, `To move, ${definition.notation.help(game)}.`];
}

export function listLegalMoves({ definition, game }: Match): string {
  const moves = game.legalMoves();
  const shown = moves.slice(0, MOVES_LISTED).map((move) => definition.notation.format(game, move));
  return `Legal moves: ${shown.join(" ") || "none"}${moves.length > shown.length ? ` and ${moves.length - shown.length} more` : ""}`;
}

export function listHistory(match: Match, viewer: Viewer): string[] {
  const lines = match.log(viewer).map((entry, at) => `${at + 1}. ${describeEntry(match, entry)}`);
  return lines.length > 0 ? lines : ["No moves yet."];
}

/** Why a finished game ended, as a sentence. */
export function describeEnding(match: Match): string {
  const { status } = match.view();
  return `${status.charAt(0).toUpperCase()}${status.slice(1)}.`;
}
