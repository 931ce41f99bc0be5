/**
 * Findings that come from comparing a whole class: common mistakes, shared wrong answers and
 * copies.
 */
import { itemAt } from "@games/core";
import { isError, type WrongAnswer } from "../model/result.js";
import { groupBy } from "../support/collections.js";
import type { StudentResult } from "./class-results.js";
import { isLost } from "./rules.js";

const LEAST_TO_AGREE = 2;

export interface Tally {
  readonly text: string;
  readonly students: number;
}

function tally(texts: readonly string[]): Tally[] {
  const groups = [...groupBy(texts, (text) => text)];
  return groups
    .map(([text, all]) => ({ text, students: all.length }))
    .sort((a, b) => b.students - a.students);
}

/**
 * The rules that one student broke. When marking is by rule, each is given by its name, as in the
 * table "Students by rule".
 */
function brokenBy({ brokenRules, rules, tests, verdict }: StudentResult): readonly string[] {
  if (verdict === "compile-error" && brokenRules.length === 0) {
    return ["The submission opens and compiles"];
  }
  const lost = rules.filter((rule) => isLost(rule) && rule.blockedBy === undefined);
  if (lost.length === 0) return brokenRules;
  const unitTests = tests.filter(({ message }) => message !== undefined);
  return [...lost.map(({ name }) => name), ...unitTests.map(({ name }) => `The test ${name}`)];
}

export const rulesBroken = (graded: readonly StudentResult[]): Tally[] =>
  tally(graded.flatMap(brokenBy));

export function structureFaults(graded: readonly StudentResult[]): Tally[] {
  const compiled = graded.filter(
    ({ verdict }) => verdict !== "compile-error" && verdict !== "judge-error",
  );
  return tally(
    compiled.flatMap(({ findings }) => [
      ...new Set(findings.filter(isError).map(({ demand, message }) => demand ?? message)),
    ]),
  );
}

export interface Agreement extends WrongAnswer {
  readonly students: number;
  readonly tested: number;
}

/**
 * A shared wrong answer is reported if more than this share of the class gives it. The share is
 * lower for one rule's answer than for the whole output of a test.
 */
const SHARES_TO_AGREE = { onRule: 1 / 5, onTest: 1 / 2 };

/**
 * Wrong answers that many students share: a sign of an unclear statement, or of a wrong reference.
 */
export function findAgreements(graded: readonly StudentResult[]): Agreement[] {
  const tested = graded.filter(({ tests }) => tests.length > 0).length;
  const answers = groupBy(
    graded.flatMap(({ wrongAnswers = [] }) => wrongAnswers),
    ({ digest }) => digest,
  );
  const shared = [...answers.values()].flatMap((same) => {
    const first = itemAt(same, 0);
    const share = first.rule === undefined ? SHARES_TO_AGREE.onTest : SHARES_TO_AGREE.onRule;
    const areMany = same.length >= LEAST_TO_AGREE && same.length > share * tested;
    return areMany ? [{ ...first, students: same.length, tested }] : [];
  });
  shared.sort((a, b) => b.students - a.students);
  const bySubject = groupBy(shared, ({ rule, wording, test }) => `${rule ?? test} ${wording}`);
  return [...bySubject.values()].map((same) => itemAt(same, 0));
}

export function findIdentical(graded: readonly StudentResult[]): StudentResult[][] {
  const known = graded.filter(({ fingerprint }) => fingerprint !== undefined);
  return [...groupBy(known, ({ fingerprint = "" }) => fingerprint).values()].filter(
    (group) => group.length > 1,
  );
}
