/** Why a Nim move was bad: the sum that it leaves. */
import type { Coach, Explanation, Mistake } from "@games/core";
import { MOST_HEAPS_SHOWN } from "./analysis.js";
import type { NimGame } from "./game.js";
import { positionOf } from "./position.js";

function explain({
  game,
  played,
  better,
  missesWin,
  allowsWin,
}: Mistake<NimGame>): Explanation | undefined {
  if (missesWin || allowsWin) return undefined;
  const position = positionOf(game);
  const [best] = better.moves;
  const leftBy = (move: string): number[] =>
    position.after(move)?.heaps.filter((size) => size > 0) ?? [];
  if (position.misere && leftBy(best).every((size) => size === 1)) {
    return {
      reason: `You had ${best}, which leaves an odd number of single objects.`,
      line: better.moves,
    };
  }
  const left = leftBy(played.moves[0]);
  const sum = left.reduce((xor, size) => xor ^ size, 0);
  // In misere play an even number of single objects has the sum 0, and still loses.
  if (sum === 0) return undefined;
  const isShown = left.length > 1 && left.length <= MOST_HEAPS_SHOWN;
  const working = isShown ? `: ${left.join(" xor ")} = ${sum}` : "";
  return {
    reason: `It leaves a nim-sum of ${sum}${working}. ${best} leaves 0, which wins.`,
    line: played.moves,
  };
}

export const COACH: Coach<NimGame> = { explain };
