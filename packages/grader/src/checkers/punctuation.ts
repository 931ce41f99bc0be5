/**
 * Word replaces plain quotes, dashes and dots with typographic ones, such as “ and …. Some students
 * copy those from the statement and others type plain ones, so this file makes the two equal.
 */
import type { Checker } from "../model/result.js";

const PLAIN: readonly (readonly [RegExp, string])[] = [
  [/[“”„‟«»″]/g, '"'],
  [/[‘’‚‛′]/g, "'"],
  [/[\u2010-\u2015\u2212]/g, "-"],
  [/…/g, "..."],
  [/[\u00a0\u2007\u202f]/g, " "],
  [/[\u00ad\u200b\ufeff]/g, ""],
];

export const withPlainPunctuation = (text: string): string =>
  PLAIN.reduce((plain, [signs, replacement]) => plain.replace(signs, replacement), text);

export const forgivingPunctuation =
  (checker: Checker): Checker =>
  (expected, actual) =>
    checker(withPlainPunctuation(expected), withPlainPunctuation(actual));
