import type { Checker } from "../checkers/checkers.js";
import type { BuildContext } from "../languages/language.js";

/** What is needed to build a solution and to mark it. It is the same for every submission. */
export interface GradingContext extends BuildContext {
  /** The tests came from `--tests`, so they alone decide the score. */
  readonly hasOwnTests: boolean;
  /** The programs and scripts that `--cmd`, `--build` and `--wrap` name. */
  readonly namedFiles: readonly string[];
  /** Students will read the reports, so a failure on a secret test needs an example of its own. */
  readonly hasStudentReaders: boolean;
  readonly checker: Checker;
  readonly shrinkSeconds: number;
}
