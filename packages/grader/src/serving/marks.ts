/** The marks of a served class on one problem, as they count. */
import {
  afterPenalty,
  bestOf,
  latenessOf,
  withChangedMark,
  withLateness,
  type Lateness,
} from "../class-store/counting.js";
import type { Attempt, ChangedMark, Member, ProblemSettings } from "../class-store/format.js";
import type { ClassStore } from "../class-store/store.js";
import { listed } from "../class/remarks.js";
import { studentOf } from "../class/served-students.js";
import type { Result } from "../model/result.js";
import { roundedDown } from "../support/rounding.js";
import type { ClassResults, StudentResult } from "../reports/class-results.js";
import { labelsOf, type Student } from "../roster/students.js";

/** An attempt as a list of them shows it. */
export interface ScoredAttempt {
  /** The upload. */
  readonly attempt: Attempt;
  /** Whether it was late. */
  readonly lateness: Lateness;
  /** Out of 100, less any penalty. Null without a mark. */
  readonly score: number | null;
}

/** Where one student stands on one problem. */
export interface Standing {
  /** The student's attempts, the oldest first. */
  readonly attempts: readonly ScoredAttempt[];
  /** The best of those that have been marked. */
  readonly best: ScoredAttempt | undefined;
  /** A mark that the instructor gave. It counts instead of the best attempt. */
  readonly changed: ChangedMark | undefined;
}

export function standingOf(
  store: ClassStore,
  problem: ProblemSettings,
  member: Member,
  when: "now" | "before the regrade" = "now",
): Standing {
  const attempts = store.attemptsOf(problem.id, member.id).map((attempt) => {
    const { mark } = attempt;
    const isRegraded = mark?.edition === problem.edition && mark.before !== undefined;
    const percent = (when !== "now" && isRegraded ? mark.before : mark?.percent) ?? null;
    const lateness = latenessOf(attempt, member, store.settings);
    const score = percent === null ? null : roundedDown(afterPenalty(percent, lateness));
    return { attempt, lateness, percent, score };
  });
  const best = bestOf(attempts.filter(({ attempt }) => attempt.mark));
  return { attempts, best, changed: problem.changedMarks[member.id] };
}

export async function resultOf(
  store: ClassStore,
  { attempt, lateness }: ScoredAttempt,
): Promise<Result | undefined> {
  const result = await store.resultOf(attempt);
  return result && withLateness(result, lateness);
}

export interface ClassMarks {
  readonly results: ClassResults;
  readonly graded: ReadonlyMap<Student, StudentResult>;
}

/**
 * The marks that count, for the whole class. A result's `id` is the member's id in this class. The
 * `Student` keys of `graded` have the id that the course site's gradebook uses.
 */
export async function classMarks(store: ClassStore, problem: ProblemSettings): Promise<ClassMarks> {
  const members = new Map(
    store.settings.members.map((member) => [studentOf(store, member), member]),
  );
  const labels = labelsOf([...members.keys()], ({ name }) => name);
  const rows = await Promise.all(
    [...labels].map(async ([student, label]) => {
      const member = members.get(student) as Member;
      const { attempts, best, changed } = standingOf(store, problem, member);
      const judged = best && (await resultOf(store, best));
      const result = changed ? withChangedMark(judged, changed) : judged;
      const hasUnmarked = attempts.some(({ attempt }) => attempt.mark?.percent === null);
      const isInDoubt = hasUnmarked && !changed && result?.score !== 100;
      return {
        student,
        label,
        isInDoubt,
        result: result && { ...result, student: label, id: member.id },
      };
    }),
  );
  const graded = new Map(
    rows.flatMap(({ student, result }) => (result ? [[student, result] as const] : [])),
  );
  const notes = listed({
    "An attempt got no mark, through no fault that the tests showed, so look at the work of":
      rows.flatMap(({ label, isInDoubt }) => (isInDoubt ? label : [])),
  });
  const students = [...graded.values()];
  return { graded, results: { problem: problem.id, total: students.length, students, notes } };
}
