/** Which rules a solution has earned, from its runs on all the tests. */
import { itemAt } from "@games/core";
import type { Test } from "../../model/problem.js";
import type { Checker, RuleResult } from "../../model/result.js";
import type { Answer, Rule, Scheme } from "../../model/rule.js";
import { rulesIn, testedRules } from "../../rules/scheme.js";
import { binarySearch } from "../../support/collections.js";
import { linesOf, scriptOf } from "../../support/lines.js";
import type { GradingContext } from "../grading-context.js";
import { runFresh, type TestContext, type TestRun } from "../test-run.js";
import { FRAME_RULE, judgeScript, type Fault } from "./judge-script.js";
import { withoutKnockOns } from "./knock-on.js";

export interface RuleMark {
  readonly rule: Rule;
  readonly isEarned: boolean;
  /** The first run that breaks the rule, changed to show only that fault. */
  readonly failure?: TestRun | undefined;
  /** The broken rule that kept every one of its answers from being judged. */
  readonly blockedBy?: Rule | undefined;
}

export interface RuleMarks {
  /** In the scheme's order. */
  readonly marks: readonly RuleMark[];
  readonly faults: readonly (Fault & { readonly test: Test })[];
}

/**
 * Gives a function that changes a run so that it shows only the fault under `rule`. A run with only
 * other faults becomes accepted. Shrinking uses this to keep following the fault that `earlier`
 * has.
 */
export function narrowedTo(
  rule: Rule,
  earlier: TestRun,
  scheme: Scheme,
  checker: Checker,
): (run: TestRun) => TestRun {
  const wasUnplaced = judgeScript(earlier, scheme, checker).isUnplaced;
  return (run) => {
    if (wasUnplaced && run.verdict === earlier.verdict) return run;
    const { faults, isUnplaced } = judgeScript(run, scheme, checker);
    // A crash on the first command also leaves no output, so that counts for the first answer's
    // rule.
    if (isUnplaced && scheme.answersTo(run.test)[0]?.rule === rule) return run;
    const fault = faults.find((each) => each.rule === rule);
    if (!fault) return { ...run, verdict: "accepted", ending: null, difference: undefined };
    const { difference } = fault;
    // A crash further on is another rule's fault.
    const isOwnEnding = !difference?.actual || run.verdict === "output-limit";
    return isOwnEnding
      ? { ...run, difference }
      : { ...run, difference, verdict: "wrong-answer", ending: null };
  };
}

/**
 * Finds the answer at which the solution crashes or is stopped, by a binary search that runs only
 * the first lines of the script.
 */
async function findStop(
  { guide }: GradingContext,
  testing: TestContext,
  { test, verdict }: TestRun,
  answers: readonly Answer[],
): Promise<Answer> {
  const lines = linesOf(test.input);
  const at = await binarySearch(async (tried) => {
    const start = lines.slice(0, itemAt(answers, tried).inputLine);
    const input = scriptOf(guide.shrinking?.makeValid(start) ?? start);
    return (await runFresh(testing, { ...test, input })).verdict === verdict;
  }, answers.length - 1);
  return itemAt(answers, at);
}

/** `testing` is absent where the solution could not be run at all. */
export async function markByRule(
  context: GradingContext,
  scheme: Scheme,
  testing: TestContext | undefined,
  runs: readonly TestRun[],
): Promise<RuleMarks> {
  const { checker, tests } = context;
  const judged = runs.map((run) => ({ run, ...judgeScript(run, scheme, checker) }));
  const all = withoutKnockOns(judged, scheme);
  const seenRight = new Set(all.flatMap(({ right }) => right.map(({ rule }) => rule)));
  const failures = new Map<Rule, TestRun>();
  /** For each run that was not judged to its end, the rule at which it stopped. */
  const stops = new Map<TestRun, Rule>();
  /** The rules at which the solution crashes, or is stopped. */
  const stopping = new Set<Rule>();
  for (const { run, faults, cause } of all) {
    if (cause) stops.set(run, cause);
    for (const { rule, isSlip } of faults) {
      if (!failures.has(rule)) failures.set(rule, narrowedTo(rule, run, scheme, checker)(run));
      if (!isSlip && run.verdict !== "wrong-answer") stopping.add(rule);
      if (!isSlip || !stops.has(run)) stops.set(run, rule);
    }
  }

  const unplaced = all.filter(({ isUnplaced }) => isUnplaced).map(({ run }) => run);
  for (const run of unplaced.sort((a, b) => a.test.input.length - b.test.input.length)) {
    const answers = scheme.answersTo(run.test);
    const isSuspect = ({ rule }: Answer): boolean =>
      stopping.has(rule) || (!seenRight.has(rule) && !failures.has(rule));
    const suspect = answers.find(isSuspect);
    const answer = suspect ?? (testing && (await findStop(context, testing, run, answers)));
    if (!answer) continue;
    stopping.add(answer.rule);
    stops.set(run, answer.rule);
    if (!failures.has(answer.rule)) failures.set(answer.rule, run);
  }

  // Students can see the samples, and could simply print their answers. So a sample can break a
  // rule, but it can earn a rule only if no other test has that rule.
  const scored = new Set(
    testedRules(
      scheme,
      tests.filter(({ sample }) => !sample),
    ),
  );
  const earning = all.flatMap(({ run, right }) =>
    right.filter(({ rule }) => !run.test.sample || !scored.has(rule)),
  );
  const judgedRight = new Set(earning.map(({ rule }) => rule));
  const blockerOf = (rule: Rule): Rule | undefined =>
    [...stops].find(([{ test }]) => rulesIn(scheme, test).includes(rule))?.[1];
  const rules = [...testedRules(scheme, tests), ...(failures.has(FRAME_RULE) ? [FRAME_RULE] : [])];
  return {
    marks: rules.map((rule) => {
      const failure = failures.get(rule);
      const isEarned = !failure && judgedRight.has(rule);
      return {
        rule,
        isEarned,
        failure,
        blockedBy: failure || isEarned ? undefined : blockerOf(rule),
      };
    }),
    faults: all.flatMap(({ run, faults }) => faults.map((fault) => ({ ...fault, test: run.test }))),
  };
}

/**
 * The broken rules, in the order in which to fix them. First comes the rule that blocks the most
 * other rules. Ties go to the rule with more points, and then to the one with the earlier test.
 */
export function inOrderOfFixing(marks: readonly RuleMark[], tests: readonly Test[]): RuleMark[] {
  const blocked = ({ rule }: RuleMark): number =>
    marks.filter(({ blockedBy }) => blockedBy === rule).length;
  const place = ({ failure }: RuleMark): number =>
    tests.findIndex((test) => test === failure?.test);
  const line = ({ failure }: RuleMark): number => failure?.difference?.line ?? 0;
  return marks
    .filter(({ failure }) => failure)
    .sort(
      (a, b) =>
        blocked(b) - blocked(a) ||
        b.rule.points - a.rule.points ||
        place(a) - place(b) ||
        line(a) - line(b),
    );
}

export const ruleResultOf = ({ rule, isEarned, blockedBy }: RuleMark): RuleResult => ({
  name: rule.name,
  earned: isEarned ? rule.points : 0,
  possible: rule.points,
  ...(!isEarned && rule.points === 0 && { broken: true as const }),
  ...(blockedBy && { blockedBy: blockedBy.name }),
});
