/** What shows only across a whole class. */
import { isError, type Difference } from "../model/result.js";
import { groupBy } from "../support/collections.js";
import type { StudentResult } from "./class-results.js";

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

export const rulesBroken = (graded: readonly StudentResult[]): Tally[] =>
  tally(
    graded.flatMap(({ brokenRules, verdict }) =>
      verdict === "compile-error" && brokenRules.length === 0
        ? "The submission opens and compiles"
        : brokenRules,
    ),
  );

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

export interface Agreement {
  readonly test: string;
  readonly students: number;
  readonly tested: number;
  readonly difference: Difference;
}

/** Tests on which most students print the same wrong answer: a sign of an unclear statement. */
export function findAgreements(graded: readonly StudentResult[]): Agreement[] {
  const tested = graded.filter(({ tests }) => tests.length > 0).length;
  const answers = groupBy(
    graded.flatMap(({ wrongAnswers = [] }) => wrongAnswers),
    ({ test, digest }) => `${digest} ${test}`,
  );
  return [...answers.values()].flatMap((same) => {
    const [first] = same;
    const isMost = same.length >= LEAST_TO_AGREE && 2 * same.length > tested;
    return first && isMost
      ? [{ test: first.test, difference: first.difference, students: same.length, tested }]
      : [];
  });
}

export function findIdentical(graded: readonly StudentResult[]): StudentResult[][] {
  const known = graded.filter(({ fingerprint }) => fingerprint !== undefined);
  return [...groupBy(known, ({ fingerprint = "" }) => fingerprint).values()].filter(
    (group) => group.length > 1,
  );
}
