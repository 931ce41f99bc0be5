/** A grader's options. Each has the name of the command's flag: `timeLimit` is `--time-limit`. */
import { existsSync } from "node:fs";
import { parseArgsStringToArgv } from "string-argv";
import { CHECKER_NAMES, DEFAULTS, type CheckerName } from "../defaults.js";
import { canonical } from "../files/paths.js";
import type { BuildContext } from "../languages/language.js";
import type { Problem } from "../model/problem.js";
import type { Through } from "../model/result.js";
import type { Limits } from "../running/launch.js";

/** How programs are run. */
export interface RunningOptions {
  /** Seconds of processor time for each test. */
  readonly timeLimit?: number | undefined;
  /** MiB of memory for each test. */
  readonly memoryLimit?: number | undefined;
  /** MiB of output for each test. */
  readonly outputLimit?: number | undefined;
  /** A command to put in front of each solution, inside the sandbox. `{dir}` is its folder. */
  readonly wrap?: string | undefined;
  /** False runs the code as you, with your files and your network. */
  readonly sandbox?: boolean | undefined;
  /** Files and folders that solutions may read too. */
  readonly allowRead?: readonly string[] | undefined;
  /**
   * Files and folders that stay hidden even inside `allowRead`. The problem and the work always do.
   */
  readonly hidden?: readonly string[] | undefined;
  /** The code page of files that are not UTF-8. */
  readonly encoding?: string | undefined;
  /** Programs to run at once. The default is one for each core. */
  readonly jobs?: number | undefined;
  /** Is told of each command that is run, and of the cause of each `judge-error`. */
  readonly onLog?: ((line: string) => void) | undefined;
}

/**
 * The settings of a grader. An option given here overrides the problem's own setting, which
 * overrides the default.
 */
export interface GraderOptions extends RunningOptions {
  /** The exercise to mark. */
  readonly problem: Problem;
  /** A folder or a zip of your own tests, in the place of the problem's. */
  readonly tests?: string | undefined;
  /** A shell command to run as the solution. */
  readonly cmd?: string | undefined;
  /** A shell command to run once, before the tests. */
  readonly build?: string | undefined;
  /** Test the whole program, or call its controller. */
  readonly through?: Through | undefined;
  /** False skips the checks on the classes, and their points. */
  readonly structure?: boolean | undefined;
  /** How outputs are compared. */
  readonly checker?: CheckerName | undefined;
  /** Decimal places, for the `precision` checker. */
  readonly precision?: number | undefined;
  /** Varies the generated tests. */
  readonly seed?: number | undefined;
  /** Seconds for shrinking a failure. 0 skips it. */
  readonly shrinkTime?: number | undefined;
}

/**
 * All the options that can change a mark. A remembered mark is reused only if these are the same.
 */
export interface Settings {
  readonly limits: Limits;
  readonly wrapper: readonly string[];
  readonly hasSandbox: boolean;
  readonly allowRead: readonly string[];
  readonly encoding: string | undefined;
  readonly hasOwnTests: boolean;
  readonly command: string | undefined;
  readonly build: string | undefined;
  readonly through: Through | undefined;
  readonly checksStructure: BuildContext["checksStructure"];
  readonly checker: CheckerName | undefined;
  readonly precision: number;
  readonly seed: number;
  readonly shrinkSeconds: number;
}

/**
 * Whether `cmd` is a plain `dotnet run`. That would build the project again for every test, so the
 * grader ignores the command and builds the project once itself.
 */
export const isDotnetRun = ({ cmd, build }: GraderOptions): boolean =>
  build === undefined && /^\s*dotnet\s+run(\s+[^;&|<>]*)?$/.test(cmd ?? "");

function checkNumbers(options: GraderOptions): void {
  for (const name of ["timeLimit", "memoryLimit", "outputLimit", "jobs"] as const) {
    const value = options[name] ?? 1;
    const mustBeWhole = name === "jobs" || name === "memoryLimit";
    const isNumber = mustBeWhole ? Number.isInteger(value) : Number.isFinite(value);
    if (!isNumber || value <= 0) {
      throw new RangeError(`${name} must be a ${mustBeWhole ? "whole " : ""}number above 0`);
    }
  }
}

function checkOptions(options: GraderOptions): void {
  const { problem, cmd, build, through, allowRead, checker } = options;
  checkNumbers(options);
  if (checker !== undefined && !CHECKER_NAMES.includes(checker)) {
    throw new RangeError(`checker must be one of ${CHECKER_NAMES.join(", ")}`);
  }
  if (cmd?.trim() === "") {
    throw new Error("--cmd is empty; give the command that runs the solution");
  }
  if (build?.trim() === "") {
    throw new Error("--build is empty; give the command that builds the solution");
  }
  if (through === "classes" && !problem.controller) {
    throw new Error(`--through classes needs a controller, and the problem ${problem.id} has none`);
  }
  if (through === "classes" && cmd !== undefined && !isDotnetRun(options)) {
    throw new Error("--through classes cannot go with --cmd, which runs a whole program");
  }
  const missing = allowRead?.find((file) => !existsSync(file));
  if (missing !== undefined) throw new Error(`--allow-read ${missing}: no such file`);
}

export function settingsOf(options: GraderOptions): Settings {
  checkOptions(options);
  const { limits, encoding } = options.problem;
  const hasOwnTests = options.tests !== undefined;
  const usualCheck = hasOwnTests ? "if its classes are there" : "always";
  return {
    limits: {
      seconds: options.timeLimit ?? limits?.seconds ?? DEFAULTS.timeLimit,
      memoryMegabytes: options.memoryLimit ?? limits?.memoryMegabytes ?? DEFAULTS.memoryLimit,
      outputMegabytes: options.outputLimit ?? limits?.outputMegabytes ?? DEFAULTS.outputLimit,
    },
    wrapper: parseArgsStringToArgv(options.wrap ?? ""),
    hasSandbox: options.sandbox !== false,
    allowRead: (options.allowRead ?? []).map(canonical),
    encoding: options.encoding ?? encoding,
    hasOwnTests,
    command: isDotnetRun(options) ? undefined : options.cmd,
    build: options.build,
    through: options.through ?? (hasOwnTests ? "main" : undefined),
    checksStructure: options.structure === false ? "never" : usualCheck,
    checker: options.checker,
    precision: options.precision ?? DEFAULTS.precision,
    seed: options.seed ?? DEFAULTS.seed,
    shrinkSeconds: options.shrinkTime ?? DEFAULTS.shrinkTime,
  };
}
