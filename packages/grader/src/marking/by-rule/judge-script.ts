/**
 * Judges one run, answer by answer. It stops after a mistake that may have left the solution's
 * state wrong, because the later answers could then be wrong for the same reason.
 */
import { itemAt, range } from "@games/core";
import type { Checker, Difference } from "../../model/result.js";
import { END, type Answer, type Rule, type Scheme } from "../../model/rule.js";
import { Outcomes } from "../../rules/outcomes.js";
import { linesOf, scriptOf } from "../../support/lines.js";
import type { TestRun } from "../test-run.js";

export interface Fault {
  readonly rule: Rule;
  /**
   * The first wrong line, numbered by the expected output. Undefined if the output is right but the
   * program ended badly, such as with a crash.
   */
  readonly difference: Difference | undefined;
  /**
   * The answer is the right message with a small mistake, so the later answers can still be judged.
   */
  readonly isSlip: boolean;
  /** A value that had to be worked out is wrong, so the solution's state may be wrong too. */
  readonly hasOtherData?: boolean;
}

export interface Judged {
  readonly right: readonly Answer[];
  readonly faults: readonly Fault[];
  /** The run failed, and its output does not show where. */
  readonly isUnplaced: boolean;
}

/**
 * The rule for extra output before the first answer or after the last, and for a bad ending. It is
 * added to a solution's rules only if that solution breaks it.
 */
export const FRAME_RULE: Rule = {
  name: "The start and the end",
  command: END,
  messages: [],
  points: 1,
  says: "Nothing is printed before the first answer or after the last, and the program ends without an error",
};

/**
 * When a solution prints too many lines for an answer, the next answer is searched for up to twice
 * the expected length plus this many lines.
 */
const SPARE_LINES = 5;
/**
 * An extra line that is added to both sides before they are compared, so that the checker cannot
 * trim an empty line from the end of an answer. It is a number, because every checker accepts
 * numbers.
 */
const LAST_LINE = "0";

class Walk {
  readonly #checker: Checker;
  readonly #outcomes: Outcomes;
  readonly #script: readonly string[];
  readonly #given: readonly string[];
  readonly #expectedCount: number;
  readonly #wordedRightly = new Set<Rule>();
  /** How many of the solution's lines have been judged. */
  #at = 0;

  constructor({ test, run }: TestRun, scheme: Scheme, checker: Checker) {
    this.#checker = test.checker ?? checker;
    this.#outcomes = new Outcomes(scheme.rules, test.input);
    this.#script = linesOf(test.input);
    this.#given = linesOf(run.stdout.trimEnd());
    this.#expectedCount = linesOf(test.expected.trimEnd()).length;
  }

  get nextLine(): string | undefined {
    return this.#given[this.#at];
  }

  #starts(answer: Answer, at: number): boolean {
    const line = this.#given[at];
    return line !== undefined && this.#outcomes.haveOneShape(itemAt(answer.lines, 0), line);
  }

  /** How many more lines the solution has left than are expected from this answer on. */
  #surplusAt({ from }: Answer): number {
    return this.#given.length - this.#at - (this.#expectedCount - from);
  }

  /** Passes over lines that are printed before the first answer, and gives the first of them. */
  skipGreeting(first: Answer): string | undefined {
    const line = this.nextLine;
    if (line === undefined || this.#outcomes.startsAnAnswer(line)) return undefined;
    const most = Math.min(SPARE_LINES, this.#surplusAt(first));
    const count = range(Math.max(0, most + 1)).find((at) => this.#starts(first, at)) ?? 0;
    this.#at = count;
    return count > 0 ? line : undefined;
  }

  /**
   * Guesses how many lines the solution printed for this answer. It is the expected number, unless
   * the next answer is found to start earlier or later.
   */
  #lengthOf(answer: Answer, next: Answer | undefined): number {
    const { length } = answer.lines;
    const mayFollow = (count: number): boolean => {
      const line = this.#given[this.#at + count];
      return line !== undefined && this.#outcomes.mayFollow(answer.rule, line);
    };
    const surplus = this.#surplusAt(answer);
    if (!next) {
      let count = length;
      while (mayFollow(count)) count++;
      return count;
    }
    if (surplus === 0 || this.#starts(next, this.#at + length)) return length;
    const after = this.#given[this.#at + length] ?? "";
    if (surplus > 0 && !mayFollow(length) && this.#outcomes.startsAnAnswer(after)) return length;
    const counts =
      surplus > 0
        ? range(length + SPARE_LINES).map((more) => length + 1 + more)
        : range(length - 1).map((fewer) => length - 1 - fewer);
    return counts.find((count) => this.#starts(next, this.#at + count)) ?? length;
  }

  /**
   * Whether a wrong line is only a slip. A line in other words counts as a slip too, unless the
   * program has already printed this rule's message correctly. Then other words mean that it did
   * something else.
   */
  #isSlip(rule: Rule, expected: string, actual: string): boolean {
    if (this.#outcomes.isSlip(rule, expected, actual)) return true;
    return !this.#wordedRightly.has(rule) && this.#outcomes.isInOtherWords(expected, actual);
  }

  /** Undefined if the answer is right. */
  judge(answer: Answer, next: Answer | undefined): Fault | undefined {
    const { rule, lines, from, inputLine } = answer;
    const given = this.#given.slice(this.#at, this.#at + this.#lengthOf(answer, next));
    this.#at += given.length;
    const found = this.#checker(scriptOf([...lines, LAST_LINE]), scriptOf([...given, LAST_LINE]));
    if (!found) {
      this.#wordedRightly.add(rule);
      return undefined;
    }
    const at = found.line - 1;
    const difference = {
      line: from + found.line,
      expected: lines[at] ?? next?.lines[0] ?? null,
      actual: given[at] ?? this.nextLine ?? null,
    };
    const [first] = given;
    const isSlip = first !== undefined && this.#isSlip(rule, itemAt(lines, 0), first);
    const data = this.#outcomes.dataIn(lines);
    const own = new Set(this.#outcomes.dataIn([this.#script[inputLine - 1] ?? ""]));
    const isWorkedOut = data.some((each) => !own.has(each));
    const hasOtherData = isWorkedOut && data.join() !== this.#outcomes.dataIn(given).join();
    return { rule, difference, isSlip, hasOtherData };
  }
}

export function judgeScript(tested: TestRun, scheme: Scheme, checker: Checker): Judged {
  const { test, run, verdict } = tested;
  const answers = scheme.answersTo(test);
  if (verdict === "accepted") return { right: answers, faults: [], isUnplaced: false };
  // Output may be kept in a buffer, and be lost when the program is stopped or crashes.
  if (verdict !== "wrong-answer" && run.stdout.trim() === "" && answers.length > 0) {
    return { right: [], faults: [], isUnplaced: true };
  }
  const walk = new Walk(tested, scheme, checker);
  const right: Answer[] = [];
  const faults: Fault[] = [];
  const judged = { right, faults, isUnplaced: false };
  const greeting = answers[0] && walk.skipGreeting(answers[0]);
  if (greeting !== undefined) {
    const difference = { line: 1, expected: answers[0]?.lines[0] ?? null, actual: greeting };
    faults.push({ rule: FRAME_RULE, difference, isSlip: true });
  }
  let isStateInDoubt = false;
  for (const [at, answer] of answers.entries()) {
    const fault = walk.judge(answer, answers[at + 1]);
    if (!fault) {
      right.push(answer);
      continue;
    }
    // After a wrong value, the next wrong answer may well come from the same fault.
    if (isStateInDoubt) return judged;
    // If the program did not even print the expected prompt, the mistake was in the previous
    // answer. For example, it ended the game too early.
    const hasAsked =
      fault.isSlip ||
      (fault.difference?.actual?.startsWith(answer.prompt?.trimEnd() ?? "") ?? true);
    faults.push(hasAsked ? fault : { ...fault, rule: answers[at - 1]?.rule ?? fault.rule });
    if (!fault.isSlip) return judged;
    isStateInDoubt = fault.hasOtherData === true;
  }
  const actual = walk.nextLine;
  const endsBadly = actual !== undefined || verdict !== "wrong-answer" || faults.length === 0;
  if (endsBadly && !isStateInDoubt) {
    const line = linesOf(test.expected.trimEnd()).length + 1;
    const difference = actual === undefined ? tested.difference : { line, expected: null, actual };
    faults.push({ rule: FRAME_RULE, difference, isSlip: true });
  }
  return judged;
}
