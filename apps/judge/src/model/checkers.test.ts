import { expect, test } from "vitest";
import { CHECKER_NAMES, createChecker } from "./checkers.js";

test.each([
  ["a\nb\n", "a\r\nb", "exact trim trim-end sort case-insensitive precision"],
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

test("precision can be told its digits", () => {
  expect(
    ["-0.1234", "-0.125"].map((actual) => createChecker("precision", 3)("-0.123", actual)?.line),
  ).toEqual([undefined, 1]);
});
