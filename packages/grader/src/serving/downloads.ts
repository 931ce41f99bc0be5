/** The gradebook and the feedback of a served class, made as `grade` makes them. */
import { reasonOf } from "@games/core/text";
import { zipSync } from "fflate";
import { existsSync } from "node:fs";
import path from "node:path";
import type { ClassStore } from "../class-store/store.js";
import { feedbackFiles, feedbackNames, marksOf } from "../class/class-files.js";
import { listed } from "../class/remarks.js";
import { safeName } from "../outputs/outputs.js";
import type { SecrecyOptions } from "../reports/for-student.js";
import { Gradebook } from "../roster/gradebook.js";
import { readSheet } from "../roster/sheet.js";
import { Refusal } from "./limits.js";
import type { ClassMarks } from "./marks.js";

/** The roster's own file, where that is a gradebook. It is CSV or `.xlsx`, as it was given. */
export const ROSTER_GRADEBOOK = "gradebook";

export const gradebookNameOf = (problem: string): string => `gradebook-${safeName(problem)}`;

/** A course site's sheet with the marks in it. */
export interface FilledGradebook {
  /** As CSV. */
  readonly text: string;
  /** The grades that a person gave and that stay, and who has no row. */
  readonly notes: readonly string[];
  /** Whether some grades stay that `replacesAll` would replace. */
  readonly keepsSome: boolean;
  /**
   * Call this when the sheet is downloaded. It records which cells the judge filled in, so that
   * they may be replaced in a later export.
   */
  remember(): void;
}

export interface Filling extends SecrecyOptions {
  readonly column: string | undefined;
  readonly encoding: string | undefined;
  readonly replacesAll: boolean;
}

export function gradebookFileOf(store: ClassStore, problem: string): string | undefined {
  const files = [gradebookNameOf(problem), ROSTER_GRADEBOOK].map((name) =>
    path.join(store.folder, name),
  );
  return files.find((file) => existsSync(file));
}

export async function fillGradebook(
  file: string,
  { graded }: ClassMarks,
  filling: Filling,
): Promise<FilledGradebook> {
  const roster = { system: "plain", students: [...graded.keys()], notGraded: [] } as const;
  let gradebook: Gradebook;
  try {
    gradebook = new Gradebook(await readSheet(file, filling.encoding), roster, filling.column);
  } catch (error) {
    throw new Refusal(
      `the gradebook cannot be filled in: ${reasonOf(error).replace("with --column", "a column")}`,
    );
  }
  const filled = gradebook.fill(marksOf(graded, filling), filling.replacesAll);
  const notes = listed({
    "Grades that a person gave stay as they are": filled.kept,
    "Not in the gradebook, so given no grade there": [...graded].flatMap(([student, result]) =>
      gradebook.has(student) ? [] : result.student,
    ),
    "More than one student fits, so left as they were": gradebook.disputes(),
  });
  const remember = (): void => {
    filled.remember();
  };
  return { text: filled.text, notes, keepsSome: filled.kept.length > 0, remember };
}

export function feedbackZip(marks: ClassMarks, secrecy: SecrecyOptions): Uint8Array {
  const pages = feedbackFiles(feedbackNames(marks.graded.keys()), { ...marks, secrecy });
  return zipSync(Object.fromEntries(pages), { level: 1 });
}
