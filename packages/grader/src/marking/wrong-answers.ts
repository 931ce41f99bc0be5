/** A solution's wrong answers, in a form that can be compared with other students'. */
import type { Difference, WrongAnswer } from "../model/result.js";
import { wordingOf } from "../rules/wordings.js";
import { getOrCreate } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import { linesOf } from "../support/lines.js";
import type { RuleMarks } from "./by-rule/rule-marks.js";
import type { TestRun } from "./test-run.js";

const LINE_KEPT = 200;

const shorten = (line: string | null): string | null => line?.slice(0, LINE_KEPT) ?? null;

const shortened = ({ line, expected, actual }: Difference): Difference => ({
  line,
  expected: shorten(expected),
  actual: shorten(actual),
});

export function wrongAnswersByTest(failures: readonly TestRun[]): WrongAnswer[] {
  return failures.flatMap(({ test, run, verdict, difference }) => {
    // Students who all print nothing must not count as agreeing on an answer.
    if (verdict !== "wrong-answer" || !difference || run.stdout.trim() === "") return [];
    const digest = digestOf(
      test.name,
      linesOf(run.stdout.trimEnd()).map((line) => line.trimEnd()),
    );
    return { test: test.name, digest, difference: shortened(difference) };
  });
}

/**
 * The wrong answers of a solution that is marked by rule. Two students have the same wrong answer
 * if they use the same other wording for a rule, in any test. Any other wrong line is the same only
 * if it is on the same line of the same test.
 */
export function wrongAnswersByRule({ faults }: RuleMarks): WrongAnswer[] {
  const answers = new Map<string, WrongAnswer>();
  const places = new Set<string>();
  for (const { test, rule, difference, isSlip } of faults) {
    const place = `${test.name} ${rule.name}`;
    if (!difference?.actual || places.has(place)) continue;
    places.add(place);
    const { line, expected, actual } = difference;
    const wording = isSlip && expected !== null ? wordingOf(rule, expected, actual) : undefined;
    const digest = digestOf(rule.name, wording ?? [test.name, line, actual.trimEnd()]);
    getOrCreate(answers, digest, () => ({
      test: test.name,
      digest,
      difference: shortened(difference),
      rule: rule.name,
      ...(wording !== undefined && wording.length <= LINE_KEPT && { wording }),
    }));
  }
  return [...answers.values()];
}
