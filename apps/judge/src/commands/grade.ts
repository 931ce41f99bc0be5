import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { reasonOf, visible } from "@games/core/text";
import pLimit from "p-limit";
import type { ExitStatus } from "../failure.js";
import { canonical } from "../files/paths.js";
import type { Problem } from "../model/problem.js";
import { isFolder } from "../problems/index.js";
import type { Graded } from "../reports/graded.js";
import { Gradebook } from "../roster/gradebook.js";
import { openDownload, type Item } from "../roster/items.js";
import {
  EXTRACT_MARKER,
  labelsOf,
  readRoster,
  type Roster,
  type Student,
} from "../roster/students.js";
import { targetsOf, writeReports } from "./class-reports.js";
import { printClass } from "./class-table.js";
import { createContext } from "./context.js";
import { Grader, type GradeFlags } from "./grader.js";
import { refuseOverwritingWork, checkTargets, givenFiles, type Target } from "./outputs.js";
import { exitOnSignals, print, Progress } from "./terminal.js";

function inputsOf(problem: Problem, source: string, { gradebook, tests }: GradeFlags): Target[] {
  return givenFiles({
    "the class": source,
    "--gradebook": gradebook,
    "--tests": tests,
    "--problem": isFolder(problem) ? problem.source : undefined,
  });
}

function checkFlags({ gradebook, gradebookOut, column, extract }: GradeFlags): void {
  if ((gradebook === undefined) !== (gradebookOut === undefined)) {
    throw new Error(
      "--gradebook and --gradebook-out go together: the sheet to read, and the one to write",
    );
  }
  if (column !== undefined && gradebook === undefined) {
    throw new Error("--column needs --gradebook");
  }
  const hasOthers = extract !== undefined && existsSync(extract) && readdirSync(extract).length > 0;
  if (hasOthers && !existsSync(path.join(extract, EXTRACT_MARKER))) {
    throw new Error(
      `${extract}: --extract replaces what it finds, so give it a new or empty folder`,
    );
  }
}

function notesOn(
  { students, notGraded, unreadNames }: Roster,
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
  const notes = Object.entries(lists).flatMap(([lead, names]) =>
    names.length === 0 ? [] : `${lead}: ${names.map(visible).join("; ")}`,
  );
  return unreadNames === undefined ? notes : [...notes, `In the download, ${unreadNames}`];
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
    const roster = await readRoster(
      items.filter((item) => !isOwn(item)),
      encoding,
    );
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
  for (const target of targets) {
    if (target.flag !== "--extract") await refuseOverwritingWork(target, source);
  }
  const encoding = flags.encoding ?? problem.encoding;
  const ownFiles = [...targets, ...inputs];
  const roster = await findClass(source, ownFiles, encoding);
  const gradebook =
    flags.gradebook === undefined
      ? undefined
      : new Gradebook(flags.gradebook, roster, { ...flags, encoding });
  const labels = labelsOf(roster.students, (student) => gradebook?.nameOf(student) ?? student.name);
  const inOrder = [...labels].sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  const context = await createContext(
    problem,
    flags,
    ownFiles.map(({ file }) => file),
  );
  await context.runner.checkSandbox();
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
  const withoutExample = [...done.values()].filter(({ feedback }) => feedback.lacksExample).length;
  if (flags.feedback !== undefined && withoutExample > 0) {
    print(
      `${withoutExample} of ${labels.size} got no failing script in their feedback, since it would give a secret test away; --show-tests shows it.\n`,
      2,
    );
  }
  if (grader.cacheHits > 0) {
    print(
      `${grader.cacheHits} of ${labels.size} had been marked before; --fresh marks them again.\n`,
      2,
    );
  }
  if (grader.cache.failure) {
    print(`The marks could not be kept for the next run: ${reasonOf(grader.cache.failure)}\n`, 2);
  }

  const unmarked = [...done.values()].filter(({ verdict }) => verdict === "judge-error");
  if (unmarked[0]) {
    failures.push(
      `judge-error: ${unmarked.length} of ${done.size} have no mark: ${unmarked[0].fault}`,
    );
  }
  if (failures.length > 0) throw new Error(failures.join("\ngames-judge: "));
  return 0;
}
