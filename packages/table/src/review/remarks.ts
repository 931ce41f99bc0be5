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

/** How a reason begins that names the better move. */
const WHAT_YOU_HAD = /^You(?= had )/;

/** As in a book: `?!`, `?` or `??`, and "" for a sound move. */
export const signOf = (verdict: ReviewedMove | undefined): string =>
  verdict?.grade ? SIGNS[verdict.grade] : "";

/** A reason speaks to the mover, who may not be the one who reads it. */
export function reasonFor(named: Named, { reason = "", before }: ReviewedMove): string {
  return reason.replace(WHAT_YOU_HAD, () => subjectOf(named, before.seat));
}

/** "A blunder. It loses the queen to Nxe5. Bc4 was better." */
export function tellMistake(named: Named, view: View, verdict: ReviewedMove): string {
  const { grade = "inaccuracy", before, line, reason = "" } = verdict;
  const best = moveLabel(view, before.text);
  const isInReason = reason.includes(best.length > 1 ? best : `where ${best} `);
  const isNamed = isInReason || WHAT_YOU_HAD.test(reason) || line?.[0] === before.move;
  // After "starting with 4.", a bare number would read as a fraction.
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

/** After each move, from -1 to 1: who leads, or in a game of chance who has chosen better so far. */
export function graphValuesOf(verdicts: readonly ReviewedMove[]): (number | undefined)[] {
  // A choice is measured as its share of the best chance there was. Before a player has shot, that share is 1.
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
