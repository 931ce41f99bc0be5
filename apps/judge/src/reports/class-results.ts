import type { Marked } from "../model/result.js";
import { resultForStudent } from "./for-student.js";
import type { Line } from "./lines.js";
import { describeResult, mainFault } from "./text.js";

/** What is for the student's own eyes. */
export interface Feedback {
  readonly lines: readonly Line[];
  readonly fault: string;
  /** A script fails, and it could not be shown without giving a secret test away. */
  readonly lacksExample: boolean;
}

/** One student's result, as the class's reports need it. The scripts, which may be long, are gone. */
export interface Graded extends Omit<Marked, "counterexample"> {
  readonly student: string;
  readonly fault: string;
  /** The test that the report's script came from. */
  readonly shownTest: string | undefined;
  readonly report: readonly Line[];
  readonly feedback: Feedback;
  /** Equal for identical submissions. */
  readonly fingerprint: string | undefined;
}

/** All that is known when the reports are written, perhaps after an interruption. */
export interface ClassResults {
  readonly title: string;
  readonly graded: readonly Graded[];
  /** The class's size, graded or not. */
  readonly total: number;
  readonly notes: readonly string[];
}

export function toGraded(
  student: string,
  result: Marked,
  { fingerprint, showsTests }: { fingerprint?: string | undefined; showsTests: boolean },
): Graded {
  const { counterexample, ...rest } = result;
  const shown = showsTests ? result : resultForStudent(result);
  // A slice of a string keeps the whole string in memory, so the copies let long outputs be freed.
  const report = structuredClone(describeResult(result));
  const feedback = {
    lines: structuredClone(describeResult(shown)),
    fault: mainFault(shown),
    lacksExample: shown.counterexample?.withheld === true,
  };
  return {
    ...rest,
    student,
    fault: mainFault(result),
    shownTest: counterexample?.test,
    report,
    feedback,
    fingerprint,
  };
}
