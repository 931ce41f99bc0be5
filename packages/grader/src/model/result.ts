/** What marking gives. It is plain data, and every report is made from it. */
import { reasonOf } from "@games/core/text";
import { ProblemError } from "../support/errors.js";

/**
 * How a test or a whole submission did. `judge-error` is not the student's fault, and has no score.
 */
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

/** Something about the submission itself. */
export interface Finding {
  /** An error costs points, and a warning does not. */
  readonly severity: "error" | "warning";
  /** What is wrong, and how to fix it. */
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
  /**
   * @internal The message to use when the problem is not for SoftUni's judge. If it is empty, the
   * finding is left out.
   */
  readonly elsewhere?: string;
  /**
   * @internal The sentence of the statement that the message quotes, so that no other finding
   * repeats it.
   */
  readonly quotedRule?: string | undefined;
}

export const error = (message: string): Finding => ({ severity: "error", message });
export const unmet = (demand: string, details: string): Finding => ({
  ...error(demand + details),
  demand,
});
export const warning = (message: string): Finding => ({ severity: "warning", message });
/** A warning about what SoftUni's judge would do. Other problems get `elsewhere`, or nothing. */
export const uploadWarning = (message: string, elsewhere = ""): Finding => ({
  ...warning(message),
  elsewhere,
});
export const isError = ({ severity }: Finding): boolean => severity === "error";

/** One part of the points. */
export interface Part {
  /** `structure`, `logic` or `unit`; or `tests` where the tests are your own. */
  readonly name: string;
  /** Rounded down to hundredths. */
  readonly earned: number;
  /** What right work earns. */
  readonly possible: number;
}

/** The sums of the parts. */
export interface Points extends Omit<Part, "name"> {
  /** The parts that apply to this solution. */
  readonly parts: readonly Part[];
}

/** Whether the tests go to the solution's own program, or straight to its controller. */
export type Through = "main" | "classes";

/** What was tested. */
export interface Ran {
  /** Its name, such as `Java`. */
  readonly language: string;
  /** A file of the submission, or the user's command. */
  readonly entry: string;
  /** How the tests reached it. */
  readonly through: Through;
}

/** How one script or one unit test did. */
export interface TestResult {
  /** The test's own name. */
  readonly name: string;
  /** How it went. */
  readonly verdict: Verdict;
  /** Why a unit test failed. */
  readonly message?: string;
  /** The test is secret. */
  readonly secret?: true;
}

/** The first line on which two outputs differ. */
export interface Difference {
  /** Counted from 1. */
  readonly line: number;
  /** Null where the expected output has ended. */
  readonly expected: string | null;
  /** Null where the solution's output has ended. */
  readonly actual: string | null;
}

/** Gives the first difference between two outputs, or undefined if they match. */
export type Checker = (expected: string, actual: string) => Difference | undefined;

/** What an output validator wrote of an output. */
export interface ValidatorMessages {
  /** Its `teammessage.txt`. */
  readonly forStudent: string;
  /** Its `judgemessage.txt`. It is in nothing that is meant for a student. */
  readonly forInstructor: string;
}

/** A script on which the solution fails, made as short as it could be. */
export interface Counterexample {
  /** The test that it was shrunk from. */
  readonly test: string;
  /** How the solution fails on it. */
  readonly verdict: Verdict;
  /** The script. */
  readonly input: string;
  /** What a right solution prints. */
  readonly expected: string;
  /** What this solution printed. */
  readonly actual: string;
  /** Its error output. */
  readonly stderr: string;
  /** Which limit was met, or how the solution ended. */
  readonly ending: string | null;
  /**
   * The first wrong line. Null if the solution printed nothing wrong before it ended or was
   * stopped.
   */
  readonly difference: Difference | null;
  /** The line of the input that prints the expected line, from 1. */
  readonly inputLine: number | null;
  /** The rule that was broken. */
  readonly rule: string | null;
  /** How the expected line comes about. */
  readonly reasoning: readonly string[];
  /**
   * The problem's output validator refused the output. `expected` is then one right output of many.
   */
  readonly validator?: ValidatorMessages;
  /** No line of the input can be dropped. */
  readonly minimal: boolean;
  /** The input is one call of a function, and `expected` and `actual` are values. */
  readonly call?: true;
  /** It comes from a secret test, so it is in nothing that is meant for a student. */
  readonly secret?: true;
  /**
   * This example is for a student. It was made from a secret test by changing the names and
   * numbers.
   */
  readonly disguised?: true;
  /**
   * This example is for a student, and its test is secret. So the script and the output are left
   * out, and `stderr` only says which crash happened.
   */
  readonly withheld?: true;
}

/** A wrong output, in a form that can be compared with other students'. */
export interface WrongAnswer {
  /** The test's name. */
  readonly test: string;
  /** Equal for two students who print the same. */
  readonly digest: string;
  /** Where it first goes wrong. */
  readonly difference: Difference;
  /** The name of the rule that it breaks, where the problem is marked by rule. */
  readonly rule?: string;
  /**
   * Set if the output has the right data in other words. Adding this text to the rule's `accept`
   * list in `grading.yaml` would make the output count as right.
   */
  readonly wording?: string;
}

/** How a solution did under one rule. */
export interface RuleResult extends Part {
  /** The command and its answer, as in `CreateRider: Rider <rider> is created.` */
  readonly name: string;
  /** The solution broke this rule, but the rule is worth 0 points, so `earned` cannot show that. */
  readonly broken?: true;
  /** The name of the broken rule that kept this one from being judged. */
  readonly blockedBy?: string;
  /**
   * A script on which the solution breaks this rule. It is absent for the rule that should be fixed
   * first, because that script is in the result's own `counterexample`.
   */
  readonly counterexample?: Counterexample;
  /** What a student is shown in the place of a secret counterexample. */
  readonly studentsExample?: Counterexample;
}

/** The mark of one submission, as `check --json` prints it. It hides nothing: see `forStudent`. */
export interface Result {
  /** The overall verdict. If tests failed, it is the verdict of the first one that failed. */
  readonly verdict: Verdict;
  /** The points as a percentage, rounded down. Null after a `judge-error`. */
  readonly score: number | null;
  /** Null after a `judge-error`. */
  readonly points: Points | null;
  /** Null if nothing was run. */
  readonly ran: Ran | null;
  /** The scripts, and then the unit tests. */
  readonly tests: readonly TestResult[];
  /** Each rule's own points, which together make up `logic`. Empty where marking is by test. */
  readonly rules: readonly RuleResult[];
  /** Null unless a script failed. */
  readonly counterexample: Counterexample | null;
  /** Errors and warnings about the submission itself. */
  readonly findings: readonly Finding[];
  /** The broken rules, in words. Wrong lines of the same kind give only one entry. */
  readonly brokenRules: readonly string[];
  /** What a student is shown in the place of a secret counterexample. */
  readonly studentsExample?: Counterexample;
  /**
   * The solution's wrong outputs. They are compared across a class, to find tests on which many
   * students give the same answer and the reference gives another.
   */
  readonly wrongAnswers?: readonly WrongAnswer[];
  /**
   * Notes from a class on the server, such as that the work came late or that the instructor
   * changed the score.
   */
  readonly remarks?: readonly string[];
  /** What was sent could not be opened. The one finding says why. */
  readonly unopened?: true;
}

export const UNTESTED = {
  ran: null,
  tests: [],
  rules: [],
  counterexample: null,
  brokenRules: [],
} as const;

const PROBLEM_HAS_A_MISTAKE = "the problem itself has a mistake; tell your instructor";

export function noMark(cause: unknown): Result {
  const finding = error(reasonOf(cause));
  // A `ProblemError` may quote the problem's tests and solutions, so students get a general
  // message.
  const isSecret = cause instanceof ProblemError;
  return {
    verdict: "judge-error",
    score: null,
    points: null,
    ...UNTESTED,
    findings: [isSecret ? { ...finding, forStudent: PROBLEM_HAS_A_MISTAKE } : finding],
  };
}
