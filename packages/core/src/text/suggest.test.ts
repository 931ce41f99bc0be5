import { expect, test } from "vitest";
import { printable, quote } from "./characters.js";
import { suggest } from "./suggest.js";

test.each([
  ["TrapCard", "did you mean Trap?"],
  ["Reprot", "did you mean Report?"],
  ["Rеport", "the е in Rеport is Cyrillic"],
  ["Re\u00adport", 'it differs from "Report" by an invisible character'],
  ["Jose\u0301", 'its accents are encoded differently from those of "José"'],
  ["Dragon", undefined],
  ["x", undefined],
])("the hint for %s", (word, hint) => {
  expect(suggest(word, ["Trap", "Report", "José", "y"])).toBe(hint);
});

test("text cannot drive a terminal", () => {
  expect(printable("a\x1b[2J\x9b\u202e\tя\n")).toBe("a<U+001B>[2J<U+009B><U+202E>\tя\n");
});

test("a quoted word is short and shows what is invisible", () => {
  expect(quote("a\u00a0b")).toBe('"a<U+00A0>b"');
  expect(quote("🐉".repeat(50))).toBe(`"${"🐉".repeat(40)}…"`);
});
