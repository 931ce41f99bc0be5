/** The files that `grade` writes at its end, or when it is interrupted. */
import { existsSync } from "node:fs";
import path from "node:path";
import { reasonOf, visible } from "@games/core/text";
import { zipSync } from "fflate";
import { classPage } from "../reports/class-page.js";
import { toCsv } from "../reports/csv.js";
import type { ClassResults, Graded } from "../reports/graded.js";
import { clip } from "../reports/lines.js";
import { studentPage } from "../reports/student-page.js";
import { toJunit } from "../reports/junit.js";
import type { Gradebook, Mark } from "../roster/gradebook.js";
import type { Student } from "../roster/students.js";
import { isZipName, safeName, writeOutput, type Target } from "./outputs.js";

export interface ReportFlags {
  readonly csv?: string;
  readonly html?: string;
  readonly junit?: string;
  readonly gradebook?: string;
  readonly gradebookOut?: string;
  readonly column?: string;
  readonly feedback?: string;
  readonly extract?: string;
}

const ADVICE_KEPT = 300;

export function targetsOf({
  csv,
  html,
  junit,
  gradebookOut,
  feedback,
  extract,
}: ReportFlags): Target[] {
  const all = [
    { flag: "--csv", file: csv },
    { flag: "--html", file: html },
    { flag: "--junit", file: junit },
    { flag: "--gradebook-out", file: gradebookOut },
    {
      flag: "--feedback",
      file: feedback,
      isFolder: feedback !== undefined && !isZipName(feedback),
    },
    { flag: "--extract", file: extract, isFolder: true },
  ];
  return all.flatMap(({ file, ...rest }) => (file === undefined ? [] : { ...rest, file }));
}

function marksOf(graded: ReadonlyMap<Student, Graded>): Map<Student, Mark> {
  const marks = new Map<Student, Mark>();
  for (const [student, { points, score, feedback }] of graded) {
    if (points && score !== null) {
      marks.set(student, { points, score, fault: clip(visible(feedback.fault), ADVICE_KEPT) });
    }
  }
  return marks;
}

/** Those without a mark get no page, since it could say nothing of their work. */
function writeFeedback(target: string, graded: ReadonlyMap<Student, Graded>, title: string): void {
  const pages = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  for (const [{ feedbackPath }, each] of graded) {
    let name = safeName(feedbackPath);
    // On Windows and macOS, Ann.html and ann.html would be the same file.
    while (taken.has(name.toLowerCase())) name = `_${name}`;
    taken.add(name.toLowerCase());
    if (each.points) pages.set(name, Buffer.from(studentPage(each, title)));
  }
  if (isZipName(target)) writeOutput(target, zipSync(Object.fromEntries(pages)));
  else for (const [name, bytes] of pages) writeOutput(path.join(target, name), bytes);
}

/** Writes each report even if another fails, and returns a message for each failure. */
export function writeReports(
  flags: ReportFlags,
  results: ClassResults,
  graded: ReadonlyMap<Student, Graded>,
  gradebook: Gradebook | undefined,
): string[] {
  const failures: string[] = [];
  const hasMarks = results.graded.some(({ points }) => points);
  const attempt = (file: string | undefined, write: (file: string) => void): void => {
    if (file === undefined) return;
    if (!hasMarks && existsSync(file)) {
      failures.push(`${file}: left as it was, since nobody has a mark`);
      return;
    }
    try {
      write(file);
    } catch (error) {
      failures.push(reasonOf(error));
    }
  };
  const writeReport = (target: string | undefined, render: () => string): void => {
    attempt(target, (file) => {
      writeOutput(file, render());
    });
  };
  writeReport(flags.gradebookOut, () => gradebook?.fill(marksOf(graded)) ?? "");
  writeReport(flags.csv, () => toCsv(results));
  writeReport(flags.html, () => classPage(results));
  writeReport(flags.junit, () => toJunit(results));
  attempt(flags.feedback, (file) => {
    writeFeedback(file, graded, results.title);
  });
  return failures;
}
