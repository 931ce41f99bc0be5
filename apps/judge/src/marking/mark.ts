/** A submission's way through the grader: intake, language, running, marking. */
import { isAscii } from "node:buffer";
import type { Submission } from "../intake/submission.js";
import { noController } from "../languages/driver.js";
import { prepare } from "../languages/index.js";
import type { Prepared } from "../languages/language.js";
import {
  error,
  isError,
  noMark,
  UNTESTED,
  type CheckResult,
  type Finding,
  type Marked,
  type TestResult,
  type WrongAnswer,
} from "../model/result.js";
import { whyNotInSandbox } from "../running/sandbox/denials.js";
import { digestOf } from "../support/digest.js";
import { JudgeError } from "../support/errors.js";
import { linesOf } from "../support/lines.js";
import { adviseOnDenials, adviseOnRuns } from "./advice.js";
import { explainFailures } from "./counterexample.js";
import type { GradingContext } from "./grading-context.js";
import { hasFailed, pointsOf } from "./score.js";
import { runSuite, runUnitTests } from "./suite.js";
import type { TestRun } from "./test-run.js";

export type Stage =
  | { readonly name: "building" | "shrinking" }
  | { readonly name: "testing"; readonly done: number; readonly total: number };

type OnStage = (stage: Stage) => void;

const LINE_KEPT = 200;
const MISSING_FILE = /ModuleNotFound|Cannot find module|FileNotFound|NoSuchFile|ENOENT/;

/** For a submission that cannot be opened. */
export function unopened(context: GradingContext, reason: string): CheckResult {
  return {
    verdict: "compile-error",
    ...pointsOf(context, {}, [], []),
    ...UNTESTED,
    findings: [error(reason)],
  };
}

/** Adds an error where the tests need a controller or Java, and the submission's language has none. */
function checkLanguage({ through, problem }: GradingContext, prepared: Prepared): Prepared {
  const { program, findings } = prepared;
  if (program && through === "classes" && program.ran.through !== "classes") {
    return { findings: [noController(undefined), ...findings] };
  }
  if (program && problem.unitTests && !prepared.unit) {
    return {
      ...prepared,
      findings: [error("the unit tests are in Java, and this solution is not"), ...findings],
    };
  }
  return prepared;
}

function wrongAnswerOf({ test, run, verdict, difference }: TestRun): WrongAnswer[] {
  // Students who all print nothing must not count as agreeing on an answer.
  if (verdict !== "wrong-answer" || !difference || run.stdout.trim() === "") return [];
  const digest = digestOf(linesOf(run.stdout.trimEnd()).map((line) => line.trimEnd()));
  const shorten = (line: string | null): string | null => line?.slice(0, LINE_KEPT) ?? null;
  return [
    {
      test: test.name,
      digest,
      difference: {
        ...difference,
        expected: shorten(difference.expected),
        actual: shorten(difference.actual),
      },
    },
  ];
}

/** Letters outside ASCII cannot be the cause of a wrong answer to a test that has none. */
const isPlainlyWrong = ({ verdict, test }: TestRun): boolean =>
  verdict === "wrong-answer" && isAscii(Buffer.from(test.input + test.expected));

/** A failure gives no mark where the solution may be right, as when its letters are unknown. */
function refuseDoubtfulFailure(
  { unread }: Prepared,
  submission: Submission | undefined,
  failures: readonly TestRun[],
): void {
  const isBeyondDoubt = failures.length > 0 && failures.every(isPlainlyWrong);
  if (unread !== undefined && !isBeyondDoubt) throw new JudgeError(unread);
  const [sandboxed] = failures.flatMap(({ run }) => whyNotInSandbox(run) ?? []);
  if (sandboxed !== undefined) throw new JudgeError(sandboxed);
  const missesFile = failures.some(({ run }) => MISSING_FILE.test(run.stderr));
  if (missesFile && submission?.unreadNames !== undefined) {
    throw new JudgeError(submission.unreadNames);
  }
}

async function markPrepared(
  context: GradingContext,
  submission: Submission | undefined,
  prepared: Prepared,
  onStage: OnStage,
): Promise<Marked> {
  const { problem, tests, checker, runner } = context;
  const { program, unit } = prepared;
  const unitTests = unit?.tests ?? [];
  let done = 0;
  const onTested = (): void => {
    done++;
    onStage({ name: "testing", done, total: tests.length + unitTests.length });
  };
  const testing = program && { runner, checker, program };
  const runs = testing ? await runSuite(testing, tests, onTested) : [];
  const unitResults = await runUnitTests(unitTests, runner.jobs, onTested);

  const findings: Finding[] = [...prepared.findings, ...adviseOnDenials(runs)];
  if (testing) findings.push(...(await adviseOnRuns(problem, testing, prepared, runs)));
  const failures = runs.filter(hasFailed);
  const unitFailures = unitResults.filter(hasFailed);
  const losses = {
    tests: failures.map(({ test }) => test),
    unitTests: unitFailures.map(({ name }) => name),
    errors: findings.filter(isError),
  };
  const [firstFailure] = [...failures, ...unitFailures];
  const hasLosses = firstFailure !== undefined || losses.errors.length > 0;
  if (hasLosses) {
    refuseDoubtfulFailure(prepared, submission, failures);
    await problem.audit?.(losses);
  }

  if (failures.length > 0) onStage({ name: "shrinking" });
  const files = submission?.files ?? new Map<string, Uint8Array>();
  const explained = testing ? await explainFailures(context, testing, runs, files) : UNTESTED;
  const scriptResults = tests.map(({ name }, at): TestResult => ({
    name,
    verdict: runs[at]?.verdict ?? "skipped",
  }));
  const verdictIfAllPass = hasLosses ? "structure-error" : "accepted";
  const scriptsRan = tests.length > 0 ? program?.ran : undefined;
  return {
    verdict: prepared.verdict ?? firstFailure?.verdict ?? verdictIfAllPass,
    ...pointsOf(context, prepared, runs, unitResults),
    ...explained,
    ran: scriptsRan ?? unit?.ran ?? null,
    tests: [...(program ? scriptResults : []), ...unitResults],
    findings,
    wrongAnswers: failures.flatMap(wrongAnswerOf),
    brokenRules: [...explained.brokenRules, ...unitFailures.map(({ name }) => `The test ${name}`)],
  };
}

/** Never throws: a student's faults are verdicts, so whatever is thrown is the grader's own error. */
export async function mark(
  context: GradingContext,
  submission: Submission | undefined,
  onStage: OnStage = () => undefined,
): Promise<Marked> {
  try {
    return await context.runner.workspace.lend(async (scratch) => {
      onStage({ name: "building" });
      const built = await prepare(submission?.files, context, scratch);
      const prepared = checkLanguage(context, built);
      const findings = [...prepared.findings, ...(submission?.findings ?? [])];
      return markPrepared(context, submission, { ...prepared, findings }, onStage).finally(() =>
        built.stop?.(),
      );
    });
  } catch (cause) {
    return noMark(cause);
  }
}
