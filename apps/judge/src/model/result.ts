export type Verdict =
  | "accepted"
  | "wrong-answer"
  | "runtime-error"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "compile-error"
  | "structure-error";

/** Something about the submission itself. No solution with an error is accepted. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly message: string;
}

export const error = (message: string): Finding => ({ severity: "error", message });
export const warning = (message: string): Finding => ({ severity: "warning", message });

export interface TestResult {
  readonly name: string;
  /** Skipped tests, which were not run or not waited for after others timed out, count as failed. */
  readonly verdict: Verdict | "skipped";
}

/** The first line on which two outputs differ. A side that has ended has null. */
export interface Difference {
  /** Counted from 1. */
  readonly line: number;
  readonly expected: string | null;
  readonly actual: string | null;
}

export interface Counterexample {
  /** The test that it was shrunk from. */
  readonly test: string;
  readonly verdict: Verdict;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
  /** Which limit was met, or how the solution ended. */
  readonly ending: string | null;
  readonly difference: Difference | null;
  /** The line of the input that prints the expected line, from 1. */
  readonly inputLine: number | null;
  readonly rule: string | null;
  readonly reasoning: readonly string[];
  /** No line of the input can be dropped. */
  readonly minimal: boolean;
}

/** What `check --json` prints. */
export interface CheckResult {
  readonly verdict: Verdict;
  /** The share of the scored tests passed, from 0 to 100, rounded down. */
  readonly score: number;
  readonly tests: readonly TestResult[];
  readonly counterexample: Counterexample | null;
  readonly findings: readonly Finding[];
  readonly brokenRules: readonly string[];
}

export interface Graded extends CheckResult {
  readonly student: string;
}

export function untested(verdict: Verdict, findings: readonly Finding[]): CheckResult {
  return { verdict, score: 0, tests: [], counterexample: null, findings, brokenRules: [] };
}
