import { expect, test } from "vitest";
import { whyNotNumber } from "./numbers.js";

test.each(["0", "007", "100"])("%j is a whole number from 0 to 100", (text) => {
  expect(whyNotNumber(text, 0, 100)).toBeUndefined();
});

test.each(["", " 1", "-1", "101", "1.5", "1e1", "0x10", "ten"])("%j is not", (text) => {
  expect(whyNotNumber(text, 0, 100)).toBe("It must be a whole number from 0 to 100.");
});

test("a fraction is taken where any number will do", () => {
  expect(whyNotNumber(".5", 0.5, 2, "number")).toBeUndefined();
  expect(whyNotNumber("0.49", 0.5, 2, "number")).toBe("It must be a number from 0.5 to 2.");
});
