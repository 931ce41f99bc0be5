import { DEFAULTS } from "../defaults.js";
import { isKnownLanguage } from "../languages/index.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark } from "../marking/mark.js";
import { scoredIn } from "../marking/score.js";
import type { Problem, Solution } from "../model/problem.js";
import type { Result, Verdict } from "../model/result.js";
import { rightSolutions } from "../references/references.js";
import { clip } from "../reports/lines.js";
import { mainFault } from "../reports/text.js";
import { linesOf, quoteLine } from "../support/lines.js";
import { describeTests } from "../test-writing/findings.js";
import { unreachedMessages } from "../test-writing/source/messages.js";
import { chooseChanges, tryChanges, wrongLine } from "../test-writing/strength.js";
import { openWhiteBox } from "../test-writing/white-box.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";

const FAILURES: readonly Verdict[] = [
  "wrong-answer",
  "runtime-error",
  "time-limit",
  "memory-limit",
  "output-limit",
  "structure-error",
];

/**
 * The verdicts that each folder of `submissions/` allows. The format counts memory as a run-time
 * error.
 */
const WANTED = new Map<string, readonly Verdict[]>([
  ["accepted", ["accepted"]],
  ["wrong_answer", ["wrong-answer"]],
  ["run_time_error", ["runtime-error", "memory-limit"]],
  ["time_limit_exceeded", ["time-limit"]],
  ["memory_limit_exceeded", ["memory-limit"]],
  ["output_limit_exceeded", ["output-limit"]],
  ["compile_error", ["compile-error"]],
  ["structure_error", ["structure-error"]],
  ["brute_force", ["time-limit", "runtime-error", "memory-limit"]],
  ["partially_accepted", FAILURES],
  ["rejected", FAILURES],
]);

/** The most common folder names. They are suggested when a folder's name is not known. */
const USUAL_FOLDERS = "accepted, wrong_answer, run_time_error, time_limit_exceeded or rejected";
const TEXT_SHOWN = 400;

/** How one of a problem's own solutions did. */
export interface Verification {
  /** As in `submissions/accepted/main.py`. */
  readonly name: string;
  /** Whether it got the verdict that its folder names. */
  readonly outcome: "right" | "wrong" | "not run";
  /** Its verdict, and what is wrong with that. */
  readonly text: string;
}

function describeFailure(result: Result): string {
  const { counterexample, tests } = result;
  const difference = counterexample?.difference;
  if (difference && counterexample.ending === null) {
    return `data/${counterexample.test}.ans:${difference.line} has ${quoteLine(difference.expected)}, and it prints ${quoteLine(difference.actual)}`;
  }
  if (counterexample?.validator) {
    const [reason = "the output validator refuses it"] = linesOf(
      counterexample.validator.forInstructor,
    );
    return `on data/${counterexample.test}.in: ${reason}`;
  }
  if (counterexample) return `on data/${counterexample.test}.in it ${counterexample.ending}`;
  const unit = tests.find(({ message }) => message !== undefined);
  return unit ? `${unit.name}: ${unit.message}` : mainFault(result);
}

async function verifyOne(
  { group, files }: Solution,
  context: GradingContext,
  signal: AbortSignal | undefined,
): Promise<Omit<Verification, "name">> {
  const wanted = WANTED.get(group);
  if (!wanted) {
    return {
      outcome: "not run",
      text: `not run: ${group} names no verdict; use ${USUAL_FOLDERS}`,
    };
  }
  if (![...files.keys()].some(isKnownLanguage)) {
    return { outcome: "not run", text: "not run: the judge does not know its language" };
  }
  const result = await mark(context, { files, findings: [] }, { signal, forStudent: false });
  const { verdict } = result;
  if (wanted.includes(verdict)) return { outcome: "right", text: verdict };
  if (verdict === "judge-error") {
    return { outcome: "not run", text: `judge-error: ${mainFault(result)}` };
  }
  const reason = verdict === "accepted" ? "no test catches it" : describeFailure(result);
  const takesManyFailures = wanted.length > 2;
  const shouldBe = takesManyFailures ? "rejected" : wanted[0];
  return { outcome: "wrong", text: `${verdict}, and should be ${shouldBe}: ${reason}` };
}

/**
 * Checks that each solution under a problem's `submissions/` gets the verdict that its folder
 * names.
 */
export async function verifyProblem(
  problem: Problem,
  options: AuthoringOptions = {},
): Promise<Verification[]> {
  const { solutions = [] } = problem;
  if (solutions.length === 0) {
    throw new Error(
      `${problem.source ?? problem.id} has nothing under submissions/ to verify it with`,
    );
  }
  return withContext({ ...options, problem, shrinkTime: 0 }, async (whole) => {
    // Mark without the reference. With it, an accepted solution that fails would give a judge-error
    // instead of its real verdict.
    const context = { ...whole, references: undefined, guide: {} };
    await context.runner.checkSandbox();
    const all: Verification[] = [];
    for (const solution of solutions) {
      options.onProgress?.({ stage: "verifying", done: all.length, total: solutions.length });
      const { outcome, text } = await verifyOne(solution, context, options.signal);
      all.push({ name: solution.name, outcome, text: clip(text, TEXT_SHOWN) });
    }
    return all;
  });
}

/**
 * Reports which of the reference's messages a problem's tests reach, and which small bugs they
 * catch. Empty if `grading.yaml` does not describe the inputs.
 */
export async function describeStrength(
  problem: Problem,
  options: AuthoringOptions = {},
): Promise<string[]> {
  if (
    !(problem.scripts?.grammar ?? problem.scripts?.shape) ||
    rightSolutions(problem).length === 0
  ) {
    return [];
  }
  return withContext({ ...options, problem }, async (context) => {
    const box = await openWhiteBox(await workingReferences(context), context, options.onProgress);
    // A test that the reference fails would seem to catch every change.
    const lines = await Promise.all(context.tests.map((test) => wrongLine(box, box.program, test)));
    const tests = context.tests.filter(
      (test, at) => lines[at] === undefined && scoredIn(context)(test),
    );
    const longestFirst = tests.toSorted((a, b) => b.input.length - a.input.length);
    const changes = chooseChanges(box, {
      seed: DEFAULTS.seed,
      lastLine: problem.scripts?.grammar?.frame.lastLine,
    });
    const trials = await tryChanges(box, changes, longestFirst);
    const unreached = unreachedMessages(box.code, context.tests, "");
    return describeTests({ trials, unreached }, problem.scheme, tests);
  });
}
