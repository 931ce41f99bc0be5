import { expect, test } from "vitest";
import { CHECKER_NAMES } from "../defaults.js";
import { createChecker } from "./checkers.js";
import { parseValidatorFlags, tokensChecker } from "./tokens.js";

test.each([
  ["a\nb\n", "a\r\nb", "exact trim trim-end sort case-insensitive"],
  ["1\n2\n", "1\r2\r", "exact trim trim-end sort case-insensitive precision"],
  ["", "\n", "exact trim trim-end sort case-insensitive"],
  ["\n", "", "exact trim trim-end sort case-insensitive"],
  ["1\n", "1.00000000000001\n", ""],
  ["1\n", "0.99999999999999\n", ""],
  ["a\na\nb\n", "a\nb\nb\n", ""],
  ["a\nb\n", "a \nb\n\n", "trim trim-end"],
  ["a\nb\n", "\n a\n b\n", "trim"],
  ["a\nb\n", "b\na\n", "sort"],
  ["a\nb\n", "A\nB\n", "case-insensitive"],
  ["1000.5\n", "1000,500000000000001\n", "precision"],
  ["1000.5\n", "1000.50000000000002\n", ""],
  ["a\nb\n", "a\n", ""],
])("%j against %j passes: %s", (expected, actual, names) => {
  expect(
    CHECKER_NAMES.filter(
      (name) => name !== "tokens" && name !== "values" && !createChecker(name)(expected, actual),
    ).join(" "),
  ).toBe(names);
});

test.each([
  ["", "Yes 1\n2\n", "yes\n\n1   2", undefined],
  ["", "a\nb\n", "a\nb c\n", 3],
  ["", "1.0\n", "1\n", 1],
  ["case_sensitive", "a\nYes\n", "a\nyes\n", 2],
  ["space_change_sensitive", "a b\n", "a  b\n", 1],
  ["space_change_sensitive", "a b\n", "A b\n", undefined],
  ["float_tolerance 1e-3", "1000 x\n", "1.0009e3 X\n", undefined],
  ["float_absolute_tolerance 0.5", "1000\n1\n", "1000.5\n1.6\n", 2],
  ["float_relative_tolerance 0.1", "0\n", "\n0x0", 1],
])(
  "tokens with the flags %j: %j against %j differs on line %s",
  (flags, expected, actual, line) => {
    expect(
      tokensChecker(parseValidatorFlags(flags.match(/\S+/g) ?? []))(expected, actual)?.line,
    ).toBe(line);
  },
);

test("sort points to the wrong line where the expected output has it", () => {
  expect(createChecker("sort")("z\ny\nb 1\n", "y\nb 2\nz\n")).toEqual({
    line: 3,
    expected: "b 1",
    actual: "b 2",
  });
});

test("precision can be told its digits", () => {
  expect(
    ["-0.1234", "-0.125"].map((actual) => createChecker("precision", 3)("-0.123", actual)?.line),
  ).toEqual([undefined, 1]);
});

test.each([
  ["[0.3, 2]", "[0.30000000000000004, 2.0] ", true],
  ["0.3", "0.3001", false],
  ["12345678901234567890", "12345678901234567891", false],
  ["'1.0'", "'1.00'", false],
  ["(1, 2)", "[1, 2]", false],
])("values: %s against %s passes: %s", (expected, actual, passes) => {
  expect(createChecker("values")(expected, actual) === undefined).toBe(passes);
});
