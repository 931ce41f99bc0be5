import { reasonOf } from "@games/core/text";
import { ProblemError } from "../support/errors.js";

export type Verdict =
  | "accepted"
  | "wrong-answer"
  | "runtime-error"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "compile-error"
  | "structure-error"
  | "judge-error";

const LIMIT_VERDICTS: readonly Verdict[] = ["time-limit", "memory-limit", "output-limit"];

export const isLimit = (verdict: Verdict): boolean => LIMIT_VERDICTS.includes(verdict);

/** Something about the submission itself. An error costs points, and a warning does not. */
export interface Finding {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The class that it is about, if it is about one. */
  readonly class?: string | undefined;
  /**
   * The start of the message, which says what was asked for and not what this student did instead.
   * A class's report counts errors by it. It is absent where it would be the whole message.
   */
  readonly demand?: string;
  /** What a student is told instead, where the message holds a secret. Empty to tell nothing. */
  readonly forStudent?: string;
}

export const error = (message: string): Finding => ({ severity: "error", message });
export const unmet = (demand: string, details: string): Finding => ({
  ...error(demand + details),
  demand,
});
export const warning = (message: string): Finding => ({ severity: "warning", message });
export const isError = ({ severity }: Finding): boolean => severity === "error";

export interface Part {
  readonly name: string;
  readonly earned: number;
  readonly possible: number;
}

export interface Points extends Omit<Part, "name"> {
  readonly parts: readonly Part[];
}

/** Whether the tests go to the solution's own program, or straight to its controller. */
export type Through = "main" | "classes";

/** What was tested. */
export interface Ran {
  readonly language: string;
  /** A file of the submission, or the user's command. */
  readonly entry: string;
  readonly through: Through;
}

export interface TestResult {
  readonly name: string;
  /** Skipped tests, which come after too many have timed out, count as failed. */
  readonly verdict: Verdict | "skipped";
  /** Why a unit test failed. */
  readonly message?: string;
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
  /** It comes from a secret test, so it is in nothing that is meant for a student. */
  readonly secret?: true;
  /** For a student: made from a secret test, with other names and numbers. */
  readonly disguised?: true;
  /** For a student: the script and the output are left out, and `stderr` only names the crash. */
  readonly withheld?: true;
}

/** What `check --json` prints. */
export interface CheckResult {
  readonly verdict: Verdict;
  /** The points as a percentage, rounded down. Both are null after a `judge-error`. */
  readonly score: number | null;
  readonly points: Points | null;
  readonly ran: Ran | null;
  readonly tests: readonly TestResult[];
  readonly counterexample: Counterexample | null;
  readonly findings: readonly Finding[];
  readonly brokenRules: readonly string[];
}

/** A wrong output, in a form that can be compared with other students'. */
export interface WrongAnswer {
  readonly test: string;
  readonly digest: string;
  readonly difference: Difference;
}

/** A result with what only the reports for a class and for a student need. */
export interface Marked extends CheckResult {
  readonly wrongAnswers?: readonly WrongAnswer[];
  /** What a student is shown in the place of a secret counterexample. */
  readonly studentsExample?: Counterexample;
}

export const UNTESTED = { ran: null, tests: [], counterexample: null, brokenRules: [] } as const;

const PROBLEM_HAS_A_MISTAKE = "the problem itself has a mistake; tell your instructor";

export function noMark(cause: unknown): CheckResult {
  const finding = error(reasonOf(cause));
  // Such a message quotes the problem's own tests and solutions.
  const isSecret = cause instanceof ProblemError;
  return {
    verdict: "judge-error",
    score: null,
    points: null,
    ...UNTESTED,
    findings: [isSecret ? { ...finding, forStudent: PROBLEM_HAS_A_MISTAKE } : finding],
  };
}
