import {
  check,
  example,
  folderOf,
  testWith,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { shipList } from "./problem.js";

export const withJava = testWith("javac", "-version");
export const PRINTING = '"Ship " + at + ": " + list[at]';
export const checkList = (edits, others = {}) =>
  check(folderOf({ ...example("ship-list-java", ...edits), ...others }), { problem: shipList });
