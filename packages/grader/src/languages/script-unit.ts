/**
 * Unit tests in a language that runs from its source. A helper lists a file's tests, or runs one of
 * them.
 */
import { itemAt } from "@games/core";
import path from "node:path";
import { commonFolder, foldersAbove } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { roughText } from "../files/source-text.js";
import type { UnitTests } from "../model/problem.js";
import type { Ran } from "../model/result.js";
import type { Launch, Limits } from "../running/launch.js";
import { Runner } from "../running/runner.js";
import { bestBy, distinct } from "../support/collections.js";
import { ProblemError } from "../support/errors.js";
import { escapePattern } from "../support/lines.js";
import type { BuildContext, UnitFramework, UnitOutcome, UnitSuite } from "./language.js";
import { lastLineOf, unitOutcomeOf } from "./unit-answer.js";

/**
 * Extra time for each test, so that the framework's start-up does not count against the student.
 */
const START_UP_SECONDS = 2;
const MAY_SKIP = /skip|xfail|expectedFailure|todo/i;

/** A solution whose files are in its scratch folder. */
export interface BuiltScript extends Required<Pick<Launch, "toolchain" | "overheadMegabytes">> {
  readonly sources: ReadonlyMap<string, string>;
  readonly scratch: string;
  readonly ran: Ran;
  readonly interpreter: readonly string[];
}

export interface ScriptFramework extends UnitFramework {
  suiteFor(built: BuiltScript, unitTests: UnitTests, context: BuildContext): Promise<UnitSuite>;
}

export interface TestFile {
  /** Its path in `unit/`. */
  readonly name: string;
  /** The tests that it seems to have, without the file's label. */
  readonly guessed: readonly string[];
  /** How to run one test of this file. Without a test's name, the launch lists the file's tests. */
  launch(test?: string): Launch;
}

/** A test's name starts with this: `test_area` for `test_area.py`. */
const labelOf = (file: string): string => file.replace(/\.\w+$/, "").replaceAll("/", ".");

export const fullName = (file: string, test: string): string => `${labelOf(file)}.${test}`;

/**
 * Chooses the folder to run the tests from: the one that has most of the files that they import. If
 * the tests import one file that is missing, and the solution is a single file, that file is copied
 * to the missing name.
 */
export function placeImports(
  { sources, scratch }: BuiltScript,
  imported: readonly string[],
): string {
  const names = [...sources.keys()];
  const stemOf = (file: string): string => file.replace(/\.([cm]?js|py)$/i, "");
  const isIn = (folder: string, file: string): boolean =>
    names.some(
      (name) => stemOf(name) === folder + stemOf(file) || name.startsWith(`${folder}${file}/`),
    );
  const [root = ""] = bestBy(
    distinct(names.flatMap(foldersAbove)),
    (folder) => imported.filter((file) => isIn(folder, file)).length,
    (folder) => folder === commonFolder(names),
  );
  const [only, ...others] = sources.values();
  const [missing, ...more] = imported.filter((file) => !sources.has(root + file));
  if (only !== undefined && missing !== undefined && others.length + more.length === 0) {
    writeFiles(scratch, [[root + missing, only]]);
  }
  return root;
}

export class ScriptSuite implements UnitSuite {
  readonly maySkip: boolean;
  readonly #files: readonly TestFile[];
  readonly #runner: Runner;
  readonly #limits: Limits;

  constructor(
    readonly ran: Ran,
    files: readonly TestFile[],
    unitTests: UnitTests,
    runner: Runner,
  ) {
    this.maySkip = [...unitTests.sources.values()].some((bytes) => MAY_SKIP.test(roughText(bytes)));
    this.#files = files;
    this.#runner = runner;
    const { seconds = runner.limits.seconds } = unitTests;
    this.#limits = { ...runner.limits, seconds: seconds + START_UP_SECONDS };
  }

  async list(): Promise<string[]> {
    return (await Promise.all(this.#files.map((file) => this.#listIn(file)))).flat();
  }

  async #listIn(file: TestFile): Promise<string[]> {
    const { name, guessed } = file;
    const line = lastLineOf(await this.#runner.run(file.launch(), "", { limits: this.#limits }));
    // Listing the tests loads the solution, which may fail, hang or exit. Then use the guessed
    // names.
    const { tests = guessed } = line.startsWith('{"tests":')
      ? (JSON.parse(line) as { tests: string[] })
      : {};
    const lost = guessed.find(
      (test) => !tests.some((found) => found.endsWith(test.replace(/^\w+\./, ""))),
    );
    if (lost !== undefined) {
      throw new ProblemError(
        `unit/${name}: the framework does not find the test ${lost}; check its name, and that of its class`,
      );
    }
    return tests.map((test) => fullName(name, test));
  }

  async run(name: string): Promise<UnitOutcome> {
    const owners = this.#files.filter((file) => name.startsWith(fullName(file.name, "")));
    const file = itemAt(
      bestBy(owners, (each) => each.name.length),
      0,
    );
    const launch = file.launch(name.slice(fullName(file.name, "").length));
    const run = await this.#runner.run(launch, "", { limits: this.#limits });
    const outcome = unitOutcomeOf(name, run, this.#limits);
    // The file may have been run under another extension than its author gave it.
    const { name: stem, base } = path.posix.parse(file.name);
    const renamed = new RegExp(`(?<=\\(at )${escapePattern(stem)}\\.[cm]js(?=:)`);
    return outcome.message === undefined
      ? outcome
      : {
          ...outcome,
          message: this.#runner.workspace
            .withoutNames(outcome.message)
            .replace(renamed, () => base),
        };
  }
}
