/**
 * Marks solutions to programming exercises, in a sandbox. To write problems, use
 * `@games/grader/authoring`.
 *
 * @packageDocumentation
 */
export type { ClassFileOptions } from "./class/class-files.js";
export { gradeClass, type ClassOptions, type ClassRun } from "./class/grade-class.js";
export { CHECKER_NAMES, type CheckerName } from "./defaults.js";
export { createGrader, type Grader } from "./grader/grader.js";
export type { GraderOptions, RunningOptions } from "./grader/options.js";
export type { Packed } from "./grader/pack.js";
export type { MarkOptions, Progress } from "./marking/mark.js";
export type { Problem, Test } from "./model/problem.js";
export type {
  Counterexample,
  Difference,
  Finding,
  Part,
  Points,
  Ran,
  Result,
  RuleResult,
  TestResult,
  Through,
  ValidatorMessages,
  Verdict,
  WrongAnswer,
} from "./model/result.js";
export { openOutputFiles, type OutputFile } from "./outputs/outputs.js";
export { openProblem } from "./problem-files/load.js";
export { classPage } from "./reports/class-page.js";
export type { ClassResults, StudentResult } from "./reports/class-results.js";
export { csvReport } from "./reports/csv.js";
export { forStudent, type SecrecyOptions } from "./reports/for-student.js";
export { gradescopeReport } from "./reports/gradescope.js";
export { jsonReport } from "./reports/json.js";
export { junitReport } from "./reports/junit.js";
export type { Line, Tone } from "./reports/lines.js";
export { studentPage } from "./reports/student-page.js";
export { mainFault, textReport } from "./reports/text.js";
export { NoSandboxError } from "./running/sandbox/sandbox.js";
