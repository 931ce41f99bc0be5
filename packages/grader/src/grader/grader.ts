import { existsSync } from "node:fs";
import { loadSubmission, type Submission } from "../intake/submission.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark, unopened, type MarkOptions } from "../marking/mark.js";
import { noMark, type Result } from "../model/result.js";
import { withAcceptedWordings } from "../rules/wordings.js";
import { digestOf } from "../support/digest.js";
import { JudgeError, SubmissionError } from "../support/errors.js";
import { createContext } from "./context.js";
import { isDotnetRun, type GraderOptions } from "./options.js";
import { pack, type Packed } from "./pack.js";

/** Marks submissions to one problem. It may mark several at once, and must be closed at the end. */
export class Grader {
  /** @internal */
  readonly options: GraderOptions;
  /** @internal */
  readonly context: GradingContext;
  readonly #pending = new Set<Promise<unknown>>();

  /** @internal */
  constructor(options: GraderOptions, context: GradingContext) {
    this.options = options;
    this.context = context;
  }

  /**
   * Marks a folder, a zip or one source file. If `submission` is not given, `cmd` is run in the
   * current folder, outside the sandbox. A mistake by the student or a fault of the machine gives a
   * result with a verdict, and does not throw.
   */
  mark(submission?: string, options: MarkOptions = {}): Promise<Result> {
    return this.track(this.#mark(submission, options));
  }

  /** Makes the zip that SoftUni's judge wants from a submission's sources. */
  pack(submission: string): Promise<Packed> {
    return this.track(this.#load(submission).then(({ files }) => pack(files, this.context)));
  }

  /**
   * Throws a `NoSandboxError` if no sandbox works on this machine. Marking makes the same check.
   */
  checkSandbox(): Promise<void> {
    return this.track(this.context.runner.checkSandbox());
  }

  /** Stops any marking, ends every program and removes the temporary folder. */
  close(): Promise<void> {
    return this.context.runner.close(this.#pending);
  }

  /**
   * @internal Makes a grader that also accepts these wordings. It shares this grader's runner, so
   * closing this grader closes both.
   */
  accepting(wordings: readonly { readonly rule: string; readonly wording: string }[]): Grader {
    if (wordings.length === 0) return this;
    const { problem, scheme, tests, checker } = this.context;
    const rules = (scheme?.rules ?? []).map((rule) => ({
      ...rule,
      accepted: wordings.flatMap((each) => (each.rule === rule.name ? each.wording : [])),
    }));
    return new Grader(this.options, {
      ...this.context,
      problem: { ...problem, digest: digestOf(problem.digest, wordings) },
      checker: withAcceptedWordings(checker, rules),
      tests: tests.map((test) =>
        test.checker ? { ...test, checker: withAcceptedWordings(test.checker, rules) } : test,
      ),
    });
  }

  /** @internal Makes `close` wait for some work. */
  async track<T>(work: Promise<T>): Promise<T> {
    this.#pending.add(work);
    try {
      return await work;
    } finally {
      this.#pending.delete(work);
    }
  }

  async #load(source: string): Promise<Submission> {
    if (!existsSync(source)) throw new Error(`${source}: no such file`);
    this.context.runner.sandbox?.hide([source]);
    return loadSubmission(source, this.context);
  }

  async #mark(given: string | undefined, options: MarkOptions): Promise<Result> {
    const source = given ?? (isDotnetRun(this.options) ? "." : undefined);
    if (source === undefined && this.options.cmd === undefined) {
      throw new Error("there is nothing to mark; give a folder, a zip, a source file or --cmd");
    }
    try {
      const submission = source === undefined ? undefined : await this.#load(source);
      return await mark(this.context, submission, options);
    } catch (cause) {
      if (cause instanceof SubmissionError) return unopened(this.context, cause.message);
      if (cause instanceof JudgeError) return noMark(cause);
      throw cause;
    }
  }
}

/** Checks the options and reads the tests. No program is started until something is marked. */
export async function createGrader(options: GraderOptions): Promise<Grader> {
  return new Grader(options, await createContext(options));
}
