import type { Files } from "../files/files.js";
import type { Problem, Test, UnitTests } from "../model/problem.js";
import type { Finding, Ran, Through, Verdict } from "../model/result.js";
import type { ClassRule } from "../model/structure.js";
import type { Launch, Run } from "../running/launch.js";
import type { Runner } from "../running/runner.js";

/** The stack of a first run, as on Kattis. See `Program.deep`. */
export const FIRST_STACK_MEGABYTES = 64;

/** A solution that is ready to be tested. */
export interface Program extends Launch {
  readonly ran: Ran;
  /** Only output on stderr shows a crash. The online judge treats Java so. */
  readonly ignoresExitStatus?: boolean;
  /**
   * The same program with a stack that may take all its memory, for a run that has overflowed. The
   * first run has a smaller one, so that endless recursion ends soon and names its own line.
   */
  readonly deep?: Launch;
  /** A quick run in a process that stays open. A fresh process has to confirm each kind of failure. */
  readonly runWarm?: ((input: string) => Promise<Run | undefined>) | undefined;
  /** Ends that process. The next warm run starts another. */
  readonly restart?: (() => void) | undefined;
}

export interface UnitOutcome {
  /** It is "disabled" if the framework did not start it, and "aborted" if an assumption failed. */
  readonly verdict: Verdict | "disabled" | "aborted";
  /** Why it did not pass. */
  readonly message?: string;
  /** How many of its runs passed. A test with parameters has several. */
  readonly passes: number;
}

/** A problem's unit tests, built with one solution. */
export interface UnitSuite {
  readonly ran: Ran;
  /** False if nothing in the tests could disable or abort one. */
  readonly maySkip: boolean;
  /** The tests that the framework finds, as `Class.method`. */
  list(): Promise<string[]>;
  run(name: string): Promise<UnitOutcome>;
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
  readonly unit?: UnitSuite | undefined;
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
  /** It is one of the problem's right solutions, or a changed copy, and may run thousands of times. */
  readonly isReference?: boolean;
  /** The user's own shell commands, from `--cmd` and `--build`. */
  readonly command: string | undefined;
  readonly build: string | undefined;
}

/** A source that is to be uploaded. */
export interface PlacedSource {
  /** As it was handed in. */
  readonly file: string;
  /** Where it belongs. */
  readonly place: string;
  readonly text: string;
}

/** For a language in which a file must lie where its package and its class say. */
export interface Packages {
  placeOf(file: string, text: string): string;
  /** The student's own sources as they were sent, by their places. */
  ownSources(files: Files, context: BuildContext): Files;
  /** The student's own sources that would be marked, less any that would be left out. */
  toUpload(files: Files, context: BuildContext): Promise<PlacedSource[]>;
  /** The folders at the top of a project that a source imports from, such as `models/`. */
  importedFolders(text: string): string[];
}

/** The classes of a right solution, as rules. */
export interface Described {
  readonly classes: readonly ClassRule[];
  /** Whether they are all public. */
  readonly arePublic: boolean;
}

/** What a problem's `unit/` folder may hold, before any solution is there to build it with. */
export interface UnitFramework {
  readonly name: string;
  /** Whether a file in `unit/` is one of its tests. */
  claims(file: string): boolean;
  /** Whether a file in `lib/` is needed to run them. */
  isLibrary?(file: string): boolean;
  /** The tests that the sources seem to have. They count where the framework itself cannot be asked. */
  guessTests(sources: Files): string[];
  /** The libraries that the tests would be run with. It throws if they are not installed. */
  findLibraries?(unitTests: UnitTests): Uint8Array[];
}

/** All that the grader knows of one language. A plain one is only a row in `plain-languages.ts`. */
export interface Language {
  readonly name: string;
  /** Commands that print its tools' versions. A remembered mark counts only while they say the same. */
  readonly versions: readonly (readonly string[])[];
  /** Whether a source file is written in it. */
  claims(file: string): boolean;
  /** Builds a submission in an empty scratch folder, or says why it cannot be tested. */
  prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared>;
  /** `prepare` adds the problem's given sources by itself. Otherwise they are among the files. */
  readonly addsGivenSources?: boolean;
  /** Right solutions in it may keep names in arrays of a fixed size, so tests need short names. */
  readonly needsShortNames?: boolean | undefined;
  /** Its solutions can be tested by calls of their functions. */
  readonly callsFunctions?: boolean;
  readonly packages?: Packages;
  readonly unitTests?: UnitFramework | undefined;
  describeClasses?(files: Files, context: BuildContext): Promise<Described>;
}
