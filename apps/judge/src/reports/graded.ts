import type { Marked } from "../model/result.js";
import type { Line } from "./lines.js";
import { describeResult, mainFault } from "./text.js";

/** One student's result, as the class's reports need it. The scripts, which may be long, are gone. */
export interface Graded extends Omit<Marked, "counterexample"> {
  readonly student: string;
  readonly fault: string;
  /** The test that the report's script came from. */
  readonly shownTest: string | undefined;
  readonly report: readonly Line[];
  /** The report for the student's own eyes. */
  readonly feedback: readonly Line[];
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

export function toGraded(student: string, result: Marked, fingerprint: string | undefined): Graded {
  const { counterexample, ...rest } = result;
  // A slice of a string keeps the whole string in memory, so the copy lets long outputs be freed.
  const report = structuredClone(describeResult(result));
  const feedback = counterexample?.secret ? describeResult(result, "student") : report;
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
