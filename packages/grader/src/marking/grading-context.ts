import type { BuildContext } from "../languages/language.js";
import type { Guide } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import type { Scheme } from "../model/rule.js";
import type { References } from "../references/references.js";
import { Validator } from "../references/validator.js";

/** What is needed to build a solution and to mark it. It is the same for every submission. */
export interface GradingContext extends BuildContext {
  /** The tests came from `--tests`, so they alone decide the score. */
  readonly hasOwnTests: boolean;
  /** The programs and scripts that `--cmd`, `--build` and `--wrap` name. */
  readonly namedFiles: readonly string[];
  readonly checker: Checker;
  /**
   * If the problem has a validator, it decides whether an output is right. The checker is then used
   * only to see whether two outputs are the same.
   */
  readonly validator: Validator | undefined;
  readonly shrinkSeconds: number;
  readonly guide: Guide;
  /** Present where marking is by rule. */
  readonly scheme: Scheme | undefined;
  /** The problem's right solutions, where they are known to fit the tests. */
  readonly references: References | undefined;
}
