/** The files that `grade` writes at its end, or when it is interrupted. */
import path from "node:path";
import { reasonOf, visible } from "@games/core/text";
import { zipSync } from "fflate";
import { classPage } from "../reports/class-page.js";
import type { ClassResults, Graded } from "../reports/graded.js";
import { clip } from "../reports/lines.js";
import { studentPage } from "../reports/student-page.js";
import { toCsv, toJunit } from "../reports/tables.js";
import type { Gradebook, Mark } from "../roster/gradebook.js";
import type { Student } from "../roster/students.js";
import { safeName, writeWhole, type Target } from "./outputs.js";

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

const isZip = (file: string): boolean => /\.zip$/i.test(file);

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
    { flag: "--feedback", file: feedback, isFolder: !isZip(feedback ?? "") },
    { flag: "--extract", file: extract, isFolder: true },
  ];
  return all.flatMap(({ file, ...rest }) => (file === undefined ? [] : { ...rest, file }));
}

function marksOf(graded: ReadonlyMap<Student, Graded>): Map<Student, Mark> {
  const marks = new Map<Student, Mark>();
  for (const [student, { points, score, fault }] of graded) {
    const advice =
      fault === ""
        ? "Everything is right."
        : `Mend this next: ${clip(visible(fault), ADVICE_KEPT)}`;
    if (points) marks.set(student, { points, advice: `Score ${score} of 100. ${advice}` });
  }
  return marks;
}

/** Those without a mark get no page, since it could say nothing of their work. */
function writeFeedback(target: string, graded: ReadonlyMap<Student, Graded>, title: string): void {
  const pages = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  for (const [{ feedbackPath }, each] of graded) {
    let name = safeName(feedbackPath);
    // Some disks take Ann and ann for one name.
    while (taken.has(name.toLowerCase())) name = `_${name}`;
    taken.add(name.toLowerCase());
    if (each.points) pages.set(name, Buffer.from(studentPage(each, title)));
  }
  if (isZip(target)) writeWhole(target, zipSync(Object.fromEntries(pages)));
  else for (const [name, bytes] of pages) writeWhole(path.join(target, name), bytes);
}

/** One that fails does not stop the others. Gives what went wrong. */
export function writeReports(
  flags: ReportFlags,
  results: ClassResults,
  graded: ReadonlyMap<Student, Graded>,
  gradebook: Gradebook | undefined,
): string[] {
  const contents = [
    [flags.gradebookOut, () => gradebook?.fill(marksOf(graded)) ?? ""],
    [flags.csv, () => toCsv(results)],
    [flags.html, () => classPage(results)],
    [flags.junit, () => toJunit(results)],
  ] as const;
  const failures: string[] = [];
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      failures.push(reasonOf(error));
    }
  };
  for (const [file, contentOf] of contents) {
    attempt(() => {
      if (file !== undefined) writeWhole(file, contentOf());
    });
  }
  attempt(() => {
    if (flags.feedback !== undefined) writeFeedback(flags.feedback, graded, results.title);
  });
  return failures;
}
