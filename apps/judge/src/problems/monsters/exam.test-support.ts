import {
  check,
  example,
  fileOf,
  oneTest,
  testWith,
  zipBytes,
} from "../../../../../packages/grader/src/grader.test-support.js";

export const withJava = testWith("javac", "-version");
export const exam = (...edits) => example("monsters-java", ...edits);
export const checkZip = (files, ...flags) =>
  check(fileOf("solution.zip", zipBytes(files)), ...oneTest(), ...flags);
