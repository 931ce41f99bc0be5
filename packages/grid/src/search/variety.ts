import type { AnalysedMove, Decision, Random } from "@games/core";

/**
 * The share of its budget that a level spends on an opening move, where every move needs a score.
 */
export const OPENING_EFFORT = 0.25;

/**
 * Any move within `margin` of the best, so that a level does not open each game in the same way.
 */
export function pickAmongBest(
  ranking: readonly AnalysedMove[],
  margin: number,
  random: Random,
): Decision {
  const least = (ranking[0]?.score ?? Infinity) - margin;
  const good = ranking.filter(({ score = -Infinity }, at) => at === 0 || score >= least);
  const { move, proven, estimate } = random.pick(good);
  return { move, proven, estimate };
}
