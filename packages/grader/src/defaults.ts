/**
 * The grader's defaults. This entry loads nothing else, so that a command's help can show them.
 * @packageDocumentation
 */

/** The ways of comparing two outputs. */
export const CHECKER_NAMES = [
  "exact",
  "trim",
  "trim-end",
  "sort",
  "case-insensitive",
  "precision",
  "tokens",
  "values",
] as const;
/** One of the ways of comparing two outputs. */
export type CheckerName = (typeof CHECKER_NAMES)[number];

/** The values that are used when neither an option nor the problem gives one. */
export const DEFAULTS = {
  checker: "trim-end",
  // Decimal places, as in the online judge's own precision checker.
  precision: 14,
  seed: 1,
  timeLimit: 3,
  memoryLimit: 256,
  outputLimit: 8,
  shrinkTime: 15,
} as const;
