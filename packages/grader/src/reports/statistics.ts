/** The arithmetic of a class's page. */

const FULL_SCORE = 100;
const BIN_WIDTH = 10;

/** Undefined if there are no scores. */
export function meanOf(scores: readonly number[]): number | undefined {
  if (scores.length === 0) return undefined;
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
}

export function medianOf(scores: readonly number[]): number | undefined {
  const sorted = scores.toSorted((a, b) => a - b);
  // One score where their number is odd, and two where it is even.
  const from = Math.floor((sorted.length - 1) / 2);
  const to = Math.floor(sorted.length / 2);
  return meanOf(sorted.slice(from, to + 1));
}

export interface Bin {
  readonly lowest: number;
  readonly highest: number;
  readonly count: number;
}

/** Counts the scores in bins of ten: 0 to 9, 10 to 19 and so on. A score of 100 has its own bin. */
export function histogramOf(scores: readonly number[]): Bin[] {
  return Array.from({ length: FULL_SCORE / BIN_WIDTH + 1 }, (_, bin) => {
    const lowest = bin * BIN_WIDTH;
    const highest = Math.min(FULL_SCORE, lowest + BIN_WIDTH - 1);
    const count = scores.filter((score) => score >= lowest && score < highest + 1).length;
    return { lowest, highest, count };
  });
}
