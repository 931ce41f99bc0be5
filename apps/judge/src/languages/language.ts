import type { Files } from "../files/files.js";
import type { Problem } from "../model/problem.js";
import type { Finding, Ran, Through, Verdict } from "../model/result.js";
import type { Launch } from "../running/launch.js";
import type { Runner } from "../running/runner.js";

/** A solution that is ready to be tested. */
export interface Program extends Launch {
  readonly ran: Ran;
  /** As SoftUni's judge does for Java, where a crash always writes to stderr. */
  readonly ignoresExitStatus?: boolean;
}

export type Prepared = {
  readonly findings: readonly Finding[];
  /** How many of the problem's classes are right, where they were checked. */
  readonly structure?: { readonly right: number; readonly total: number } | undefined;
} & (
  | {
      readonly program: Program;
      /** The student's own program, where the tests go to the controller instead. */
      readonly ownMain?: Program | undefined;
    }
  | { readonly verdict: Verdict }
);

/** What stays the same from one submission to the next. */
export interface BuildContext {
  readonly problem: Problem;
  readonly runner: Runner;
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
