/** The default output validator of ICPC and Kattis problems, with its `validator_flags`. */
import type { Checker } from "../model/result.js";
import { linesOf } from "../support/lines.js";

export interface TokenOptions {
  readonly isCaseSensitive?: boolean;
  readonly isSpaceSensitive?: boolean;
  readonly absoluteTolerance?: number;
  readonly relativeTolerance?: number;
}

const FLOAT = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Throws for a flag that the validator does not have. */
export function parseValidatorFlags(flags: readonly string[]): TokenOptions {
  const words = [...flags];
  const takeTolerance = (flag: string): number => {
    const value = words.shift() ?? "";
    if (!FLOAT.test(value) || Number(value) < 0) throw new Error(`${flag} needs a number after it`);
    return Number(value);
  };
  const optionsFor = (flag: string): TokenOptions => {
    switch (flag) {
      case "case_sensitive":
        return { isCaseSensitive: true };
      case "space_change_sensitive":
        return { isSpaceSensitive: true };
      case "float_absolute_tolerance":
        return { absoluteTolerance: takeTolerance(flag) };
      case "float_relative_tolerance":
        return { relativeTolerance: takeTolerance(flag) };
      case "float_tolerance": {
        const both = takeTolerance(flag);
        return { absoluteTolerance: both, relativeTolerance: both };
      }
      default:
        throw new Error(`the default validator has no flag ${flag}`);
    }
  };
  let options: TokenOptions = {};
  while (true) {
    const flag = words.shift();
    if (flag === undefined) return options;
    options = { ...options, ...optionsFor(flag) };
  }
}

function isSameToken(expected: string, actual: string, options: TokenOptions): boolean {
  const { absoluteTolerance, relativeTolerance } = options;
  const hasTolerance = absoluteTolerance !== undefined || relativeTolerance !== undefined;
  if (hasTolerance && FLOAT.test(expected)) {
    const allowed = Math.max(
      absoluteTolerance ?? 0,
      (relativeTolerance ?? 0) * Math.abs(Number(expected)),
    );
    return FLOAT.test(actual) && Math.abs(Number(expected) - Number(actual)) <= allowed;
  }
  return options.isCaseSensitive
    ? expected === actual
    : expected.toLowerCase() === actual.toLowerCase();
}

interface Token {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  readonly wholeLine: string;
}

/** Where spaces matter, each run of them is a token too, and so is each line's end. */
function* tokensOf(text: string, isSpaceSensitive: boolean): Generator<Token, undefined> {
  const lines = linesOf(text);
  const pattern = isSpaceSensitive ? /[^ \t\v\f]+|[ \t\v\f]+/g : /[^ \t\v\f]+/g;
  for (const [at, wholeLine] of lines.entries()) {
    const line = at + 1;
    for (const [token] of wholeLine.matchAll(pattern)) yield { text: token, line, wholeLine };
    const isEnded = line < lines.length || text.endsWith("\n");
    if (isSpaceSensitive && isEnded) yield { text: "\n", line, wholeLine };
  }
}

export function tokensChecker(options: TokenOptions = {}): Checker {
  return (expectedText, actualText) => {
    const wanted = tokensOf(expectedText, options.isSpaceSensitive ?? false);
    const given = tokensOf(actualText, options.isSpaceSensitive ?? false);
    let lastLine = 0;
    while (true) {
      const expected = wanted.next().value;
      const actual = given.next().value;
      if (!expected && !actual) return undefined;
      if (!expected || !actual || !isSameToken(expected.text, actual.text, options)) {
        const line = expected?.line ?? lastLine + 1;
        return { line, expected: expected?.wholeLine ?? null, actual: actual?.wholeLine ?? null };
      }
      lastLine = expected.line;
    }
  };
}
