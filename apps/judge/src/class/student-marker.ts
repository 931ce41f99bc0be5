/** Marks one student of a class at a time, taking from the cache what was marked before. */
import type { Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";
import type { GradingFlags } from "../grader/context.js";
import { loadEntries, type Submission } from "../intake/submission.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark, unopened } from "../marking/mark.js";
import type { Problem } from "../model/problem.js";
import { noMark, type Marked } from "../model/result.js";
import { isFolder } from "../problems/index.js";
import { toGraded, type Graded } from "../reports/class-results.js";
import { fingerprintOf, intoPackages, ownSources } from "../roster/sources.js";
import type { Student } from "../roster/students.js";
import { SubmissionError } from "../support/errors.js";
import type { ReportFlags } from "./class-files.js";
import { MarkCache } from "./mark-cache.js";

export interface GradeFlags extends GradingFlags, ReportFlags {
  readonly fresh?: true;
}

/**
 * Flags that stay out of a cached mark's key. Most only say where reports go, or how fast. The
 * problem and the tests are in the key by their contents.
 */
const NOT_IN_CACHE_KEY = new Set([
  "csv",
  "html",
  "junit",
  "gradebook",
  "gradebookOut",
  "column",
  "feedback",
  "extract",
  "fresh",
  "force",
  "replaceGrades",
  "showTests",
  "jobs",
  "quiet",
  "problem",
  "tests",
]);

export class Grader {
  readonly #context: GradingContext;
  readonly #flags: GradeFlags;
  readonly #markedNow = new Set<string>();
  readonly cache: MarkCache;
  cacheHits = 0;
  /** For `--extract`. */
  readonly sources = new Map<Student, Files>();
  readonly withUnreadSources = new Set<string>();

  constructor(problem: Problem, context: GradingContext, flags: GradeFlags) {
    // Also without --feedback, so that a remembered mark serves a later run that has it.
    this.#context = { ...context, hasStudentReaders: true };
    this.#flags = flags;
    const settings = Object.entries(flags).filter(([name]) => !NOT_IN_CACHE_KEY.has(name));
    const problemDigest = isFolder(problem) ? problem.digest : undefined;
    this.cache = new MarkCache(context, [settings.sort(), context.hasOwnTests, problemDigest]);
  }

  async grade(student: Student, label: string): Promise<Graded> {
    const context = this.#context;
    const showsTests = this.#flags.showTests === true;
    try {
      const sent = await loadEntries(() => student.list(), context);
      const files =
        student.system === "plain" ? sent.files : intoPackages(sent.files, context.encoding);
      const sources = ownSources(files, context);
      if (this.#flags.extract !== undefined) this.#keepSources(student, label, sources);
      return toGraded(label, await this.#markUnlessCached({ ...sent, files }), {
        fingerprint: fingerprintOf(sources),
        showsTests,
      });
    } catch (cause) {
      const result =
        cause instanceof SubmissionError ? unopened(context, cause.message) : noMark(cause);
      return toGraded(label, result, { showsTests });
    }
  }

  async #markUnlessCached(submission: Submission): Promise<Marked> {
    const key = await this.cache.keyOf(submission);
    const cached = this.#flags.fresh ? undefined : this.cache.get(key);
    if (cached) {
      // A classmate's identical copy may have been marked a moment ago.
      if (!this.#markedNow.has(key)) this.cacheHits++;
      return cached;
    }
    const result = await mark(this.#context, submission);
    this.cache.set(key, result);
    this.#markedNow.add(key);
    return result;
  }

  /** As UTF-8. A file whose letters are unknown stays as it was sent, and is named. */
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
