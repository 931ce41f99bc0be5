import { availableParallelism } from "node:os";
import path from "node:path";
import { reasonOf, visible } from "@games/core/text";
import pLimit from "p-limit";
import { printClass } from "../commands/class-table.js";
import { exitOnSignals, print, Progress } from "../commands/terminal.js";
import type { ExitStatus } from "../failure.js";
import { canonical } from "../files/paths.js";
import { createContext, problemInputs } from "../grader/context.js";
import type { Problem } from "../model/problem.js";
import { givenFiles, openOutputs, type Target } from "../outputs/outputs.js";
import type { Graded } from "../reports/class-results.js";
import { Gradebook } from "../roster/gradebook.js";
import { openDownload, type Item } from "../roster/items.js";
import { labelsOf, readRoster, type Roster, type Student } from "../roster/students.js";
import { findChangedMarks } from "./changed-marks.js";
import { ClassReports, marksOf, targetsOf } from "./class-files.js";
import { Grader, type GradeFlags } from "./student-marker.js";

function checkFlags({ gradebook, gradebookOut, column, replaceGrades }: GradeFlags): void {
  if ((gradebook === undefined) !== (gradebookOut === undefined)) {
    throw new Error(
      "--gradebook and --gradebook-out go together: the sheet to read, and the one to write",
    );
  }
  if (column !== undefined && gradebook === undefined) {
    throw new Error("--column needs --gradebook");
  }
  if (replaceGrades && gradebook === undefined) {
    throw new Error("--replace-grades needs --gradebook");
  }
}

/** A line for each list that has anything in it. */
function listed(lists: Readonly<Record<string, readonly string[]>>): string[] {
  return Object.entries(lists).flatMap(([lead, names]) =>
    names.length === 0 ? [] : `${lead}: ${names.map(visible).join("; ")}`,
  );
}

function notesOn(
  { students, notGraded, unreadNames }: Roster,
  gradebook: Gradebook | undefined,
  labels: ReadonlyMap<Student, string>,
): string[] {
  const unlisted = gradebook ? students.filter((student) => !gradebook.has(student)) : [];
  return listed({
    "Not graded": notGraded,
    "In the download": unreadNames === undefined ? [] : [unreadNames],
    "In the download but not in the gradebook, so given no grade there": unlisted.map(
      (student) => labels.get(student) ?? "",
    ),
    "In the gradebook but not in the download, so left as they were": gradebook?.absentees() ?? [],
    "More than one submission fits, so left as they were until you remove one":
      gradebook?.disputes() ?? [],
  });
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
  const classInputs = givenFiles({ "the class": source, "--gradebook": flags.gradebook });
  const inputs = [...classInputs, ...problemInputs(problem, flags)];
  const outputs = openOutputs(targets, { inputs, force: flags.force });
  checkFlags(flags);
  const problemFiles = problemInputs(problem, flags).map(({ file }) => file);
  const encoding = flags.encoding ?? problem.encoding;
  const ownFiles = [...targets, ...inputs];
  const roster = await findClass(source, ownFiles, encoding);
  const gradebook =
    flags.gradebook === undefined
      ? undefined
      : new Gradebook(flags.gradebook, roster, { ...flags, encoding });
  const labels = labelsOf(roster.students, (student) => gradebook?.nameOf(student) ?? student.name);
  const inOrder = [...labels].sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  const reports = new ClassReports(outputs, new Map(inOrder));
  const context = await createContext(
    problem,
    flags,
    ownFiles.map(({ file }) => file),
  );
  await context.runner.checkSandbox();
  const grader = new Grader(problem, context, flags);

  // A second download has another name, so a run is known by its reports too.
  const runKeys = [...targets.map(({ file }) => file), source].map((file) => [
    problem.id,
    ...[file, ...problemFiles].map(canonical),
  ]);
  const progress = new Progress();
  const done = new Map<Student, Graded>();
  function report(): string[] {
    const graded = new Map<Student, Graded>();
    for (const [student] of inOrder) {
      const result = done.get(student);
      if (result) graded.set(student, result);
    }
    const all = [...graded.values()];
    const sheet = gradebook?.fill(marksOf(graded), flags.replaceGrades);
    // An interrupted run writes no earlier report again, so its changes are left for the next to list.
    const isWhole = graded.size === labels.size;
    const changes = listed({
      "Marks that changed since the last run": isWhole ? findChangedMarks(runKeys, all) : [],
      "Grades that changed in the gradebook": sheet?.changed ?? [],
      "Grades that are not the judge's last ones stay, unless you empty them or give --replace-grades":
        sheet?.kept ?? [],
      "Pages of an earlier run are still in the folder of --feedback": reports.otherPages(),
      "Extracted as they were sent, since they are not UTF-8 and --encoding names no code page": [
        ...grader.withUnreadSources,
      ].sort(),
    });
    const notes = [...notesOn(roster, gradebook, labels), ...changes];
    const results = { title: problem.id, graded: all, total: labels.size, notes };
    // The files come first, as the terminal may be gone.
    const outcome = { results, graded, sources: grader.sources, sheet };
    const failures = graded.size === 0 ? [] : reports.write(outcome);
    progress.stop();
    printClass(results);
    return failures;
  }
  exitOnSignals(() => {
    for (const failure of report()) print(`${failure}\n`, 2);
  });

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
