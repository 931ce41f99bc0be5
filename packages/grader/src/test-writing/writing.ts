/**
 * What the writing of tests is given and gives, for commands and for other shapes of input alike.
 */
import type { Test } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import { chooseVaried } from "../support/collections.js";
import type { Findings } from "./findings.js";
import type { Trial } from "./strength.js";
import type { Script } from "./white-box.js";

/**
 * A full search is made for this many tests or more. For fewer tests it is shortened, since they
 * could not cover all that it finds.
 */
const TESTS_FOR_A_FULL_SEARCH = 30;

export interface Writing {
  readonly examples: readonly Test[];
  readonly seed: number;
  /** Exactly so many tests. Without it, there are as many as are needed, and at least `fewest`. */
  readonly count: number | undefined;
  readonly fewest: number;
}

/** The chosen scripts and what was learnt about them, before they are named and become tests. */
export interface Draft extends Omit<Findings, "unreached"> {
  readonly scripts: readonly Script[];
  readonly rules: Rule[];
  /** All that the reference printed while they were sought. */
  readonly printed: string;
}

/** How much of a full search to make, from 0 to 1. */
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
