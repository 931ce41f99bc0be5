/**
 * Playing weaker as people do: by looking less far, and by misjudging positions. A weak setting
 * misses a combination or trades badly, but never throws a piece away at random.
 */

import { SetUpError } from "@games/core";

/** How hard the engine tries. */
export interface Strength {
  readonly maxNodes: number;
  /** The most by which it misjudges a position, in hundredths of a pawn. */
  readonly misjudgement: number;
}

type Rung = readonly [elo: number, maxNodes: number, misjudgement: number];

/**
 * The settings for some ratings. They come from games against Stockfish at 1350, 1700, 2000 and
 * 2200, and are accurate to about 150 points.
 */
const RUNGS: readonly [Rung, ...Rung[]] = [
  [600, 1, 520],
  [1000, 100, 340],
  [1350, 600, 200],
  [1700, 2500, 100],
  [1900, 20_000, 35],
  [2200, 700_000, 0],
];

export const LOWEST_ELO = 600;
export const HIGHEST_ELO = 2200;

/**
 * The settings for a rating. Between two rungs, each rating point multiplies the nodes by the same
 * factor.
 */
export function strengthAt(elo: number): Strength {
  if (!(elo >= LOWEST_ELO && elo <= HIGHEST_ELO)) {
    throw new SetUpError(
      "bad-option",
      `a rating must be from ${LOWEST_ELO} to ${HIGHEST_ELO}, not ${elo}`,
    );
  }
  const below = RUNGS.findLast(([rung]) => rung <= elo) ?? RUNGS[0];
  const [lowElo, lowNodes, lowError] = below;
  const [highElo, highNodes, highError] = RUNGS.find(([rung]) => rung > elo) ?? below;
  const share = highElo === lowElo ? 0 : (elo - lowElo) / (highElo - lowElo);
  return {
    maxNodes: Math.round(lowNodes * (highNodes / lowNodes) ** share),
    misjudgement: Math.round(lowError + (highError - lowError) * share),
  };
}
