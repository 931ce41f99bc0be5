/** Counts what a solution got right in each part, for `points.ts` to turn into points. */
import type { Prepared } from "../languages/language.js";
import type { Test } from "../model/problem.js";
import type { Result, TestResult } from "../model/result.js";
import { bestBy } from "../support/collections.js";
import type { RuleMark } from "./by-rule/rule-marks.js";
import type { GradingContext } from "./grading-context.js";
import { addUp, partsOf, type Share } from "./points.js";
import type { TestRun } from "./test-run.js";
import type { UnitMarks } from "./unit.js";

export const hasFailed = ({ verdict }: Pick<TestResult, "verdict">): boolean =>
  verdict !== "accepted";

/** Samples count only where there is nothing else to score. */
export function scoredIn({ tests, unitTests }: GradingContext): (test: Test) => boolean {
  const countsSamples = !unitTests && tests.every(({ sample }) => sample);
  return ({ sample }) => countsSamples || !sample;
}

function scriptShare(context: GradingContext, runs: readonly TestRun[]): Share {
  const isScored = scoredIn(context);
  const passed = runs.filter((run) => !hasFailed(run) && isScored(run.test));
  return { right: passed.length, total: context.tests.filter(isScored).length };
}

function ruleShare(marks: readonly RuleMark[]): Share {
  const sum = (some: readonly RuleMark[]): number =>
    some.reduce((total, { rule }) => total + rule.points, 0);
  return { right: sum(marks.filter(({ isEarned }) => isEarned)), total: sum(marks) };
}

function unitShare(
  { unitTests }: GradingContext,
  { scored, results }: UnitMarks,
): Share | undefined {
  if (!unitTests) return undefined;
  const { weights } = unitTests;
  const passed = new Set(results.filter((result) => !hasFailed(result)).map(({ name }) => name));
  const share = { right: 0, total: 0 };
  for (const name of scored) {
    const keys = [...weights.keys()].filter((key) => `${name}.`.startsWith(`${key}.`));
    const weight = weights.get(bestBy(keys, ({ length }) => length)[0] ?? "") ?? 1;
    share.total += weight;
    if (passed.has(name)) share.right += weight;
  }
  return share;
}

export function pointsOf(
  context: GradingContext,
  { structure }: Partial<Prepared>,
  { runs, rules }: { runs: readonly TestRun[]; rules: readonly RuleMark[] | undefined },
  unit: UnitMarks,
): Pick<Result, "score" | "points"> {
  const shares = {
    structure,
    logic: rules ? ruleShare(rules) : scriptShare(context, runs),
    unit: unitShare(context, unit),
  };
  return addUp(partsOf(context.problem, shares, context.hasOwnTests));
}
