/**
 * Fills in the grades in a course site's own sheet. The rest of the sheet is only tidied (see
 * `tidySheet`).
 */
import { reasonOf } from "@games/core/text";
import type { Points } from "../model/result.js";
import { roundedDown } from "../support/rounding.js";
import { asInDownload, findLayout, type Layout, type SheetStudent } from "./gradebook-layout.js";
import { matchRows, type Matches } from "./matching.js";
import { cellAt, parseNumber, printSheet, readSheet, type SheetFile } from "./sheet.js";
import type { Roster, Student } from "./students.js";
import { WrittenCells } from "./written-cells.js";

export interface GradebookEntry {
  readonly points: Points;
  readonly score: number;
  /** What to fix next, in one line, or nothing. */
  readonly fault: string;
  /** Notes such as a late penalty, which explain why the score differs from what the tests gave. */
  readonly remarks?: string;
}

function adviceOn({ score, fault, remarks = "" }: GradebookEntry): string {
  const praise = remarks === "" ? "Everything is right." : "";
  const parts = [
    `Score ${score} of 100.`,
    remarks,
    fault === "" ? praise : `To fix next: ${fault}`,
  ];
  return parts.filter((part) => part !== "").join(" ");
}
/** How the grader's own comments start. */
const OWN_COMMENT = /^Score [\d.]+ of 100\. /;

export interface Filled {
  readonly text: string;
  /**
   * The grades that a person entered and that were not replaced, each with the grade that the judge
   * gives.
   */
  readonly kept: readonly string[];
  /** Earlier grades that were replaced by other ones. */
  readonly changed: readonly string[];
  /**
   * Call this after the text is saved. It records which cells the grader filled in, so that a later
   * run may replace them.
   */
  remember(): void;
}

/**
 * Writes a grade with two decimals, so that grades can be compared. A site may export our `20.00`
 * as `20` or as `20,00`.
 */
const asGrade = (cell: string): string => {
  const number = parseNumber(cell);
  // A grade with more places is not one that the grader wrote.
  return number !== undefined && Number(number.toFixed(2)) === number ? number.toFixed(2) : cell;
};
/**
 * Reduces a comment to its words, so that comments can be compared. A site may change the HTML
 * escapes and the spacing of what we wrote.
 */
const asComment = (cell: string): string =>
  cell
    .replace(/&#?\w+;|<\/?p>/g, " ")
    .replace(/[\s<>&"']+/g, " ")
    .trim();

const nameIn = ({ name, row }: SheetStudent): string => name ?? row[0] ?? "";

/** Moodle shows a comment as HTML. */
const asHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Scaled to the sheet's maximum, and rounded down to hundredths. */
function gradeOf(
  { points: { earned, possible } }: GradebookEntry,
  { maximum }: SheetStudent,
): string {
  return roundedDown((maximum * earned) / possible, 2).toFixed(2);
}

const DECIMAL_COMMA: Readonly<Record<Layout["system"], RegExp>> = {
  moodle: /^(-?\d+),(\d+)$/,
  // Canvas also writes a comma between the thousands, so 1,250 is left as it is.
  canvas: /^(-?\d+),(\d{1,2}|\d{4,})$/,
};

/**
 * Both sites read a decimal point in any language, and Moodle in English would cut 7,5 down to 7.
 * Only numbers are changed: in another column, `1,2` may be a teacher's text.
 */
const withDecimalPoints = (row: readonly string[], { system, numberColumns }: Layout): string[] =>
  row.map((cell, at) =>
    numberColumns.includes(at) ? cell.replace(DECIMAL_COMMA[system], "$1.$2") : cell,
  );

export class Gradebook {
  readonly #sheet: SheetFile;
  readonly #layout: Layout;
  readonly #matches: Matches;

  constructor(sheet: SheetFile, roster: Roster, column: string | undefined) {
    const folders = roster.students.map(({ name }) => name);
    const { rows, ...layout } = findLayout(sheet.rows, column, folders);
    // Both sites number their students, so ids from one would match the wrong people in the other.
    if (["moodle", "canvas"].includes(roster.system) && roster.system !== layout.system) {
      throw new Error(
        `this sheet is from ${layout.system}, and the download is from ${roster.system}`,
      );
    }
    this.#sheet = { ...sheet, rows };
    this.#layout = layout;
    this.#matches = matchRows(roster.students, layout);
  }

  get system(): Layout["system"] {
    return this.#layout.system;
  }

  /**
   * The student's name in the sheet. Undefined if they have no row, or if the work is a group's,
   * which keeps the group's name.
   */
  nameOf(student: Student): string | undefined {
    const [row] = this.#matches.rows.get(student) ?? [];
    return row?.group === asInDownload(student.name) ? undefined : row?.name;
  }

  has(student: Student): boolean {
    return this.#matches.rows.has(student) || this.#matches.disputed.has(student);
  }

  /** Those in the sheet for whom the download has more than one submission. */
  disputes(): string[] {
    return [...new Set([...this.#matches.disputed.values()].flat())].map(nameIn);
  }

  /** Those in the sheet for whom the download has no work. */
  absentees(): string[] {
    const { rows, disputed } = this.#matches;
    const matched = new Set([...rows.values(), ...disputed.values()].flat());
    return this.#layout.students.filter((row) => !matched.has(row)).map(nameIn);
  }

  /** It can be called only once. With `replacesAll`, a person's grades are replaced too. */
  fill(marks: ReadonlyMap<Student, GradebookEntry>, replacesAll = false): Filled {
    const { gradeColumn, system } = this.#layout;
    const heading = cellAt(this.#sheet.rows[0] ?? [], gradeColumn);
    const written = new WrittenCells([system, heading], this.#sheet.version);
    const kept: string[] = [];
    const changed: string[] = [];
    for (const [student, members] of this.#matches.rows) {
      const mark = marks.get(student);
      if (!mark) continue;
      for (const member of members) {
        const cell = cellAt(member.row, gradeColumn);
        const grade = gradeOf(mark, member);
        const isSame = asGrade(cell) === grade;
        if (replacesAll || written.isFree(member, "grade", asGrade(cell))) {
          if (cell !== "" && !isSame) changed.push(`${nameIn(member)}: ${cell} is now ${grade}`);
          written.note(member, "grade", grade, asGrade(cell));
          member.row[gradeColumn] = grade;
          this.#comment(member, mark, written, replacesAll);
        } else if (!isSame) {
          kept.push(`${nameIn(member)}: ${cell}, and the judge gives ${grade}`);
        }
      }
    }
    const remember = (): void => {
      written.save();
    };
    const rows = this.#sheet.rows.map((row) => withDecimalPoints(row, this.#layout));
    return { text: printSheet({ ...this.#sheet, rows }), kept, changed, remember };
  }

  #comment(
    member: SheetStudent,
    mark: GradebookEntry,
    written: WrittenCells,
    replacesAll: boolean,
  ): void {
    const { feedbackColumn } = this.#layout;
    if (feedbackColumn === undefined) return;
    const cell = asComment(cellAt(member.row, feedbackColumn));
    // When a grade is replaced, the grader's old comment must be replaced too, or it would
    // contradict the new grade.
    const isStale = replacesAll && OWN_COMMENT.test(cell);
    if (!isStale && !written.isFree(member, "comment", cell)) return;
    const advice = asHtml(adviceOn(mark));
    written.note(member, "comment", asComment(advice), cell);
    member.row[feedbackColumn] = advice;
  }
}

export async function openGradebook(
  file: string,
  roster: Roster,
  { column, encoding }: { column?: string | undefined; encoding?: string | undefined },
): Promise<Gradebook> {
  try {
    return new Gradebook(await readSheet(file, encoding), roster, column);
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}
