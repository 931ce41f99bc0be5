import type { Program } from "../languages/language.js";
import type { Test } from "../model/problem.js";
import type { Checker, Difference, ValidatorMessages, Verdict } from "../model/result.js";
import { Validator } from "../references/validator.js";
import type { Run } from "../running/launch.js";
import { hasOverflowed, limitOf } from "../running/limits.js";
import type { Runner } from "../running/runner.js";
import type { Patience } from "./patience.js";
import { Prompts } from "./prompts/prompts.js";

/** One run of a solution on one test. */
export interface TestRun {
  readonly test: Test;
  readonly run: Run;
  readonly verdict: Verdict;
  readonly ending: string | null;
  readonly difference: Difference | undefined;
  /** Present where the problem's output validator refused the output. */
  readonly refusal?: ValidatorMessages;
  /** What was taken out of its output before each read, where prompts are ignored. */
  readonly prompts?: readonly string[];
  /** It ran in a process that had run other tests, so what it printed must not be shown. */
  readonly isWarm?: boolean;
  /** Its recursion did not end even with a stack that could take all the memory. */
  readonly isEndless?: boolean;
}

/** A solution, and what it is tested with. */
export interface TestContext {
  readonly runner: Runner;
  readonly checker: Checker;
  readonly validator?: Validator | undefined;
  readonly program: Program;
  /** Present where the program is paced, and its prompts are taken out. */
  readonly prompts?: Prompts;
  /** Without it, every run has the whole time limit. */
  readonly patience?: Patience | undefined;
  /**
   * Used while shrinking the failure of one rule. It makes a run with only other faults count as
   * accepted.
   */
  readonly narrow?: ((run: TestRun) => TestRun) | undefined;
}

export async function assessRun(testing: TestContext, test: Test, run: Run): Promise<TestRun> {
  const { stdout = run.stdout, prompts } =
    (run.waits && testing.prompts?.remove(test, run, test.checker ?? testing.checker)) ?? {};
  const whole = assessWhole(testing, test, { ...run, stdout, waits: undefined });
  const assessed = await validate(testing, prompts ? { ...whole, prompts } : whole);
  return testing.narrow?.(assessed) ?? assessed;
}

async function validate({ validator, runner }: TestContext, checked: TestRun): Promise<TestRun> {
  const { test, run, ending } = checked;
  if (!validator) return checked;
  // With a validator, a right output may differ from the expected one, so no difference is
  // reported.
  const unchecked = { ...checked, difference: undefined };
  if (ending !== null) return unchecked;
  const refusal = await validator.refusalOf(runner, test, run.stdout);
  return refusal
    ? { ...unchecked, verdict: "wrong-answer", refusal }
    : { ...unchecked, verdict: "accepted" };
}

function assessWhole(testing: TestContext, test: Test, run: Run): TestRun {
  const { runner, program, patience } = testing;
  const checker = test.checker ?? testing.checker;
  const limit = limitOf(run, runner.limits);
  if (limit) {
    const { verdict } = limit;
    const ending =
      verdict === "time-limit" && patience?.isShort
        ? `was stopped early, since it had already passed the limit of ${runner.limits.seconds} s on two tests (--time-limit)`
        : limit.ending;
    // Drop the output of a stopped program, except at the output limit. How much it had printed
    // depends on timing, and a report must be the same every time.
    const stdout = verdict === "output-limit" ? run.stdout : "";
    const difference = stdout === "" ? undefined : checker(test.expected, stdout);
    return { test, run: { ...run, stdout, stderr: "" }, verdict, ending, difference };
  }
  const difference = checker(test.expected, run.stdout);
  const hasExited = typeof run.status === "number";
  const isForgiven = program.ignoresExitStatus && hasExited && run.stderr === "";
  if (run.status === 0 || isForgiven) {
    return {
      test,
      run,
      verdict: difference ? "wrong-answer" : "accepted",
      ending: null,
      difference,
    };
  }
  const ending = hasExited ? `ended with exit status ${run.status}` : `was ended by ${run.status}`;
  return { test, run, verdict: "runtime-error", ending, difference };
}

/** Undefined where the program has no warm process, or that gave no answer. */
export async function runWarm(testing: TestContext, test: Test): Promise<TestRun | undefined> {
  const run = await testing.program.runWarm?.(test.input);
  return run && { ...(await assessRun(testing, test, run)), isWarm: true };
}

export async function runFresh(
  testing: TestContext,
  test: Test,
  signal?: AbortSignal,
): Promise<TestRun> {
  const { runner, program, patience } = testing;
  const options = { signal, cutOff: patience?.seconds };
  const run = await runner.run(program, test.input, options);
  if (!program.deep || !hasOverflowed(run)) return assessRun(testing, test, run);
  const deep = await runner.run(program.deep, test.input, options);
  const isEndless = hasOverflowed(deep) || limitOf(deep, runner.limits) !== undefined;
  return { ...(await assessRun(testing, test, isEndless ? run : deep)), isEndless };
}

export async function runTest(testing: TestContext, test: Test): Promise<TestRun> {
  const warm = await runWarm(testing, test);
  return warm?.verdict === "accepted" ? warm : runFresh(testing, test);
}
