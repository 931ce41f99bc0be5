/** A submission's way through the grader: intake, language, running, marking. */
import { reasonOf } from "@games/core/text";
import type { Submission } from "../intake/submission.js";
import { noController } from "../languages/driver.js";
import { prepare } from "../languages/index.js";
import type { BuildContext, Prepared, Program } from "../languages/language.js";
import type { Checker } from "../model/checkers.js";
import type { Test } from "../model/problem.js";
import {
  error,
  isError,
  noMark,
  UNTESTED,
  type CheckResult,
  type Finding,
  type Part,
  type Verdict,
} from "../model/result.js";
import { withScratch } from "../running/scratch.js";
import { adviseOnController, adviseOnMain, adviseOnStderr } from "./advice.js";
import { basicFault, brokenRules } from "./blame.js";
import { findCounterexample } from "./counterexample.js";
import { addUp, partOf } from "./points.js";
import { runSuite } from "./suite.js";
import type { Testing, TestRun } from "./test-run.js";

/** All that stays the same from one submission to the next. */
export interface GradingContext extends BuildContext {
  readonly tests: readonly Test[];
  /** They came from `--tests`, so they alone decide the score. */
  readonly hasOwnTests: boolean;
  readonly checker: Checker;
  readonly shrinkSeconds: number;
}

export type Stage =
  | { readonly name: "building" | "shrinking" }
  | { readonly name: "testing"; readonly done: number; readonly total: number };

type OnStage = (stage: Stage) => void;

function partsOf(
  context: GradingContext,
  runs: readonly TestRun[],
  structure: Prepared["structure"],
): Part[] {
  const { tests, problem, hasOwnTests } = context;
  const areAllSamples = tests.every(({ sample }) => sample);
  const isScored = ({ sample }: Test): boolean => areAllSamples || !sample;
  const total = tests.filter(isScored).length;
  const passed = runs.filter(
    ({ test, verdict }) => verdict === "accepted" && isScored(test),
  ).length;
  if (hasOwnTests || !problem.points) return [partOf("tests", total, passed, total)];
  const logic = partOf("logic", problem.points.logic, passed, total);
  if (!structure) return [logic];
  return [partOf("structure", problem.points.structure, structure.right, structure.total), logic];
}

function untested(
  context: GradingContext,
  verdict: Verdict,
  findings: readonly Finding[],
  structure?: Prepared["structure"],
): CheckResult {
  return { verdict, ...addUp(partsOf(context, [], structure)), ...UNTESTED, findings };
}

/** For a submission that cannot be opened. */
export const unopened = (context: GradingContext, reason: string): CheckResult =>
  untested(context, "compile-error", [error(reason)]);

async function explainFailures(
  { problem, shrinkSeconds }: GradingContext,
  testing: Testing,
  runs: readonly TestRun[],
  onStage: OnStage,
): Promise<Pick<CheckResult, "counterexample" | "brokenRules">> {
  const failures = runs.filter(({ verdict }) => verdict !== "accepted");
  const [first] = failures;
  if (!first) return { counterexample: null, brokenRules: [] };
  onStage({ name: "shrinking" });
  const counterexample = await findCounterexample(problem, testing, first, shrinkSeconds);
  const fault = basicFault(runs);
  if (fault === undefined)
    return { counterexample, brokenRules: await brokenRules(problem, failures) };
  return {
    counterexample: { ...counterexample, rule: fault, reasoning: [] },
    brokenRules: [fault],
  };
}

async function test(
  context: GradingContext,
  prepared: Extract<Prepared, { program: Program }>,
  onStage: OnStage,
): Promise<CheckResult> {
  const { problem, tests, checker, runner } = context;
  const { program, ownMain } = prepared;
  const testing = { runner, checker, program };
  const onTested = (done: number): void => {
    onStage({ name: "testing", done, total: tests.length });
  };
  onTested(0);
  const runs = await runSuite(testing, tests, onTested);

  const findings = [...prepared.findings];
  if (problem.controller && program.ran.through === "classes")
    findings.push(...adviseOnController(runs, problem.controller, findings));
  else findings.push(...adviseOnStderr(runs));
  if (ownMain) findings.push(...(await adviseOnMain(testing, ownMain, runs)));

  const firstFailure = runs.find(({ verdict }) => verdict !== "accepted");
  return {
    verdict: firstFailure?.verdict ?? (findings.some(isError) ? "structure-error" : "accepted"),
    ...addUp(partsOf(context, runs, prepared.structure)),
    ran: program.ran,
    tests: tests.map(({ name }, at) => ({ name, verdict: runs[at]?.verdict ?? "skipped" })),
    findings,
    ...(await explainFailures(context, testing, runs, onStage)),
  };
}

async function markIn(
  scratch: string,
  context: GradingContext,
  submission: Submission | undefined,
  onStage: OnStage,
): Promise<CheckResult> {
  onStage({ name: "building" });
  const prepared = await prepare(submission?.files, context, scratch);
  const findings = [...prepared.findings, ...(submission?.findings ?? [])];
  if ("verdict" in prepared)
    return untested(context, prepared.verdict, findings, prepared.structure);
  if (context.through === "classes" && prepared.program.ran.through !== "classes")
    return untested(context, "structure-error", [noController(undefined), ...findings]);
  return test(context, { ...prepared, findings }, onStage);
}

/** Never throws: a student's faults are verdicts, so whatever is thrown is the judge's own error. */
export async function mark(
  context: GradingContext,
  submission: Submission | undefined,
  onStage: OnStage = () => undefined,
): Promise<CheckResult> {
  try {
    return await withScratch((scratch) => markIn(scratch, context, submission, onStage));
  } catch (cause) {
    return noMark(reasonOf(cause));
  }
}
