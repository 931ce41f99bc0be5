import type { Files } from "../files/files.js";
import { withoutAdvice } from "../languages/driver.js";
import { isLimit, type Counterexample, type Result, type RuleResult } from "../model/result.js";
import type { Rule, Scheme } from "../model/rule.js";
import { linesOf } from "../support/lines.js";
import { basicFault, brokenRules, causeOfFailure, causeOfLimit, hitLimit } from "./blame.js";
import { FRAME_RULE } from "./by-rule/judge-script.js";
import { inOrderOfFixing, narrowedTo, ruleResultOf, type RuleMark } from "./by-rule/rule-marks.js";
import type { GradingContext } from "./grading-context.js";
import { describeCrash } from "./secrecy/crash.js";
import { disguise, failureOnNewInput } from "./secrecy/disguise.js";
import { shrinkFailure } from "./shrink-failure.js";
import type { TestContext, TestRun } from "./test-run.js";

/** A solution's output is kept up to this many characters more than was expected. */
const SURPLUS_KEPT = 4096;

interface Shrunk {
  readonly failure: TestRun;
  readonly minimal: boolean;
}

/**
 * Time for shrinking, as a share of what the first broken rule gets. All the other rules together
 * get `allOthers`, and no single one gets more than `oneOther`.
 */
const SHARES_OF_TIME = { allOthers: 1 / 2, oneOther: 1 / 8 };

interface Readers {
  readonly files: Files;
  readonly hasStudentReaders: boolean;
}

type Examples = Pick<RuleResult, "counterexample" | "studentsExample">;

/**
 * Shrinks the first failure into a counterexample. If its test is secret, also makes an example
 * that a student may see.
 */
async function examplesOf(
  context: GradingContext,
  testing: TestContext,
  failures: readonly TestRun[],
  { files, hasStudentReaders, fault }: Readers & { fault: string | undefined },
): Promise<Examples> {
  const { guide, tests, shrinkSeconds: seconds } = context;
  const [first] = failures;
  if (!first) return {};
  const explain = async (shrunk: Shrunk): Promise<Counterexample> => {
    const found = await counterexampleOf(context, shrunk);
    return fault === undefined ? found : { ...found, rule: fault, reasoning: [] };
  };

  const shrunk = await shrinkFailure(context, testing, first);
  const found = await explain(shrunk);
  if (!first.test.isSecret) return { counterexample: found };

  const counterexample = { ...found, secret: true as const };
  if (!hasStudentReaders) return { counterexample };
  const disguised = await disguise({ guide, testing, tests, seconds }, shrunk.failure, first.test);
  if (disguised) {
    const example = await explain({ ...shrunk, failure: disguised });
    return { counterexample, studentsExample: { ...example, disguised: true } };
  }
  const sample = failures.find(({ test }) => !test.isSecret);
  const drafted = sample
    ? undefined
    : await failureOnNewInput({ guide, testing, tests, seconds }, shrunk.failure, first.test);
  if (drafted) {
    const example = await explain({ failure: drafted, minimal: false });
    return { counterexample, studentsExample: { ...example, disguised: true } };
  }
  const studentsExample = sample
    ? await explain(await shrinkFailure(context, testing, sample))
    : withoutScript(found, files);
  return { counterexample, studentsExample };
}

type Explained = Pick<Result, "counterexample" | "studentsExample" | "brokenRules" | "rules">;

async function explainByRule(
  context: GradingContext,
  scheme: Scheme,
  testing: TestContext,
  marks: readonly RuleMark[],
  readers: Readers,
): Promise<Explained> {
  const { shrinkSeconds, checker, tests } = context;
  const broken = inOrderOfFixing(marks, tests);
  const share = Math.min(SHARES_OF_TIME.oneOther, SHARES_OF_TIME.allOthers / (broken.length - 1));
  const examples = new Map<Rule, Examples>();
  const words: string[] = [];
  for (const { rule, failure } of broken) {
    if (!failure) continue;
    const isFirst = examples.size === 0;
    const own = { ...context, shrinkSeconds: isFirst ? shrinkSeconds : share * shrinkSeconds };
    const narrowed = { ...testing, narrow: narrowedTo(rule, failure, scheme, checker) };
    const fault = rule === FRAME_RULE ? rule.says : undefined;
    examples.set(rule, await examplesOf(own, narrowed, [failure], { ...readers, fault }));
    words.push(...(fault === undefined ? await brokenRules(context, [failure]) : [fault]));
  }
  const [first] = examples.values();
  const rules = marks.map((mark) => {
    const own = examples.get(mark.rule);
    return { ...ruleResultOf(mark), ...(own !== first && own) };
  });
  return { counterexample: null, ...first, rules, brokenRules: [...new Set(words)] };
}

/** `marks` is absent where marking is by test, and `testing` where nothing could be run. */
export async function explainFailures(
  context: GradingContext,
  testing: TestContext | undefined,
  { runs, marks }: { runs: readonly TestRun[]; marks: readonly RuleMark[] | undefined },
  readers: Readers,
): Promise<Explained> {
  const { scheme } = context;
  const failures = runs.filter(({ verdict }) => verdict !== "accepted");
  const rules = marks?.map(ruleResultOf) ?? [];
  if (!testing || failures.length === 0) return { counterexample: null, brokenRules: [], rules };
  const fault = basicFault(runs);
  if (scheme && marks && fault === undefined) {
    return explainByRule(context, scheme, testing, marks, readers);
  }
  const words = fault === undefined ? await brokenRules(context, failures) : [fault];
  const examples = await examplesOf(context, testing, failures, { ...readers, fault });
  return { counterexample: null, ...examples, brokenRules: words, rules };
}

/**
 * The counterexample for a student when the secret script cannot be shown. It keeps only the test's
 * name, the verdict, the rule and the kind of crash.
 */
function withoutScript(
  { test, verdict, ending, rule, stderr }: Counterexample,
  files: Files,
): Counterexample {
  // The exit status is hidden, because a program could use it to leak part of a secret test.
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
  // If the solution was stopped at a limit, its missing output does not show which rule it broke.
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
    ...(context.problem.functions && { call: true }),
    ...(failure.refusal && { validator: failure.refusal }),
    minimal,
  };
}
