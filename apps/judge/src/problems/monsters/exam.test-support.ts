import {
  check,
  example,
  fileOf,
  ONE_TEST,
  testWith,
  zipBytes,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { monsters } from "./problem.js";

export const withJava = testWith("javac", "-version");
export const exam = (...edits) => example("monsters-java", ...edits);
export const checkExam = (source, options) => check(source, { problem: monsters, ...options });
export const checkZip = (files, options) =>
  checkExam(fileOf("solution.zip", zipBytes(files)), { tests: ONE_TEST, ...options });
