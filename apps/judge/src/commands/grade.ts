import { existsSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { reasonOf, visible } from "@games/core/text";
import pLimit from "p-limit";
import type { ExitStatus } from "../failure.js";
import { writeFiles } from "../files/write.js";
import { loadEntries, type Submission } from "../intake/submission.js";
import { mark, unopened, type GradingContext } from "../marking/mark.js";
import { SubmissionError } from "../model/judge-error.js";
import type { Problem } from "../model/problem.js";
import { noMark, type Marked } from "../model/result.js";
import { isFolder } from "../problems/index.js";
import { toGraded, type Graded } from "../reports/graded.js";
import { Gradebook } from "../roster/gradebook.js";
import { openDownload, type Item } from "../roster/items.js";
import { MarkCache } from "../roster/mark-cache.js";
import { fingerprintOf, intoPackages, ownSources } from "../roster/sources.js";
import {
  EXTRACT_MARKER,
  labelsOf,
  readRoster,
  type Roster,
  type Student,
} from "../roster/students.js";
import { targetsOf, writeReports, type ReportFlags } from "./class-reports.js";
import { printClass } from "./class-table.js";
import { createContext, type GradingFlags } from "./context.js";
import {
  canonical,
  refuseOverwritingWork,
  checkTargets,
  givenFiles,
  safeName,
  type Target,
} from "./outputs.js";
import { exitOnSignals, print, Progress } from "./terminal.js";

export interface GradeFlags extends GradingFlags, ReportFlags {
  readonly fresh?: true;
}

/**
 * Flags that stay out of a cached mark's key. Most only say where reports go, or how fast. The
 * problem and the tests are in the key by their contents.
 */
const NO_EFFECT = new Set([
  "csv",
  "html",
  "junit",
  "gradebook",
  "gradebookOut",
  "column",
  "feedback",
  "extract",
  "fresh",
  "jobs",
  "quiet",
  "problem",
  "tests",
]);

function inputsOf(problem: Problem, source: string, { gradebook, tests }: GradeFlags): Target[] {
  return givenFiles({
    "the class": source,
    "--gradebook": gradebook,
    "--tests": tests,
    "--problem": isFolder(problem) ? problem.source : undefined,
  });
}

function checkFlags({ gradebook, gradebookOut, column, extract }: GradeFlags): void {
  if ((gradebook === undefined) !== (gradebookOut === undefined))
    throw new Error(
      "--gradebook and --gradebook-out go together: the sheet to read, and the one to write",
    );
  if (column !== undefined && gradebook === undefined)
    throw new Error("--column needs --gradebook");
  const hasOthers = extract !== undefined && existsSync(extract) && readdirSync(extract).length > 0;
  if (hasOthers && !existsSync(path.join(extract, EXTRACT_MARKER)))
    throw new Error(
      `${extract}: --extract replaces what it finds, so give it a new or empty folder`,
    );
}

function notesOn(
  { students, notGraded }: Roster,
  gradebook: Gradebook | undefined,
  labels: ReadonlyMap<Student, string>,
): string[] {
  const unlisted = gradebook ? students.filter((student) => !gradebook.has(student)) : [];
  const lists = {
    "Not graded": notGraded,
    "In the download but not in the gradebook, so given no grade there": unlisted.map(
      (student) => labels.get(student) ?? "",
    ),
    "In the gradebook but not in the download, so left as they were": gradebook?.absentees() ?? [],
    "More than one submission fits, so left as they were until you remove one":
      gradebook?.disputes() ?? [],
  };
  return Object.entries(lists).flatMap(([lead, names]) =>
    names.length === 0 ? [] : `${lead}: ${names.map(visible).join("; ")}`,
  );
}

class Grader {
  readonly #context: GradingContext;
  readonly #flags: GradeFlags;
  readonly #markedNow = new Set<string>();
  readonly cache: MarkCache;
  cacheHits = 0;
  readonly failures = new Set<string>();

  constructor(problem: Problem, context: GradingContext, flags: GradeFlags) {
    this.#context = context;
    this.#flags = flags;
    const settings = Object.entries(flags).filter(([name]) => !NO_EFFECT.has(name));
    const problemDigest = isFolder(problem) ? problem.digest : undefined;
    this.cache = new MarkCache(context, [settings.sort(), context.hasOwnTests, problemDigest]);
  }

  async grade(student: Student, label: string): Promise<Graded> {
    const context = this.#context;
    try {
      const sent = await loadEntries(() => student.list(), context);
      const files =
        student.system === "plain" ? sent.files : intoPackages(sent.files, context.encoding);
      const sources = ownSources(files, context);
      this.#extract(label, sources);
      return toGraded(
        label,
        await this.#markUnlessCached({ ...sent, files }),
        fingerprintOf(sources),
      );
    } catch (cause) {
      const result =
        cause instanceof SubmissionError
          ? unopened(context, cause.message)
          : noMark(reasonOf(cause));
      return toGraded(label, result, undefined);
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

  #extract(label: string, sources: ReadonlyMap<string, string>): void {
    const { extract } = this.#flags;
    if (extract === undefined) return;
    try {
      const folder = path.join(extract, safeName(label));
      writeFiles(extract, [[EXTRACT_MARKER, ""]]);
      rmSync(folder, { recursive: true, force: true });
      writeFiles(folder, sources);
    } catch (cause) {
      this.failures.add(`${extract}: ${reasonOf(cause)}`);
    }
  }
}

async function findClass(
  source: string,
  ownFiles: readonly Target[],
  encoding: string | undefined,
): Promise<Roster> {
  const own = new Set(ownFiles.map(({ file }) => canonical(file)));
  const isOwn = ({ name }: Item): boolean => own.has(canonical(path.join(source, name)));
  try {
    // A zip stays open until the program ends.
    const { items } = await openDownload(source, encoding);
    const roster = await readRoster(items.filter((item) => !isOwn(item)));
    if (roster.students.length === 0) throw new Error("there are no submissions here");
    return roster;
  } catch (cause) {
    throw new Error(`${source}: ${reasonOf(cause)}`, { cause });
  }
}

export async function grade(
  problem: Problem,
  source: string,
  flags: GradeFlags,
): Promise<ExitStatus> {
  const targets = targetsOf(flags);
  const inputs = inputsOf(problem, source, flags);
  checkTargets(targets, inputs);
  checkFlags(flags);
  for (const target of targets)
    if (target.flag !== "--extract") await refuseOverwritingWork(target, source);
  const roster = await findClass(source, [...targets, ...inputs], flags.encoding);
  const gradebook =
    flags.gradebook === undefined ? undefined : new Gradebook(flags.gradebook, roster, flags);
  const labels = labelsOf(roster.students, (student) => gradebook?.nameOf(student) ?? student.name);
  const inOrder = [...labels].sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  const context = await createContext(problem, flags);
  const grader = new Grader(problem, context, flags);

  const progress = new Progress();
  const done = new Map<Student, Graded>();
  function report(): string[] {
    const graded = new Map<Student, Graded>();
    for (const [student] of inOrder) {
      const result = done.get(student);
      if (result) graded.set(student, result);
    }
    const results = {
      title: problem.id,
      graded: [...graded.values()],
      total: labels.size,
      notes: notesOn(roster, gradebook, labels),
    };
    // The files come first, as the terminal may be gone. With nobody graded, old reports are kept.
    const failures = graded.size === 0 ? [] : writeReports(flags, results, graded, gradebook);
    progress.stop();
    printClass(results);
    return [...failures, ...grader.failures];
  }
  exitOnSignals(report);

  progress.show("Grading", 0, labels.size);
  // Each student in progress may hold a JVM open, and more than this would only wait for a core.
  const atOnce = Math.min(context.runner.jobs, availableParallelism() + 1);
  await pLimit(atOnce).map(inOrder, async ([student, label]) => {
    done.set(student, await grader.grade(student, label));
    progress.show("Grading", done.size, labels.size);
  });
  const failures = report();
  if (grader.cacheHits > 0)
    print(
      `${grader.cacheHits} of ${labels.size} had been marked before; --fresh marks them again.\n`,
      2,
    );
  if (grader.cache.failure)
    print(`The marks could not be kept for the next run: ${reasonOf(grader.cache.failure)}\n`, 2);

  const unmarked = [...done.values()].filter(({ verdict }) => verdict === "judge-error");
  if (unmarked[0])
    failures.push(
      `judge-error: ${unmarked.length} of ${done.size} have no mark: ${unmarked[0].fault}`,
    );
  if (failures.length > 0) throw new Error(failures.join("\ngames-judge: "));
  return 0;
}
