/** From a class's download to its marks and its reports. */
import { reasonOf } from "@games/core/text";
import { ClassStore, readClassSettings } from "../class-store/store.js";
import { canonical } from "../files/paths.js";
import { problemInputs } from "../grader/context.js";
import type { Grader } from "../grader/grader.js";
import type { Progress } from "../marking/mark.js";
import { givenFiles, openOutputs } from "../outputs/outputs.js";
import type { ClassResults, StudentResult } from "../reports/class-results.js";
import { forStudent, type SecrecyOptions } from "../reports/for-student.js";
import { mainFault } from "../reports/text.js";
import { openGradebook } from "../roster/gradebook.js";
import { labelsOf, openRoster } from "../roster/students.js";
import { findChangedMarks } from "./changed-marks.js";
import { ClassFiles, marksOf, targetsOf, type ClassFileOptions } from "./class-files.js";
import { markEveryone } from "./mark-everyone.js";
import { listed, notesOn, remarksOn } from "./remarks.js";
import { ServedRoster } from "./served-students.js";
import { StudentMarker } from "./student-marker.js";

/** How a class is graded, beside the grader's own options. */
export interface ClassOptions extends ClassFileOptions, SecrecyOptions {
  /** Moodle's grading worksheet, or Canvas's gradebook. It needs `gradebookOut`. */
  readonly gradebook?: string | undefined;
  /** The gradebook's column to fill, where it has several. */
  readonly column?: string | undefined;
  /** Replaces the grades that a person gave too. */
  readonly replaceGrades?: boolean | undefined;
  /** Marks everyone again, whatever an earlier run remembered. */
  readonly fresh?: boolean | undefined;
  /**
   * Set it if the user named no problem. A class in which nobody earns a point then probably solved
   * another one, so `gradeClass` throws and writes nothing.
   */
  readonly isProblemAssumed?: boolean | undefined;
  /** Stops the work. The results then have the students who were marked so far. */
  readonly signal?: AbortSignal | undefined;
  /** Is called after each student. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** What grading a class gave. */
export interface ClassRun {
  /** The marks. */
  readonly results: ClassResults;
  /** For the instructor: the results' notes, copies, and what to do next. */
  readonly remarks: readonly string[];
  /**
   * Each report that was not written, and how many students have no mark. Empty if all went well.
   */
  readonly failures: readonly string[];
}

/**
 * Advice on the order of uploads. Uploading feedback creates a grade record in Moodle, which then
 * skips that student's row in a sheet that was exported earlier.
 */
const MOODLE_ORDER =
  'In Moodle, upload the sheet first and the feedback after it. If feedback is there already, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet", or those rows are skipped.';

function checkOptions({ gradebook, gradebookOut, column, replaceGrades }: ClassOptions): void {
  if ((gradebook === undefined) !== (gradebookOut === undefined)) {
    throw new Error(
      "--gradebook and --gradebook-out go together: the sheet to read, and the one to write",
    );
  }
  if (/\.(xlsx?|ods)$/i.test(gradebookOut ?? "")) {
    throw new Error(
      "--gradebook-out is written as CSV, which the sites read; end its name with .csv",
    );
  }
  if (column !== undefined && gradebook === undefined) {
    throw new Error("--column needs --gradebook");
  }
  if (replaceGrades && gradebook === undefined) {
    throw new Error("--replace-grades needs --gradebook");
  }
}

function ownRemarks(
  { students, total }: ClassResults,
  marker: StudentMarker,
  options: ClassOptions,
): string[] {
  const remarks: string[] = [];
  const withheld = students.filter(
    (result) => forStudent(result, options).counterexample?.withheld,
  );
  if (options.feedback !== undefined && withheld.length > 0) {
    remarks.push(
      `${withheld.length} of ${total} got no failing script in their feedback, since it would give a secret test away; --show-tests shows it.`,
    );
  }
  if (marker.cacheHits > 0) {
    remarks.push(
      `${Math.min(marker.cacheHits, total)} of ${total} had been marked before; --fresh marks them again.`,
    );
  }
  if (marker.cache.failure) {
    remarks.push(`The marks could not be kept for the next run: ${reasonOf(marker.cache.failure)}`);
  }
  return remarks;
}

function whoHasNoMark({ students }: ClassResults): string[] {
  const unmarked = students.filter(({ verdict }) => verdict === "judge-error");
  const [first] = unmarked;
  if (!first) return [];
  return [
    `judge-error: ${unmarked.length} of ${students.length} have no mark: ${mainFault(first)}`,
  ];
}

/** A forgotten `--problem` must not fill a gradebook with zeros. */
function checkAssumedProblem(students: readonly StudentResult[], problem: string): void {
  const earned = students.flatMap(({ points }) => points?.earned ?? []);
  if (earned.length === 0 || earned.some((points) => points > 0)) return;
  throw new Error(
    `nobody earns a point on the problem ${problem}, so nothing was written; name the class's own problem with --problem, or write --problem ${problem} to give these zeros`,
  );
}

async function runClass(grader: Grader, source: string, options: ClassOptions): Promise<ClassRun> {
  const { problem, encoding, runner } = grader.context;
  const targets = targetsOf(options);
  const problemFiles = problemInputs(grader.options);
  const classFiles = givenFiles({ "the class": source, "--gradebook": options.gradebook });
  const inputs = [...classFiles, ...problemFiles];
  const outputs = openOutputs(targets, { inputs, force: options.force });
  checkOptions(options);
  const ownFiles = [...targets, ...inputs].map(({ file }) => file);
  runner.sandbox?.hide(ownFiles);

  const settings = readClassSettings(source);
  const served = settings && new ServedRoster(new ClassStore(source, settings), problem.id);
  const roster = served ?? (await openRoster(source, ownFiles, encoding));
  try {
    const gradebook =
      options.gradebook === undefined
        ? undefined
        : await openGradebook(options.gradebook, roster, { column: options.column, encoding });
    const labels = labelsOf(
      roster.students,
      (student) => gradebook?.nameOf(student) ?? student.name,
    );
    const files = new ClassFiles(outputs, labels);
    await runner.checkSandbox();
    const marker = new StudentMarker(grader.accepting(served?.problem.wordings ?? []), {
      isFresh: options.fresh === true,
      keepsSources: options.extract !== undefined,
    });
    const graded = await markEveryone(
      labels,
      served?.counting(marker) ?? marker,
      runner.jobs,
      options,
    );

    const students = [...graded.values()];
    const isWhole = graded.size === labels.size;
    if (options.isProblemAssumed && isWhole) checkAssumedProblem(students, problem.id);
    const sheet = gradebook?.fill(marksOf(graded, options), options.replaceGrades);
    // Recognise an earlier run by its report files as well as by its source, because a second
    // download usually has another name.
    const runKeys = [...targets.map(({ file }) => file), source].map((file) => [
      problem.id,
      ...[file, ...problemFiles.map((each) => each.file)].map(canonical),
    ]);
    // An interrupted run does not replace the earlier reports, so its changed marks are left for
    // the next run to list.
    const changes = listed({
      "Marks that changed since the last run": isWhole ? findChangedMarks(runKeys, students) : [],
      "Grades that changed in the gradebook": sheet?.changed ?? [],
      "Grades that are not the judge's last ones stay, unless you empty them or give --replace-grades":
        sheet?.kept ?? [],
      "Pages of an earlier run are still in the folder of --feedback": files.otherPages(),
      "Extracted as they were sent, since they are not UTF-8 and --encoding names no code page": [
        ...marker.withUnreadSources,
      ].sort(),
    });
    const notes = [...notesOn(roster, gradebook, labels), ...changes];
    const results = { problem: problem.id, total: labels.size, students, notes };
    const outcome = { results, graded, sources: marker.sources, sheet, secrecy: options };
    const isForMoodle = gradebook?.system === "moodle" && options.feedback !== undefined;
    const unwritten = graded.size === 0 ? [] : await files.write(outcome);
    return {
      results,
      remarks: [
        ...remarksOn(results),
        ...ownRemarks(results, marker, options),
        ...(isForMoodle ? [MOODLE_ORDER] : []),
      ],
      failures: [...unwritten, ...whoHasNoMark(results)],
    };
  } finally {
    roster.close();
  }
}

/**
 * Grades a course site's download, a served class's folder, or a folder or zip with a folder, zip
 * or file for each student. Marks are remembered in the user's cache folder, so a second run marks
 * only what has changed.
 */
export function gradeClass(
  grader: Grader,
  source: string,
  options: ClassOptions = {},
): Promise<ClassRun> {
  return grader.track(runClass(grader, source, options));
}
