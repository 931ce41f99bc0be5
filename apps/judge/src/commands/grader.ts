/** Marks one student of a class at a time, taking from the cache what was marked before. */
import { rmSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import type { Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";
import { writeFiles } from "../files/write.js";
import { loadEntries, type Submission } from "../intake/submission.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark, unopened } from "../marking/mark.js";
import { SubmissionError } from "../model/judge-error.js";
import type { Problem } from "../model/problem.js";
import { noMark, type Marked } from "../model/result.js";
import { isFolder } from "../problems/index.js";
import { toGraded, type Graded } from "../reports/graded.js";
import { fingerprintOf } from "../roster/fingerprint.js";
import { MarkCache } from "../roster/mark-cache.js";
import { intoPackages, ownSources } from "../roster/sources.js";
import { EXTRACT_MARKER, type Student } from "../roster/students.js";
import type { ReportFlags } from "./class-reports.js";
import type { GradingFlags } from "./context.js";
import { safeName } from "./outputs.js";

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
  readonly failures = new Set<string>();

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
      this.#extract(label, sources);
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

  #extract(label: string, sources: Files): void {
    const { extract } = this.#flags;
    if (extract === undefined) return;
    try {
      const folder = path.join(extract, safeName(label));
      writeFiles(extract, [[EXTRACT_MARKER, ""]]);
      rmSync(folder, { recursive: true, force: true });
      for (const [name, bytes] of sources) {
        const { text, unread } = readSource(name, bytes, this.#context.encoding);
        writeFiles(folder, [[name, unread ? bytes : text]]);
      }
    } catch (cause) {
      this.failures.add(`${extract}: ${reasonOf(cause)}`);
    }
  }
}
