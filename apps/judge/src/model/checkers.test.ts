import { expect, test } from "vitest";
import { CHECKER_NAMES, createChecker } from "./checkers.js";

test.each([
  ["a\nb\n", "a\r\nb", "exact trim trim-end sort case-insensitive"],
  ["1\n2\n", "1\r2\r", "exact trim trim-end sort case-insensitive precision"],
  ["", "\n", "exact trim trim-end sort case-insensitive"],
  ["\n", "", "exact trim trim-end sort case-insensitive"],
  ["1\n", "1.00000000000001\n", ""],
  ["a\na\nb\n", "a\nb\nb\n", ""],
  ["a\nb\n", "a \nb\n\n", "trim trim-end"],
  ["a\nb\n", "\n a\n b\n", "trim"],
  ["a\nb\n", "b\na\n", "sort"],
  ["a\nb\n", "A\nB\n", "case-insensitive"],
  ["1000.5\n", "1000,500000000000001\n", "precision"],
  ["1000.5\n", "1000.50000000000002\n", ""],
  ["a\nb\n", "a\n", ""],
])("%j against %j passes: %s", (expected, actual, names) => {
  expect(CHECKER_NAMES.filter((name) => !createChecker(name)(expected, actual)).join(" ")).toBe(
    names,
  );
});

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
