/** Marks one student of a class at a time, taking from the cache what was marked before. */
import { inspect } from "node:util";
import type { Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";
import type { Grader } from "../grader/grader.js";
import { loadEntries, type Submission } from "../intake/submission.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark, unopened } from "../marking/mark.js";
import type { Test } from "../model/problem.js";
import { noMark, type Counterexample, type Result } from "../model/result.js";
import type { StudentResult } from "../reports/class-results.js";
import { fingerprintOf, intoPackages, ownSources } from "../roster/sources.js";
import type { Student } from "../roster/students.js";
import type { Oversight } from "../running/runner.js";
import { SubmissionError } from "../support/errors.js";
import { MarkCache } from "./mark-cache.js";

/** Of a failed script's expected and actual output, a class's results keep this many characters. */
const OUTPUT_KEPT = 10_000;

/**
 * Cuts a counterexample's outputs to save memory. A class may have a thousand students, and a test
 * may be megabytes long.
 */
function shortened(example: Counterexample, tests: readonly Test[]): Counterexample {
  const { input, expected, actual } = example;
  const outputs = {
    expected: expected.slice(0, OUTPUT_KEPT),
    actual: actual.slice(0, OUTPUT_KEPT),
  };
  // A slice of a string keeps the whole string in memory, and a copy does not.
  const copy = structuredClone({ ...example, ...outputs, input: "" });
  return { ...copy, input: tests.find((test) => test.input === input)?.input ?? input };
}

/** Opens a student's work, and has it marked. It throws only when it is stopped. */
export async function markStudent(
  context: GradingContext,
  student: Student,
  { signal }: Oversight,
  markWork: (submission: Submission, sources: Files) => Promise<Result>,
): Promise<Omit<StudentResult, "student" | "id">> {
  try {
    const submission = await loadStudent(context, student);
    const sources = ownSources(submission.files, context);
    const result = await markWork(submission, sources);
    const counterexample = result.counterexample && shortened(result.counterexample, context.tests);
    const rules = result.rules.map((rule) => ({
      ...rule,
      ...(rule.counterexample && {
        counterexample: shortened(rule.counterexample, context.tests),
      }),
    }));
    const wrongAnswers = structuredClone(result.wrongAnswers);
    return { ...result, counterexample, rules, wrongAnswers, fingerprint: fingerprintOf(sources) };
  } catch (cause) {
    signal?.throwIfAborted();
    context.runner.throwIfStopped();
    if (cause instanceof SubmissionError) return unopened(context, cause.message);
    context.runner.log(inspect(cause));
    return noMark(cause);
  }
}

export async function loadStudent(context: GradingContext, student: Student): Promise<Submission> {
  const sent = await loadEntries(() => student.list(), context);
  return student.system === "plain"
    ? sent
    : { ...sent, files: intoPackages(sent.files, context.encoding) };
}

export class StudentMarker {
  readonly #context: GradingContext;
  readonly #options: { readonly isFresh: boolean; readonly keepsSources: boolean };
  readonly #markedNow = new Set<string>();
  readonly cache: MarkCache;
  cacheHits = 0;
  /** For `--extract`. */
  readonly sources = new Map<Student, Files>();
  readonly withUnreadSources = new Set<string>();

  constructor(grader: Grader, options: { isFresh: boolean; keepsSources: boolean }) {
    this.#context = grader.context;
    this.#options = options;
    this.cache = new MarkCache(grader);
  }

  /** It throws only when it is stopped. */
  async mark(student: Student, label: string, oversight: Oversight): Promise<StudentResult> {
    const result = await markStudent(this.#context, student, oversight, (submission, sources) => {
      if (this.#options.keepsSources) this.#keepSources(student, label, sources);
      return this.#markUnlessCached(submission, oversight);
    });
    return { student: label, id: student.id, ...result };
  }

  async #markUnlessCached(submission: Submission, oversight: Oversight): Promise<Result> {
    const key = await this.cache.keyOf(submission);
    const cached = this.#options.isFresh ? undefined : this.cache.get(key);
    if (cached) {
      // Do not count it as marked in an earlier run if a classmate's identical work was marked in
      // this one.
      if (!this.#markedNow.has(key)) this.cacheHits++;
      return cached;
    }
    // Always make the example for the student. The result is cached, and a later run may write
    // feedback from it.
    const result = await mark(this.#context, submission, { ...oversight, forStudent: true });
    this.cache.set(key, result);
    this.#markedNow.add(key);
    return result;
  }

  /**
   * Keeps a student's sources for `--extract`, converted to UTF-8. A file that cannot be decoded is
   * kept as it was sent, and its student is added to `withUnreadSources`.
   */
  #keepSources(student: Student, label: string, sources: Files): void {
    const kept: Files = new Map();
    for (const [name, bytes] of sources) {
      const { text, unread } = readSource(name, bytes, this.#context.encoding);
      kept.set(name, unread ? bytes : Buffer.from(text));
      if (unread) this.withUnreadSources.add(label);
    }
    this.sources.set(student, kept);
  }
}
