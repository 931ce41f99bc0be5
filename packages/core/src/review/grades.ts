/** From the chance of winning that a move lost to its grade, and to a player's accuracy. */
import type { Seat } from "../game.js";
import type { ReviewedMove } from "./verdict.js";

/** How bad a move is. */
export type Grade = "inaccuracy" | "mistake" | "blunder";

/** The points of 100 that a move must lose for each grade. They are lichess's. */
export const POINTS_LOST: Readonly<Record<Grade, number>> = {
  inaccuracy: 5,
  mistake: 10,
  blunder: 15,
};

/** A move counts as no less accurate than this, or one blunder would be all of a harmonic mean. */
const LEAST_ACCURACY = 10;

/** The grade of a move that lost so many points of 100. Undefined for a sound one. */
export function gradeOf(lost: number): Grade | undefined {
  if (lost >= POINTS_LOST.blunder) return "blunder";
  if (lost >= POINTS_LOST.mistake) return "mistake";
  return lost >= POINTS_LOST.inaccuracy ? "inaccuracy" : undefined;
}

/** Whether a move is a mistake or a blunder. An inaccuracy is too small to count. */
export function isSerious({ grade }: { readonly grade?: Grade | undefined }): boolean {
  return grade === "mistake" || grade === "blunder";
}

/** lichess's curve: 100 for a move that loses nothing, and about 50 for one that loses 15 points. */
const accuracyOfMove = (lost: number): number => 103.1668 * Math.exp(-0.04354 * lost) - 3.1668;

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/**
 * A player's accuracy, from 0 to 100. It is halfway between the plain and the harmonic mean of their
 * moves' accuracies, so that a few blunders weigh more than their number. With no judged move it is 100.
 */
export function accuracyOf(verdicts: readonly ReviewedMove[], seat: Seat): number {
  const accuracies = verdicts.flatMap(({ before, lost }) =>
    before.seat === seat && lost !== undefined ? Math.max(0, accuracyOfMove(lost)) : [],
  );
  if (accuracies.length === 0) return 100;
  const plain = meanOf(accuracies);
  const harmonic = 1 / meanOf(accuracies.map((accuracy) => 1 / Math.max(LEAST_ACCURACY, accuracy)));
  return Math.round((plain + Math.min(plain, harmonic)) / 2);
}
