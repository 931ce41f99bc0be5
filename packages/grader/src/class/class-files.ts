/** The files that `gradeClass` writes at its end, or when it is interrupted. */
import { printable, reasonOf, visible } from "@games/core/text";
import { zipSync } from "fflate";
import type { Files } from "../files/files.js";
import { namesInFolder } from "../files/replace.js";
import type { Result } from "../model/result.js";
import { givenFiles, isZipName, safeName, type Output, type Target } from "../outputs/outputs.js";
import { classPage } from "../reports/class-page.js";
import type { ClassResults, StudentResult } from "../reports/class-results.js";
import { csvReport } from "../reports/csv.js";
import { forStudent, type SecrecyOptions } from "../reports/for-student.js";
import { junitReport } from "../reports/junit.js";
import { clip, toText } from "../reports/lines.js";
import { studentPage } from "../reports/student-page.js";
import { mainFault, textReport } from "../reports/text.js";
import type { Filled, GradebookEntry } from "../roster/gradebook.js";
import { EXTRACT_MARKER, type Student } from "../roster/students.js";

/** Where `gradeClass` writes its reports. Each replaces only a file that the grader wrote there. */
export interface ClassFileOptions {
  /** The scores, for a spreadsheet. */
  readonly csv?: string | undefined;
  /** The class's page. */
  readonly html?: string | undefined;
  /** The marks as JUnit's XML. */
  readonly junit?: string | undefined;
  /** The gradebook, with the grades filled in. */
  readonly gradebookOut?: string | undefined;
  /** A folder or a zip with a page for each student, named for the course site's bulk upload. */
  readonly feedback?: string | undefined;
  /** A folder with each student's sources, for JPlag or Dolos. */
  readonly extract?: string | undefined;
  /** Replaces other people's files too, but never an input. */
  readonly force?: boolean | undefined;
}

const ADVICE_KEPT = 300;

export function targetsOf(options: ClassFileOptions): Target[] {
  const files = givenFiles({
    "--csv": options.csv,
    "--html": options.html,
    "--junit": options.junit,
    "--gradebook-out": options.gradebookOut,
  });
  const feedback = givenFiles({ "--feedback": options.feedback });
  const extract = givenFiles({ "--extract": options.extract });
  return [
    ...files,
    ...feedback.map((target) => ({ ...target, isFolder: !isZipName(target.file) })),
    ...extract.map((target) => ({ ...target, isFolder: true })),
  ];
}

export function marksOf(
  graded: ReadonlyMap<Student, StudentResult>,
  secrecy: SecrecyOptions,
): Map<Student, GradebookEntry> {
  const marks = new Map<Student, GradebookEntry>();
  for (const [student, result] of graded) {
    const { points, score } = result;
    if (points && score !== null) {
      const fault = mainFault(forStudent(result, secrecy));
      const remarks = visible(result.remarks?.join(" ") ?? "");
      marks.set(student, { points, score, remarks, fault: clip(visible(fault), ADVICE_KEPT) });
    }
  }
  return marks;
}

/** A file name for each student, and no two alike. */
function fileNames(wanted: Iterable<readonly [Student, string]>): Map<Student, string> {
  const names = new Map<Student, string>();
  const taken = new Set<string>();
  for (const [student, text] of wanted) {
    let name = safeName(text);
    // On Windows and macOS, Ann.html and ann.html would be the same file.
    while (taken.has(name.toLowerCase())) name = `_${name}`;
    taken.add(name.toLowerCase());
    names.set(student, name);
  }
  return names;
}

/** The name's ending says whether it is a page, a zip that holds the page, or plain text. */
function feedbackFile(
  name: string,
  result: Result,
  title: string,
  secrecy: SecrecyOptions,
): Uint8Array {
  if (name.endsWith(".txt")) {
    return Buffer.from(printable(`${title}\n\n${toText(textReport(forStudent(result, secrecy)))}`));
  }
  const page = Buffer.from(studentPage(result, title, secrecy));
  return isZipName(name) ? zipSync({ "feedback.html": page }) : page;
}

/** All that is known when the reports are written. */
export interface Outcome {
  readonly results: ClassResults;
  readonly graded: ReadonlyMap<Student, StudentResult>;
  /** Each student's sources, for `--extract`. */
  readonly sources: ReadonlyMap<Student, Files>;
  readonly sheet: Filled | undefined;
  readonly secrecy: SecrecyOptions;
}

export const feedbackNames = (students: Iterable<Student>): Map<Student, string> =>
  fileNames([...students].map((student) => [student, student.feedbackPath]));

/** Those without a mark get no page, since it could say nothing of their work. */
export function feedbackFiles(
  names: ReadonlyMap<Student, string>,
  { graded, results, secrecy }: Pick<Outcome, "graded" | "results" | "secrecy">,
): Files {
  const pages: Files = new Map();
  for (const [student, name] of names) {
    const each = graded.get(student);
    if (!each?.points) continue;
    pages.set(name, feedbackFile(name, each, `${each.student}: ${results.problem}`, secrecy));
  }
  return pages;
}

export class ClassFiles {
  readonly #outputs: ReadonlyMap<string, Output>;
  readonly #pageNames: ReadonlyMap<Student, string>;
  readonly #folderNames: ReadonlyMap<Student, string>;

  /** Throws if a student's page or folder would replace something that the grader did not write. */
  constructor(outputs: ReadonlyMap<string, Output>, labels: ReadonlyMap<Student, string>) {
    this.#outputs = outputs;
    this.#pageNames = feedbackNames(labels.keys());
    this.#folderNames = fileNames(labels);
    const feedback = outputs.get("--feedback");
    if (feedback && !isZipName(feedback.file)) feedback.checkNames([...this.#pageNames.values()]);
    const extract = outputs.get("--extract");
    // The marker file makes later runs skip this folder. So it must not be put in a folder that
    // holds other things.
    if (extract?.exists && !namesInFolder(extract.file).includes(EXTRACT_MARKER)) {
      throw new Error(
        `${extract.file}: this holds other files, so give --extract a new or empty folder`,
      );
    }
    extract?.checkNames([...this.#folderNames.values()]);
  }

  /**
   * Writes each report even if another fails, and returns a message for each that was not written.
   */
  async write(outcome: Outcome): Promise<string[]> {
    const { results, sources, sheet } = outcome;
    const writers: Record<string, (output: Output) => void | Promise<void>> = {
      "--gradebook-out": (output) => {
        output.write(sheet?.text ?? "");
        sheet?.remember();
      },
      "--csv": (output) => {
        output.write(csvReport(results));
      },
      "--html": (output) => {
        output.write(classPage(results));
      },
      "--junit": async (output) => {
        output.write(await junitReport(results));
      },
      "--feedback": (output) => {
        const pages = feedbackFiles(this.#pageNames, outcome);
        if (isZipName(output.file)) output.write(zipSync(Object.fromEntries(pages)));
        else output.writeFolder(pages, this.#earlierPages(output));
      },
      "--extract": (output) => {
        output.writeFolder(this.#sourceFiles(sources));
      },
    };
    const whyNotReplace = whyIncomplete(results);
    const failures: string[] = [];
    for (const [flag, output] of this.#outputs) {
      try {
        if (whyNotReplace !== undefined && output.exists) {
          failures.push(`${output.file}: left as it was, since ${whyNotReplace}`);
        } else {
          await writers[flag]?.(output);
        }
      } catch (error) {
        failures.push(reasonOf(error));
      }
    }
    return failures;
  }

  /** The pages that an earlier run wrote for students who are not in this class. */
  otherPages(): string[] {
    const feedback = this.#outputs.get("--feedback");
    if (!feedback || isZipName(feedback.file)) return [];
    const current = new Set(this.#pageNames.values());
    return feedback.ownNames().filter((name) => !current.has(name));
  }

  /**
   * The pages that an earlier run wrote for this class's students. They are removed, so that a
   * student who has no mark now is not sent an old page.
   */
  #earlierPages(feedback: Output): string[] {
    const current = new Set(this.#pageNames.values());
    return feedback.ownNames().filter((name) => current.has(name));
  }

  #sourceFiles(sources: ReadonlyMap<Student, Files>): Files {
    const files: Files = new Map([[EXTRACT_MARKER, new Uint8Array()]]);
    for (const [student, folder] of this.#folderNames) {
      for (const [name, bytes] of sources.get(student) ?? []) files.set(`${folder}/${name}`, bytes);
    }
    return files;
  }
}

/**
 * Says why these results are incomplete, if they are. Incomplete results never replace an earlier
 * report, and are written only where there is none.
 */
function whyIncomplete({ students, total }: ClassResults): string | undefined {
  if (students.length < total) return "the run was interrupted";
  return students.some(({ points }) => points) ? undefined : "nobody has a mark";
}
