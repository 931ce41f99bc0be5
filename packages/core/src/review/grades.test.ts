import { expect, test } from "vitest";
import { gradeOf } from "./grades.js";

test.each([
  [4.9, undefined],
  [5, "inaccuracy"],
  [9.9, "inaccuracy"],
  [10, "mistake"],
  [14.9, "mistake"],
  [15, "blunder"],
])("a move that loses %d points of 100 is graded %s", (lost, grade) => {
  expect(gradeOf(lost)).toBe(grade);
});
