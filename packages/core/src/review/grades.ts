/**
 * Grades a move by how much it lowered its player's chance of winning, and works out a player's
 * accuracy. The loss is in percentage points: going from 60% to 45% loses 15 points.
 */
import type { Seat } from "../game.js";
import type { ReviewedMove } from "./verdict.js";

/** How bad a move is. */
export type Grade = "inaccuracy" | "mistake" | "blunder";

/** How many percentage points of winning chance a move must lose for each grade, as on lichess. */
export const POINTS_LOST: Readonly<Record<Grade, number>> = {
  inaccuracy: 5,
  mistake: 10,
  blunder: 15,
};

/**
 * The lowest accuracy of a move in the harmonic mean. One move near 0 would pull that mean to 0.
 */
const LEAST_ACCURACY = 10;

/** The grade of a move that lost this many percentage points. Undefined for a good move. */
export function gradeOf(lost: number): Grade | undefined {
  if (lost >= POINTS_LOST.blunder) return "blunder";
  if (lost >= POINTS_LOST.mistake) return "mistake";
  return lost >= POINTS_LOST.inaccuracy ? "inaccuracy" : undefined;
}

/** Whether a move is a mistake or a blunder. An inaccuracy is too small to count. */
export function isSerious({ grade }: { readonly grade?: Grade | undefined }): boolean {
  return grade === "mistake" || grade === "blunder";
}

/**
 * lichess's curve: 100 for a move that loses nothing, and about 50 for one that loses 15 points.
 */
const accuracyOfMove = (lost: number): number => 103.1668 * Math.exp(-0.04354 * lost) - 3.1668;

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/**
 * A player's accuracy, from 0 to 100. It is halfway between the plain mean and the harmonic mean of
 * their moves' accuracies, so a few blunders lower it more than in a plain mean. With no judged
 * move it is 100.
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
