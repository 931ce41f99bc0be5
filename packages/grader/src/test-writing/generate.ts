/** Writes tests from the reference, and says what they reach and catch. */
import type { Grammar } from "../grammar/grammar.js";
import type { Test } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import type { Shape } from "../shapes/shape.js";
import { writeCommandTests } from "./commands/write.js";
import type { Findings } from "./findings.js";
import { writeShapeTests } from "./shapes/write.js";
import { unreachedMessages } from "./source/messages.js";
import { tryChanges, type Trial } from "./strength.js";
import type { Script, WhiteBox } from "./white-box.js";
import type { Writing } from "./writing.js";

export interface Generated extends Findings {
  readonly tests: Test[];
  readonly rules: Rule[];
}

function testsOf(scripts: readonly Script[]): Test[] {
  return scripts
    .toSorted((a, b) => a.input.length - b.input.length)
    .map(({ input, expected }, at) => ({
      name: `generated-${`${at + 1}`.padStart(3, "0")}`,
      input,
      expected,
    }));
}

/**
 * Corrects the trials for the final set of tests. If the script that caught a change was not kept,
 * the change is tried again on the scripts that were.
 */
async function trialsOn(
  box: WhiteBox,
  scripts: readonly Script[],
  trials: readonly Trial[],
): Promise<Trial[]> {
  const inputs = new Set(scripts.map(({ input }) => input));
  const open = trials.filter(({ caughtBy }) => caughtBy && !inputs.has(caughtBy.input));
  const again = await tryChanges(
    box,
    open.map(({ change }) => change),
    scripts,
  );
  return trials.map((trial) => again.find(({ change }) => change === trial.change) ?? trial);
}

export async function writeTests(
  box: WhiteBox,
  inputs: Grammar | Shape,
  writing: Writing,
): Promise<Generated> {
  const { scripts, trials, printed, ...rest } = await ("forms" in inputs
    ? writeCommandTests(box, inputs, writing)
    : writeShapeTests(box, inputs, writing));
  return {
    ...rest,
    tests: testsOf(scripts),
    trials: await trialsOn(box, scripts, trials),
    unreached: unreachedMessages(box.code, [...writing.examples, ...scripts], printed),
  };
}
