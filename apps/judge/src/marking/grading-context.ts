import type { BuildContext } from "../languages/language.js";
import type { Checker } from "../model/checkers.js";

/** All that stays the same from one submission to the next. */
export interface GradingContext extends BuildContext {
  /** The tests came from `--tests`, so they alone decide the score. */
  readonly hasOwnTests: boolean;
  readonly checker: Checker;
  readonly shrinkSeconds: number;
}
