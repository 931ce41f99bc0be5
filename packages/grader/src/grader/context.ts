/** From a grader's options to all that marking needs. */
import { availableParallelism } from "node:os";
import { parseArgsStringToArgv } from "string-argv";
import { createChecker } from "../checkers/checkers.js";
import { DEFAULTS } from "../defaults.js";
import { keywordsOf } from "../intake/fit.js";
import type { BuildContext } from "../languages/language.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Problem, Test } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import { givenFiles, type Target } from "../outputs/outputs.js";
import { readTests } from "../problem-files/test-files.js";
import { createGuide } from "../references/guide.js";
import { referencesOf, rightSolutions } from "../references/references.js";
import { Validator } from "../references/validator.js";
import { withAcceptedWordings } from "../rules/wordings.js";
import { filesNamedBy } from "../running/programs.js";
import { Runner } from "../running/runner.js";
import { Sandbox } from "../running/sandbox/sandbox.js";
import { JudgeError } from "../support/errors.js";
import { settingsOf, type GraderOptions, type Settings } from "./options.js";

/** The problem's own files, which no output may replace and no solution may read. */
export const problemInputs = ({
  problem,
  tests,
}: Pick<GraderOptions, "problem" | "tests">): Target[] =>
  givenFiles({ "--tests": tests, "the problem": problem.source });

/**
 * Marks a secret test as not secret if a sample has the same input, since students can see it
 * anyway.
 */
function withOpenTwins(tests: readonly Test[]): Test[] {
  const open = new Set(tests.filter(({ isSecret }) => !isSecret).map(({ input }) => input.trim()));
  return tests.map((test) => (open.has(test.input.trim()) ? { ...test, isSecret: false } : test));
}

function checkerOf(problem: Problem, { checker, precision }: Settings): Checker {
  if (checker === undefined && problem.checker) return problem.checker;
  return createChecker(checker ?? DEFAULTS.checker, precision);
}

function refuseUnanswered({ unanswered: [first] = [], source }: Problem): void {
  if (!first) return;
  throw new JudgeError(
    `${source}: data/${first.name}.ans: this file is missing; to have the reference write it, run: games-judge generate --problem ${source}`,
  );
}

async function readOwnTests(source: string, encoding: string | undefined): Promise<Test[]> {
  const tests = await readTests(source, encoding);
  return tests.map((test) => ({ ...test, isSecret: !test.sample }));
}

function createRunner(
  options: GraderOptions,
  settings: Settings,
  named: readonly string[],
): Runner {
  const sandbox = new Sandbox({ allowed: settings.allowRead, named });
  sandbox.hide([...problemInputs(options).map(({ file }) => file), ...(options.hidden ?? [])]);
  return new Runner({
    jobs: options.jobs ?? availableParallelism(),
    limits: settings.limits,
    wrapper: settings.wrapper,
    sandbox: settings.hasSandbox ? sandbox : undefined,
    log: options.onLog ?? (() => undefined),
  });
}

/**
 * Makes the context for marking. No program is started yet. The caller must close `context.runner`.
 */
export async function createContext(options: GraderOptions): Promise<GradingContext> {
  const { problem } = options;
  const settings = settingsOf(options);
  const { encoding, hasOwnTests, command, build, through, checksStructure } = settings;
  refuseUnanswered(problem);
  const scheme = hasOwnTests ? undefined : problem.scheme;
  const accepting = (checker: Checker): Checker =>
    withAcceptedWordings(checker, scheme?.rules ?? []);
  const isOverridden = settings.checker !== undefined;
  const problemsTests = problem
    .tests(settings.seed)
    .map((test) =>
      test.checker
        ? { ...test, checker: isOverridden ? undefined : accepting(test.checker) }
        : test,
    );
  const tests =
    options.tests === undefined ? problemsTests : await readOwnTests(options.tests, encoding);
  const unitTests = hasOwnTests ? undefined : problem.unitTests;
  const words = parseArgsStringToArgv(`${command ?? ""} ${build ?? ""}`);
  const namedFiles = filesNamedBy([...words, ...settings.wrapper]);
  const building: BuildContext = {
    problem,
    runner: createRunner(options, settings, namedFiles),
    tests: withOpenTwins(tests),
    unitTests,
    keywords: keywordsOf(problem, tests, unitTests),
    encoding,
    through,
    checksStructure,
    command,
    build,
  };
  const checker = accepting(checkerOf(problem, settings));
  const references = referencesOf(rightSolutions(problem), building, checker, problemsTests);
  return {
    ...building,
    hasOwnTests,
    namedFiles,
    checker,
    validator: isOverridden
      ? undefined
      : problem.validator && new Validator(problem.validator, building),
    scheme,
    shrinkSeconds: settings.shrinkSeconds,
    guide: problem.guide ?? createGuide(problem, problemsTests, references, { checker, scheme }),
    // Your own tests may be for another exercise than the reference solves.
    references: hasOwnTests ? undefined : references,
  };
}
