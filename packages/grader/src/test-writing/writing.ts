/** What the writing of tests is given and gives, for commands and for other shapes of input alike. */
import type { Test } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import { chooseVaried } from "../support/collections.js";
import type { Findings } from "./findings.js";
import type { Trial } from "./strength.js";
import type { Script } from "./white-box.js";

/** Fewer tests could not hold what a full search finds, so it is shorter for them. */
const TESTS_FOR_A_FULL_SEARCH = 30;

export interface Writing {
  readonly examples: readonly Test[];
  readonly seed: number;
  /** Exactly so many tests. Without it, there are as many as are needed, and at least `fewest`. */
  readonly count: number | undefined;
  readonly fewest: number;
}

/** Fair scripts, before they have names. */
export interface Draft extends Omit<Findings, "unreached"> {
  readonly scripts: readonly Script[];
  readonly rules: Rule[];
  /** All that the reference printed while they were sought. */
  readonly printed: string;
}

/** The share of a full search that is made. */
export const effortOf = ({ count = Infinity }: Writing): number =>
  Math.min(1, count / TESTS_FOR_A_FULL_SEARCH);

/** The scripts that together have the most kinds of answer and caught changes. */
export function chooseBest<Each extends Script>(
  scripts: readonly Each[],
  trials: readonly Trial[],
  count: number,
  answersIn: (script: Each) => readonly unknown[],
): Each[] {
  return chooseVaried(scripts, count, (script) => [
    ...new Set(answersIn(script)),
    ...trials.filter(({ caughtBy }) => caughtBy === script),
  ]);
}
