/** Turns the flags that the grading commands share into a `GradingContext`. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgsStringToArgv } from "string-argv";
import { createChecker, type Checker, type CheckerName } from "../checkers/checkers.js";
import { keywordsOf } from "../intake/fit.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Problem, Test } from "../model/problem.js";
import type { Through } from "../model/result.js";
import { givenFiles, type Target } from "../outputs/outputs.js";
import { readTests } from "../problem-files/test-files.js";
import { isFolder } from "../problems/index.js";
import { withReference } from "../references/guide.js";
import { filesNamedBy } from "../running/programs.js";
import { Runner } from "../running/runner.js";
import { Sandbox } from "../running/sandbox/sandbox.js";
import { DEFAULTS } from "./options.js";

export interface GradingFlags {
  readonly cmd?: string;
  readonly build?: string;
  readonly tests?: string;
  readonly through?: Through;
  readonly structure?: boolean;
  readonly encoding?: string | undefined;
  readonly checker?: CheckerName;
  readonly precision?: number;
  readonly seed?: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly outputLimit?: number;
  readonly shrinkTime?: number;
  readonly wrap?: string;
  readonly sandbox?: boolean;
  readonly allowRead?: readonly string[];
  readonly showTests?: true;
  readonly jobs?: number;
}

/** This command would build the project again in every test, so the grader builds it instead. */
export const isDotnetRun = ({ cmd, build }: GradingFlags): boolean =>
  build === undefined && /^\s*dotnet\s+run(\s+[^;&|<>]*)?$/.test(cmd ?? "");

/** The problem's own files, which no output may replace and no solution may read. */
export const problemInputs = (problem: Problem, { tests }: GradingFlags): Target[] =>
  givenFiles({ "--tests": tests, "the problem": isFolder(problem) ? problem.source : undefined });

function checkFlags(problem: Problem, flags: GradingFlags): void {
  if (flags.cmd?.trim() === "") {
    throw new Error("--cmd is empty; give the command that runs the solution");
  }
  if (flags.build?.trim() === "") {
    throw new Error("--build is empty; give the command that builds the solution");
  }
  if (flags.through === "classes" && !problem.controller) {
    throw new Error(`--through classes needs a controller, and the problem ${problem.id} has none`);
  }
  if (flags.through === "classes" && flags.cmd !== undefined && !isDotnetRun(flags)) {
    throw new Error("--through classes cannot go with --cmd, which runs a whole program");
  }
  const missing = flags.allowRead?.find((file) => !existsSync(file));
  if (missing !== undefined) throw new Error(`--allow-read ${missing}: no such file`);
}

/** A secret test is no secret if a sample has the same script. */
function withOpenTwins(tests: readonly Test[]): Test[] {
  const open = new Set(tests.filter(({ isSecret }) => !isSecret).map(({ input }) => input.trim()));
  return tests.map((test) => (open.has(test.input.trim()) ? { ...test, isSecret: false } : test));
}

function checkerOf(problem: Problem, { checker, precision }: GradingFlags): Checker {
  if (checker === undefined && problem.checker) return problem.checker;
  return createChecker(checker ?? DEFAULTS.checker, precision);
}

/**
 * A flag wins over the problem's own setting, and that over the default. `privateFiles` are what
 * else the command reads or writes, which no solution may see.
 */
export async function createContext(
  opened: Problem,
  flags: GradingFlags,
  privateFiles: readonly string[] = [],
): Promise<GradingContext> {
  checkFlags(opened, flags);
  const problem = flags.tests === undefined ? opened : { ...opened, unitTests: undefined };
  const limits = {
    seconds: flags.timeLimit ?? problem.limits?.seconds ?? DEFAULTS.timeLimit,
    memoryMegabytes: flags.memoryLimit ?? problem.limits?.memoryMegabytes ?? DEFAULTS.memoryLimit,
    outputMegabytes: flags.outputLimit ?? problem.limits?.outputMegabytes ?? DEFAULTS.outputLimit,
  };
  const jobs = flags.jobs ?? availableParallelism();
  const encoding = flags.encoding ?? problem.encoding;
  const hasOwnTests = flags.tests !== undefined;
  const tests = hasOwnTests
    ? (await readTests(flags.tests, encoding)).map((test) => ({ ...test, isSecret: !test.sample }))
    : await problem.tests(flags.seed ?? DEFAULTS.seed);
  const checksStructure = hasOwnTests ? "if its classes are there" : "always";
  const wrapper = parseArgsStringToArgv(flags.wrap ?? "");
  const words = parseArgsStringToArgv(`${flags.cmd ?? ""} ${flags.build ?? ""}`);
  const namedFiles = filesNamedBy([...words, ...wrapper]);
  const secret = [...privateFiles, ...problemInputs(problem, flags).map(({ file }) => file)];
  const sandbox = new Sandbox({ allowed: flags.allowRead ?? [], named: namedFiles });
  sandbox.hide(secret);
  const context: GradingContext = {
    problem,
    runner: new Runner({
      jobs,
      limits,
      wrapper,
      sandbox: flags.sandbox === false ? undefined : sandbox,
      log: () => undefined,
    }),
    namedFiles,
    tests: withOpenTwins(tests),
    hasOwnTests,
    hasStudentReaders: false,
    keywords: keywordsOf(problem, tests),
    encoding,
    through: flags.through ?? (hasOwnTests ? "main" : undefined),
    checksStructure: flags.structure === false ? "never" : checksStructure,
    command: isDotnetRun(flags) ? undefined : flags.cmd,
    build: flags.build,
    checker: checkerOf(problem, flags),
    shrinkSeconds: flags.shrinkTime ?? DEFAULTS.shrinkTime,
  };
  return isFolder(problem)
    ? { ...context, problem: await withReference(problem, context) }
    : context;
}
