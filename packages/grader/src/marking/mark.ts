/**
 * Marks one submission: builds it, runs the tests, works out the points and explains the failures.
 */
import { isAscii } from "node:buffer";
import { inspect } from "node:util";
import type { Submission } from "../intake/submission.js";
import { prepare } from "../languages/index.js";
import type { Prepared } from "../languages/language.js";
import type { Problem } from "../model/problem.js";
import {
  error,
  isError,
  noMark,
  UNTESTED,
  type Finding,
  type Result,
  type TestResult,
} from "../model/result.js";
import { testedRules } from "../rules/scheme.js";
import type { Oversight } from "../running/runner.js";
import { whyNotInSandbox } from "../running/sandbox/denials.js";
import { JudgeError, SubmissionError } from "../support/errors.js";
import { adviseOnDenials, adviseOnRuns } from "./advice.js";
import { audit } from "./audit.js";
import { withFairLimits } from "./by-rule/fair-limits.js";
import { markByRule, ruleResultOf } from "./by-rule/rule-marks.js";
import { explainFailures } from "./counterexample.js";
import type { GradingContext } from "./grading-context.js";
import { Patience } from "./patience.js";
import { adviseOnPrompts, findPrompts } from "./prompts/find-prompts.js";
import { hasFailed, pointsOf, scoredIn } from "./score.js";
import { runSuite } from "./suite.js";
import type { TestContext, TestRun } from "./test-run.js";
import { runUnitTests } from "./unit.js";
import { wrongAnswersByRule, wrongAnswersByTest } from "./wrong-answers.js";

/** How far some work has come. */
export interface Progress {
  /** What is being done. */
  readonly stage:
    | "building"
    | "testing"
    | "shrinking"
    | "grading"
    | "verifying"
    | "learning"
    | "searching"
    | "writing"
    | "trying";
  /** How many tests, students or solutions are finished. */
  readonly done: number;
  /** How many there are, or 0 where the stage has nothing to count. */
  readonly total: number;
}

/** How one submission is marked. */
export interface MarkOptions {
  /**
   * Stops the work and ends its programs. The promise is then rejected with the signal's reason.
   */
  readonly signal?: AbortSignal | undefined;
  /** Is called at each stage, and after each test. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /**
   * Set it to false if no student will read the result. That skips the search for
   * `studentsExample`.
   */
  readonly forStudent?: boolean | undefined;
}

const MISSING_FILE = /ModuleNotFound|Cannot find module|FileNotFound|NoSuchFile|ENOENT/;

/** For a submission that cannot be opened. */
export function unopened(context: GradingContext, reason: string): Result {
  const { scheme, tests, unitTests } = context;
  const rules = scheme && testedRules(scheme, tests).map((rule) => ({ rule, isEarned: false }));
  const unit = { scored: unitTests?.guessedNames ?? [], results: [] };
  return {
    verdict: "compile-error",
    ...pointsOf(context, {}, { runs: [], rules }, unit),
    ...UNTESTED,
    rules: rules?.map(ruleResultOf) ?? [],
    findings: [error(reason)],
    unopened: true,
  };
}

/**
 * Adds an error if the submission's language cannot run the tests: it cannot be called through a
 * controller, or the unit tests are in another language.
 */
function checkLanguage({ through, unitTests }: GradingContext, prepared: Prepared): Prepared {
  const { program, findings } = prepared;
  if (program && through === "classes" && program.ran.through !== "classes") {
    return {
      findings: [
        error(`--through classes cannot call a controller in ${program.ran.language}`),
        ...findings,
      ],
    };
  }
  if (program && unitTests && !prepared.unit) {
    return {
      ...prepared,
      findings: [
        error(`the unit tests are in ${unitTests.language}, and this solution is not`),
        ...findings,
      ],
    };
  }
  return prepared;
}

function wordedFor({ isForSoftUni }: Problem, { elsewhere, ...finding }: Finding): Finding[] {
  delete finding.quotedRule;
  if (isForSoftUni || elsewhere === undefined) return [finding];
  return elsewhere === "" ? [] : [{ ...finding, message: elsewhere }];
}

/** A wrong answer on a test that has only ASCII. Wrongly decoded letters cannot be its cause. */
const isPlainlyWrong = ({ verdict, test }: TestRun): boolean =>
  verdict === "wrong-answer" && isAscii(Buffer.from(test.input + test.expected));

/**
 * Throws a `JudgeError`, so that there is no mark, if the failure may not be the student's fault.
 * That is so if the source or a file name could not be decoded, or if the sandbox refused a shared
 * folder.
 */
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
  { onProgress, forStudent = true }: MarkOptions,
): Promise<Result> {
  const { problem, tests, checker, validator, runner, scheme } = context;
  const { program, unit } = prepared;
  let done = 0;
  const onTested = (unitTests = context.unitTests?.guessedNames.length ?? 0): void => {
    done++;
    onProgress?.({ stage: "testing", done, total: tests.length + unitTests });
  };
  let testing: (TestContext & { patience: Patience }) | undefined = program && {
    runner,
    checker,
    validator,
    program,
    patience: new Patience(runner.limits),
  };
  // The limit is shortened only when marking by rule. When each test has its own point, a shorter
  // limit could take a point from a solution that is slow but right.
  const suite = { tests, isScored: scoredIn(context), mayCutShort: scheme !== undefined };
  let runs = testing ? await runSuite(testing, suite, onTested) : [];
  const prompting = testing && (await findPrompts(testing, runs));
  if (prompting && problem.ignoresPrompts) {
    testing = { ...prompting.testing, patience: new Patience(runner.limits) };
    runs = await runSuite(testing, suite, () => undefined);
  }
  if (testing && scheme) runs = await withFairLimits(scheme, testing, runs);
  const unitMarks = await runUnitTests(context, unit, onTested);

  const findings: Finding[] = [...prepared.findings, ...adviseOnDenials(runs)];
  if (prompting) findings.push(adviseOnPrompts(prompting, problem.ignoresPrompts ?? false));
  if (testing) findings.push(...(await adviseOnRuns(problem, testing, prepared, runs)));
  const failures = runs.filter(hasFailed);
  const unitFailures = unitMarks.results.filter(hasFailed);
  const losses = {
    tests: failures.map(({ test }) => test),
    unitTests: unitFailures.map(({ name }) => name),
    errors: findings.filter(isError),
  };
  const [firstFailure] = [...failures, ...unitFailures];
  const hasLosses = firstFailure !== undefined || losses.errors.length > 0;
  if (hasLosses) {
    refuseDoubtfulFailure(prepared, submission, failures);
    await audit(context, losses);
  }

  if (failures.length > 0) onProgress?.({ stage: "shrinking", done: 0, total: 0 });
  const files = submission?.files ?? new Map<string, Uint8Array>();
  const readers = { files, hasStudentReaders: forStudent };
  const byRule = scheme && (await markByRule(context, scheme, testing, runs));
  const explained = await explainFailures(
    context,
    testing,
    { runs, marks: byRule?.marks },
    readers,
  );
  const scriptResults = runs.map(({ test, verdict }): TestResult => ({
    name: test.name,
    verdict,
    ...(test.isSecret && { secret: true }),
  }));
  const verdictIfAllPass = hasLosses ? "structure-error" : "accepted";
  const scriptsRan = tests.length > 0 ? program?.ran : undefined;
  return {
    verdict: prepared.verdict ?? firstFailure?.verdict ?? verdictIfAllPass,
    ...pointsOf(context, prepared, { runs, rules: byRule?.marks }, unitMarks),
    ...explained,
    ran: scriptsRan ?? unit?.ran ?? null,
    tests: [...scriptResults, ...unitMarks.results],
    findings: findings.flatMap((finding) => wordedFor(problem, finding)),
    wrongAnswers: byRule ? wrongAnswersByRule(byRule) : wrongAnswersByTest(failures),
    brokenRules: [...explained.brokenRules, ...unitFailures.map(({ name }) => `The test ${name}`)],
  };
}

/**
 * Marks one submission. A student's mistakes give verdicts, so any exception here is the grader's
 * problem and becomes a `judge-error` result. It throws only if the marking is stopped.
 */
export async function mark(
  shared: GradingContext,
  submission: Submission | undefined,
  options: MarkOptions & Oversight = {},
): Promise<Result> {
  const runner = shared.runner.forSubmission(options);
  const context = { ...shared, runner };
  try {
    const result = await runner.workspace.lend(async (scratch) => {
      options.onProgress?.({ stage: "building", done: 0, total: 0 });
      const built = await prepare(submission?.files, context, scratch);
      const prepared = checkLanguage(context, built);
      const findings = [...prepared.findings, ...(submission?.findings ?? [])];
      return markPrepared(context, submission, { ...prepared, findings }, options).finally(() =>
        built.stop?.(),
      );
    });
    runner.throwIfStopped();
    return result;
  } catch (cause) {
    runner.throwIfStopped();
    if (cause instanceof SubmissionError) return unopened(context, cause.message);
    runner.log(inspect(cause));
    return noMark(cause);
  }
}
