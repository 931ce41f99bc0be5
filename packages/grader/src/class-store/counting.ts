/**
 * Which mark counts: the best attempt's, less its penalty, unless the instructor has changed it.
 */
import { UNTESTED, type Result } from "../model/result.js";
import { bestBy } from "../support/collections.js";
import { counted } from "../support/lines.js";
import { roundedDown } from "../support/rounding.js";
import type { Attempt, ChangedMark, ClassSettings, Member } from "./format.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const FULL = 100;

/** How late an attempt is. */
export interface Lateness {
  /**
   * How many days late it is, rounded up: one minute late is 1 day. It is 0 if the attempt came in
   * time.
   */
  readonly days: number;
  /** The percentage of its mark that this costs. */
  readonly penalty: number;
}

export function latenessOf(attempt: Attempt, member: Member, settings: ClassSettings): Lateness {
  const dues = [settings.due, member.due].flatMap((due) => (due ? Date.parse(due) : []));
  // Use the later of the class's due time and the student's own, so an extension never gives less
  // time.
  const due = settings.due === undefined || attempt.isImported ? Infinity : Math.max(...dues);
  const days = Math.max(0, Math.ceil((Date.parse(attempt.at) - due) / DAY_MS));
  return { days, penalty: Math.min(FULL, days * settings.latePenalty) };
}

export const afterPenalty = (percent: number, { penalty }: Lateness): number =>
  (percent * (FULL - penalty)) / FULL;

/**
 * The attempt with the best score after its penalty. In a tie, one that came in time wins, and then
 * the latest. An attempt without a mark is chosen only if none has a mark.
 */
export function bestOf<Each extends { percent: number | null; lateness: Lateness }>(
  attempts: readonly Each[],
): Each | undefined {
  return bestBy(
    attempts,
    ({ percent, lateness }) => (percent === null ? -1 : afterPenalty(percent, lateness)),
    ({ lateness }) => lateness.days === 0,
  ).at(-1);
}

export function withLateness<Marked extends Result>(result: Marked, lateness: Lateness): Marked {
  const { points, score } = result;
  if (lateness.days === 0) return result;
  const late = `It came ${counted(lateness.days, "day")} late`;
  if (!points || lateness.penalty === 0) return { ...result, remarks: [`${late}.`] };
  const earned = afterPenalty(points.earned, lateness);
  return {
    ...result,
    score: roundedDown((FULL * earned) / points.possible),
    points: { ...points, earned: roundedDown(earned, 2) },
    remarks: [`${late}, which costs ${lateness.penalty}% of its score of ${score}.`],
  };
}

/** `result` is absent where the student has sent nothing. */
export function withChangedMark(result: Result | undefined, changed: ChangedMark): Result {
  const { score, comment } = changed;
  const judged = result?.points ? result : undefined;
  const from = judged ? ` from ${judged.score}` : "";
  const remark = `The instructor changed the score${from} to ${score}${comment === "" ? "." : `: ${comment}`}`;
  return {
    ...(judged ?? {
      ...UNTESTED,
      verdict: score === FULL ? "accepted" : "wrong-answer",
      findings: [],
    }),
    score,
    points: { earned: score, possible: FULL, parts: [] },
    remarks: [remark],
  };
}
