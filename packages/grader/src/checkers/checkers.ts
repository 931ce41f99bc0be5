/**
 * The checkers, which compare two outputs: SoftUni's six line-by-line checkers, Kattis's `tokens`,
 * and `values`. A line may end with LF, CRLF or CR.
 */
import { DEFAULTS, type CheckerName } from "../defaults.js";
import type { Checker } from "../model/result.js";
import { linesOf } from "../support/lines.js";
import { tokensChecker } from "./tokens.js";
import { hasSameValues } from "./values.js";

type SameLine = (expected: string, actual: string) => boolean;

const DECIMAL = /^([+-]?)(\d*)(?:[.,](\d*))?$/;
const LONGEST_DECIMAL = 500;

interface Decimal {
  /** With the sign. */
  readonly whole: string;
  readonly fraction: string;
}

function parseDecimal(line: string): Decimal | undefined {
  if (line.length > LONGEST_DECIMAL || !/\d/.test(line)) return undefined;
  const match = DECIMAL.exec(line.trim());
  if (!match) return undefined;
  const [, sign = "", whole = "", fraction = ""] = match;
  return { whole: `${sign}0${whole}`, fraction };
}

/**
 * Whether two numbers differ by less than one unit in the given decimal place. It uses BigInt,
 * because a double is not exact enough for 14 decimals in a number above 100.
 */
function isWithin(expected: string, actual: string, digits: number): boolean {
  const first = parseDecimal(expected);
  const second = parseDecimal(actual);
  // As in the online judge, a line that is no number is wrong even where it is the expected one.
  if (!first || !second) return false;
  const places = Math.max(digits, first.fraction.length, second.fraction.length);
  const scaled = ({ whole, fraction }: Decimal): bigint =>
    BigInt(whole + fraction.padEnd(places, "0"));
  const gap = scaled(first) - scaled(second);
  const tolerance = 10n ** BigInt(places - digits);
  return -tolerance < gap && gap < tolerance;
}

/**
 * Splits an output into lines. An empty output counts as one empty line, as if its missing final
 * newline had been added.
 */
const checkedLines = (text: string): string[] => (text === "" ? [""] : linesOf(text));

function lineByLine(isSame: SameLine, trim = (text: string) => text): Checker {
  return (expectedText, actualText) => {
    const wanted = checkedLines(trim(expectedText));
    const given = checkedLines(trim(actualText));
    for (let at = 0; at < Math.max(wanted.length, given.length); at++) {
      const expected = wanted[at];
      const actual = given[at];
      if (expected !== undefined && actual !== undefined && isSame(expected, actual)) continue;
      return {
        line: at + 1,
        // An empty output is reported as "no line" (null), and not as an empty line.
        expected: trim(expectedText) === "" ? null : (expected ?? null),
        actual: trim(actualText) === "" ? null : (actual ?? null),
      };
    }
    return undefined;
  };
}

/** The index of the first line that has no partner among the others, or -1. Each pairs up once. */
function firstUnmatched(lines: readonly string[], others: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.findIndex((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count === 0;
  });
}

/** Counts lines instead of sorting them, so that a difference keeps its line number. */
const inAnyOrder: Checker = (expectedText, actualText) => {
  const wanted = checkedLines(expectedText);
  const given = checkedLines(actualText);
  const missing = firstUnmatched(wanted, given);
  const surplus = firstUnmatched(given, wanted);
  if (missing === -1 && surplus === -1) return undefined;
  return {
    line: (missing === -1 ? surplus : missing) + 1,
    expected: wanted[missing] ?? null,
    actual: given[surplus] ?? null,
  };
};

const trimming = (trim: (text: string) => string): Checker =>
  lineByLine((expected, actual) => trim(expected) === trim(actual), trim);

const CHECKERS = {
  exact: () => trimming((text) => text),
  trim: () => trimming((text) => text.trim()),
  "trim-end": () => trimming((text) => text.trimEnd()),
  sort: () => inAnyOrder,
  "case-insensitive": () =>
    lineByLine((expected, actual) => expected.toLowerCase() === actual.toLowerCase()),
  precision: (digits) => lineByLine((expected, actual) => isWithin(expected, actual, digits)),
  tokens: () => tokensChecker(),
  values: () => lineByLine(hasSameValues, (text) => text.trimEnd()),
} satisfies Record<CheckerName, (digits: number) => Checker>;

export function createChecker(name: CheckerName, digits: number = DEFAULTS.precision): Checker {
  return CHECKERS[name](digits);
}
