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
  /**
   * A non-zero exit status counts as a crash only if the program also wrote to stderr. SoftUni's
   * judge treats Java this way.
   */
  readonly ignoresExitStatus?: boolean;
  /**
   * The same program with a stack as large as the memory limit. It is run after a stack overflow.
   * The first run has a smaller stack, so that endless recursion fails quickly and shows its line.
   */
  readonly deep?: Launch;
  /**
   * Runs the program in a process that stays open, which is much faster. Each kind of failure seen
   * this way is checked again in a fresh process.
   */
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
  /**
   * A message about a line of code that could not be decoded. If the solution fails, the wrongly
   * guessed letters may be the only cause.
   */
  readonly unread?: string | undefined;
  /** Why nothing can be tested. */
  readonly verdict?: Verdict | undefined;
  /** How many of the problem's classes are right, where they were checked. */
  readonly structure?: { readonly right: number; readonly total: number } | undefined;
  /** The program that the test scripts are sent to. */
  readonly program?: Program | undefined;
  /** The student's own `main` program. Set when the scripts are sent to the controller instead. */
  readonly ownMain?: Program | undefined;
  readonly unit?: UnitSuite | undefined;
  /** Ends any process that was kept for the solution. */
  stop?(): void;
}

/** What a language needs to build a solution. It is the same for every submission. */
export interface BuildContext {
  readonly problem: Problem;
  readonly runner: Runner;
  /** The test scripts. If there are none, a solution does not need a `main` program. */
  readonly tests: readonly Test[];
  readonly unitTests: UnitTests | undefined;
  /**
   * Words that a solution to this problem probably contains. They help to choose among the files.
   */
  readonly keywords: ReadonlySet<string>;
  /** The code page of sources that are not UTF-8. */
  readonly encoding: string | undefined;
  /** When absent, the controller is used if there is one. */
  readonly through: Through | undefined;
  readonly checksStructure: "always" | "if its classes are there" | "never";
  /**
   * True when building one of the problem's right solutions, or a changed copy of one. Such a
   * program may be run thousands of times.
   */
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
  /** The student's own sources, unchanged. The key is the path at which each file belongs. */
  ownSources(files: Files, context: BuildContext): Files;
  /**
   * The student's own sources that marking would use. Those that marking leaves out are not
   * included.
   */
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

/**
 * A unit test framework, such as JUnit. It reads the problem's `unit/` folder without needing a
 * solution.
 */
export interface UnitFramework {
  readonly name: string;
  /** Whether a file in `unit/` is one of its tests. */
  claims(file: string): boolean;
  /** Whether a file in `lib/` is needed to run them. */
  isLibrary?(file: string): boolean;
  /**
   * Guesses the tests' names from the source text. The guess is used when the framework cannot list
   * them.
   */
  guessTests(sources: Files): string[];
  /** The libraries that the tests would be run with. It throws if they are not installed. */
  findLibraries?(unitTests: UnitTests): Uint8Array[];
}

/**
 * Everything that the grader knows about one language. A simple compiled language needs only an
 * entry in `plain-languages.ts`.
 */
export interface Language {
  readonly name: string;
  /**
   * Commands that print the versions of the language's tools. A remembered mark is reused only if
   * their output has not changed.
   */
  readonly versions: readonly (readonly string[])[];
  /** Whether a source file is written in it. */
  claims(file: string): boolean;
  /** Builds a submission in an empty scratch folder, or says why it cannot be tested. */
  prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared>;
  /**
   * True if `prepare` adds the problem's given sources itself. Otherwise they are added to `files`
   * before `prepare` is called.
   */
  readonly addsGivenSources?: boolean;
  /** Right solutions in it may keep names in arrays of a fixed size, so tests need short names. */
  readonly needsShortNames?: boolean | undefined;
  /** Its solutions can be tested by calls of their functions. */
  readonly callsFunctions?: boolean;
  readonly packages?: Packages;
  readonly unitTests?: UnitFramework | undefined;
  describeClasses?(files: Files, context: BuildContext): Promise<Described>;
}
