/** What a review says of one move. */
import type { Grade, LogEntry, ReviewedMove, View } from "@games/core";
import { percent } from "@games/core/text";
import { subjectOf, type Named } from "../playing/names.js";
import { moveLabel } from "../presenting/scene.js";

const SIGNS: Readonly<Record<Grade, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const GRADES: Readonly<Record<Grade, string>> = {
  inaccuracy: "An inaccuracy",
  mistake: "A mistake",
  blunder: "A blunder",
};

/** Matches the "You" of a reason such as "You had Qh5", which already names the better move. */
const WHAT_YOU_HAD = /^You(?= had )/;

/** The sign that chess books use: `?!`, `?` or `??`, and "" for a good move. */
export const signOf = (verdict: ReviewedMove | undefined): string =>
  verdict?.grade ? SIGNS[verdict.grade] : "";

/**
 * A reason says "You had ..." to the mover. If somebody else reads it, the mover's name is used.
 */
export function reasonFor(named: Named, { reason = "", before }: ReviewedMove): string {
  return reason.replace(WHAT_YOU_HAD, () => subjectOf(named, before.seat));
}

/** "A blunder. It loses the queen to Nxe5. Bc4 was better." */
export function tellMistake(named: Named, view: View, verdict: ReviewedMove): string {
  const { grade = "inaccuracy", before, line, reason = "" } = verdict;
  const best = moveLabel(view, before.text);
  const isInReason = reason.includes(best.length > 1 ? best : `where ${best} `);
  const isNamed = isInReason || WHAT_YOU_HAD.test(reason) || line?.[0] === before.move;
  // The last sentence may end in a number. "starting with 4. 5 was better" would read like 4.5.
  const subject = /^\d/.test(best) ? `The move ${best}` : best;
  const better = isNamed ? "" : ` ${subject} was better.`;
  return `${GRADES[grade]}. ${reasonFor(named, verdict)}${better}`;
}

export function remarkOn(
  named: Named,
  view: View,
  entry: LogEntry,
  verdict: ReviewedMove | undefined,
): string {
  if (!verdict) return "Not judged yet.";
  const { before, grade, judged } = verdict;
  if (grade) return tellMistake(named, view, verdict);
  const best = moveLabel(view, before.text);
  const wasBest = before.text === entry.text;
  if (before.chance !== undefined && before.playedChance !== undefined) {
    const chance = `Its chance was ${percent(before.playedChance)}`;
    if (wasBest) return `${chance}, the best there was.`;
    return `${chance}; ${best} had ${percent(before.chance)}.`;
  }
  if (!judged) return "It could not be judged.";
  if (wasBest) return "The best move.";
  return verdict.proven ? "It throws nothing away." : `A sound move. The computer likes ${best}.`;
}

/**
 * The values for a review's graph, one after each move, from -1 (player 2) to 1 (player 1). They
 * show who leads, or in a game of chance, who has chosen better moves so far.
 */
export function graphValuesOf(verdicts: readonly ReviewedMove[]): (number | undefined)[] {
  // Each shot is rated as its chance divided by the best chance that there was. A player who has
  // not shot yet has a mean of 1.
  const tallies = { 1: { sum: 0, count: 0 }, 2: { sum: 0, count: 0 } };
  const meanOf = ({ sum, count }: { sum: number; count: number }): number =>
    count === 0 ? 1 : sum / count;
  return verdicts.map(({ before, advantage }) => {
    const { chance, playedChance, seat } = before;
    if (!chance || playedChance === undefined) return advantage;
    tallies[seat].sum += Math.min(1, playedChance / chance);
    tallies[seat].count++;
    return meanOf(tallies[1]) - meanOf(tallies[2]);
  });
}
