import type { Files } from "../files/files.js";
import type { Problem, Test, UnitTests } from "../model/problem.js";
import type { Finding, Ran, TestResult, Through, Verdict } from "../model/result.js";
import type { Launch, Run } from "../running/launch.js";
import type { Runner } from "../running/runner.js";

/** A solution that is ready to be tested. */
export interface Program extends Launch {
  readonly ran: Ran;
  /** Only output on stderr shows a crash. The online judge treats Java so. */
  readonly ignoresExitStatus?: boolean;
  /** A quick run in a process that stays open. Any failure is tried again in a fresh process. */
  readonly runWarm?: ((input: string) => Promise<Run | undefined>) | undefined;
}

export interface UnitResult extends TestResult {
  readonly verdict: Verdict;
}

export interface UnitTest {
  /** As `Class.method`. */
  readonly name: string;
  run(): Promise<UnitResult>;
}

export interface Prepared {
  readonly findings: readonly Finding[];
  /** The files that were built, where the language leaves some of its own out. */
  readonly sources?: readonly string[];
  /** Names a line of code whose letters are unknown. A failure may be due to that alone. */
  readonly unread?: string | undefined;
  /** Why nothing can be tested. */
  readonly verdict?: Verdict | undefined;
  /** How many of the problem's classes are right, where they were checked. */
  readonly structure?: { readonly right: number; readonly total: number } | undefined;
  /** What the scripts go to. */
  readonly program?: Program | undefined;
  /** The student's own program, where the scripts go to the controller instead. */
  readonly ownMain?: Program | undefined;
  readonly unit?: { readonly ran: Ran; readonly tests: readonly UnitTest[] } | undefined;
  /** Ends any process that was kept for the solution. */
  stop?(): void;
}

/** What a language needs to build a solution. It is the same for every submission. */
export interface BuildContext {
  readonly problem: Problem;
  readonly runner: Runner;
  /** Without scripts, a solution needs no program. */
  readonly tests: readonly Test[];
  readonly unitTests: UnitTests | undefined;
  /** Words by which a solution to the problem is known. */
  readonly keywords: ReadonlySet<string>;
  /** The code page of sources that are not UTF-8. */
  readonly encoding: string | undefined;
  /** When absent, the controller is used if there is one. */
  readonly through: Through | undefined;
  readonly checksStructure: "always" | "if its classes are there" | "never";
  /** The user's own shell commands, from `--cmd` and `--build`. */
  readonly command: string | undefined;
  readonly build: string | undefined;
}

export interface Language {
  readonly name: string;
  /** Whether a source file is written in it. */
  claims(file: string): boolean;
  /** Builds a submission in an empty scratch folder, or says why it cannot be tested. */
  prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared>;
}
