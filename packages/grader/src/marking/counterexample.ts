import type { Files } from "../files/files.js";
import { withoutAdvice } from "../languages/driver.js";
import { isLimit, type Counterexample, type Result } from "../model/result.js";
import { linesOf } from "../support/lines.js";
import { basicFault, brokenRules, causeOfFailure, causeOfLimit, hitLimit } from "./blame.js";
import type { GradingContext } from "./grading-context.js";
import { describeCrash } from "./secrecy/crash.js";
import { disguise } from "./secrecy/disguise.js";
import { shrinkFailure } from "./shrink-failure.js";
import type { TestContext, TestRun } from "./test-run.js";

/** A solution's output is kept up to this many characters more than was expected. */
const SURPLUS_KEPT = 4096;

interface Shrunk {
  readonly failure: TestRun;
  readonly minimal: boolean;
}

export async function explainFailures(
  context: GradingContext,
  testing: TestContext,
  runs: readonly TestRun[],
  { files, hasStudentReaders }: { files: Files; hasStudentReaders: boolean },
): Promise<Pick<Result, "counterexample" | "studentsExample" | "brokenRules">> {
  const { guide, tests, shrinkSeconds: seconds } = context;
  const failures = runs.filter(({ verdict }) => verdict !== "accepted");
  const [first] = failures;
  if (!first) return { counterexample: null, brokenRules: [] };
  const fault = basicFault(runs);
  const rules = fault === undefined ? await brokenRules(context, failures) : [fault];
  const explain = async (shrunk: Shrunk): Promise<Counterexample> => {
    const found = await counterexampleOf(context, shrunk);
    return fault === undefined ? found : { ...found, rule: fault, reasoning: [] };
  };

  const shrunk = await shrinkFailure(context, testing, first);
  const found = await explain(shrunk);
  if (!first.test.isSecret) return { counterexample: found, brokenRules: rules };

  const secret = { counterexample: { ...found, secret: true as const }, brokenRules: rules };
  if (!hasStudentReaders) return secret;
  const disguised = await disguise({ guide, testing, tests, seconds }, shrunk.failure, first.test);
  if (disguised) {
    const example = await explain({ ...shrunk, failure: disguised });
    return { ...secret, studentsExample: { ...example, disguised: true } };
  }
  const sample = failures.find(({ test }) => !test.isSecret);
  const studentsExample = sample
    ? await explain(await shrinkFailure(context, testing, sample))
    : withoutScript(found, files);
  return { ...secret, studentsExample };
}

/** All that is left of a failure when its script cannot be shown. */
function withoutScript(
  { test, verdict, ending, rule, stderr }: Counterexample,
  files: Files,
): Counterexample {
  // An exit status is the program's own choice, and so one more way to pass on a secret.
  const crashEnding = ending === null ? null : "ended with an error";
  return {
    test,
    verdict,
    rule,
    withheld: true,
    ending: isLimit(verdict) ? ending : crashEnding,
    stderr: verdict === "runtime-error" ? describeCrash(stderr, files) : "",
    input: "",
    expected: "",
    actual: "",
    difference: null,
    inputLine: null,
    reasoning: [],
    minimal: false,
  };
}

async function counterexampleOf(
  context: GradingContext,
  { failure, minimal }: Shrunk,
): Promise<Counterexample> {
  const { test, run, verdict, ending, difference = null } = failure;
  // What a stopped solution had yet to print says nothing about which rule it broke.
  const isUnseen = hitLimit(failure) && !difference;
  const lastCommand = isUnseen && minimal ? await causeOfLimit(context, failure) : undefined;
  const cause = isUnseen ? lastCommand : await causeOfFailure(context, failure);
  return {
    test: test.name,
    verdict,
    input: test.input,
    expected: test.expected,
    actual: run.stdout.slice(0, test.expected.length + SURPLUS_KEPT),
    stderr: withoutAdvice(run.stderr),
    ending,
    difference: difference && {
      ...difference,
      actual: difference.actual?.slice(0, SURPLUS_KEPT) ?? null,
    },
    inputLine: cause?.inputLine ?? null,
    rule: cause?.rule ?? null,
    reasoning: cause ? [...cause.details, ...linesOf(cause.picture ?? "")] : [],
    minimal,
  };
}
