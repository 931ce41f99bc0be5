/** SoftUni's six checkers. Each compares line by line, accepts CRLF and supplies a final newline. */
import { linesOf } from "./lines.js";
import type { Difference } from "./result.js";

export type Checker = (expected: string, actual: string) => Difference | undefined;

interface Comparison {
  readonly whole?: (text: string) => string;
  readonly order?: (lines: string[]) => string[];
  readonly same?: (expected: string, actual: string, digits: number) => boolean;
}

const DECIMAL = /^\s*([+-]?)(\d*)(?:[.,](\d*))?\s*$/;

/** Exact decimal arithmetic: a double cannot tell 10⁻¹⁴ apart in a number above 100. */
function isWithin(expected: string, actual: string, digits: number): boolean {
  const [first, second] = [expected, actual].map((text) =>
    /\d/.test(text) && text.length < 500 ? DECIMAL.exec(text) : null,
  );
  if (!first || !second) return expected === actual;
  const places = Math.max(digits, first[3]?.length ?? 0, second[3]?.length ?? 0);
  const scaled = ([, sign = "", whole = "", fraction = ""]: string[]): bigint =>
    BigInt(`${sign}0${whole}${fraction.padEnd(places, "0")}`);
  const gap = scaled(first) - scaled(second);
  return (gap < 0n ? -gap : gap) < 10n ** BigInt(places - digits);
}

const COMPARISONS = {
  exact: {},
  trim: { whole: (text) => text.trim(), same: (a, b) => a.trim() === b.trim() },
  "trim-end": { whole: (text) => text.trimEnd(), same: (a, b) => a.trimEnd() === b.trimEnd() },
  sort: { order: (lines) => lines.sort() },
  "case-insensitive": { same: (a, b) => a.toLowerCase() === b.toLowerCase() },
  precision: { same: isWithin },
} satisfies Record<string, Comparison>;

export type CheckerName = keyof typeof COMPARISONS;
export const CHECKER_NAMES = Object.keys(COMPARISONS) as CheckerName[];

export function createChecker(name: CheckerName, digits = 14): Checker {
  const { whole, order, same = (a, b) => a === b }: Comparison = COMPARISONS[name];
  const prepare = (text: string): string[] => {
    const lines = linesOf(whole?.(text) ?? text);
    return order?.(lines) ?? lines;
  };
  return (expectedText, actualText) => {
    const [wanted, given] = [prepare(expectedText), prepare(actualText)];
    for (let at = 0; at < Math.max(wanted.length, given.length); at++) {
      const [expected = null, actual = null] = [wanted[at], given[at]];
      if (expected === null || actual === null || !same(expected, actual, digits))
        return { line: at + 1, expected, actual };
    }
    return undefined;
  };
}
