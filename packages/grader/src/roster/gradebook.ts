/** A course site's own sheet, with the grades filled in and all else as it was. */
import { readFileSync, statSync } from "node:fs";
import { decodeText, reasonOf, whyNotText } from "@games/core/text";
import { MIB } from "../files/files.js";
import { NAME_THE_CODE_PAGE } from "../files/text.js";
import type { Points } from "../model/result.js";
import { digestOf } from "../support/digest.js";
import { asInDownload, findLayout, type Layout, type SheetStudent } from "./gradebook-layout.js";
import { matchRows, type Matches } from "./matching.js";
import { cellAt, parseNumber, parseSheet, printSheet, type Sheet } from "./sheet.js";
import type { Roster, Student } from "./students.js";
import { WrittenCells } from "./written-cells.js";

const LARGEST_MEGABYTES = 32;
/** Keeps a quotient that is exact on paper, and just short in floating point, from rounding down. */
const ROUNDING_SLACK = 1e-6;

export interface Mark {
  readonly points: Points;
  readonly score: number;
  /** What to fix next, in one line, or nothing. */
  readonly fault: string;
}

const adviceOn = ({ score, fault }: Mark): string =>
  `Score ${score} of 100. ${fault === "" ? "Everything is right." : `To fix next: ${fault}`}`;
/** How the grader's own comments start. */
const OWN_COMMENT = /^Score \d+ of 100\. /;

export interface Filled {
  readonly text: string;
  /** A person's grades that stay, each beside the new mark. */
  readonly kept: readonly string[];
  /** Earlier grades that were replaced by other ones. */
  readonly changed: readonly string[];
  /** To be called once the text is stored, so that a later run knows these cells for its own. */
  remember(): void;
}

/** A site gives `20.00` back as `20` or as `20,00`. */
const asGrade = (cell: string): string => {
  const number = parseNumber(cell);
  // A grade with more places is not one that the grader wrote.
  return number !== undefined && Number(number.toFixed(2)) === number ? number.toFixed(2) : cell;
};
/** A site may write signs in another way than they were given, so only the words are compared. */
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
function gradeOf({ points: { earned, possible } }: Mark, { maximum }: SheetStudent): string {
  const hundredths = Math.floor((100 * maximum * earned) / possible + ROUNDING_SLACK);
  return (hundredths / 100).toFixed(2);
}

export class Gradebook {
  readonly #sheet: Sheet;
  readonly #layout: Layout;
  readonly #hasByteOrderMark: boolean;
  readonly #matches: Matches;
  /** Changes whenever the file is exported or saved again. */
  readonly #version: string;

  constructor(
    file: string,
    roster: Roster,
    options: { column?: string | undefined; encoding?: string | undefined },
  ) {
    try {
      if (statSync(file).size > LARGEST_MEGABYTES * MIB) {
        throw new Error(`it is larger than ${LARGEST_MEGABYTES} MiB`);
      }
      const bytes = readFileSync(file);
      // An Excel workbook is a zip, and every zip starts so.
      if (bytes.subarray(0, 2).toString() === "PK") {
        throw new Error("this is a workbook; save it as CSV");
      }
      const text = decodeText(bytes, options.encoding);
      if (text === undefined) throw new Error(whyNotText(bytes, NAME_THE_CODE_PAGE));
      this.#hasByteOrderMark = bytes.toString("utf8", 0, 3) === "\ufeff";
      this.#version = digestOf(bytes, statSync(file).mtimeMs);
      const sheet = parseSheet(text);
      const folders = roster.students.map(({ name }) => name);
      const { rows, ...layout } = findLayout(sheet.rows, options.column, folders);
      this.#sheet = { ...sheet, rows };
      this.#layout = layout;
      // Both sites number their students, so ids from one would match the wrong people in the other.
      if (["moodle", "canvas"].includes(roster.system) && roster.system !== layout.system) {
        throw new Error(
          `this sheet is from ${layout.system}, and the download is from ${roster.system}`,
        );
      }
    } catch (cause) {
      throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
    }
    this.#matches = matchRows(roster.students, this.#layout);
  }

  /** Undefined for a group's work, which goes by the group's name. */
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

  /** Moodle reads a decimal point in any language, and in English would cut 7,5 down to 7. */
  #useDecimalPoints(): void {
    const { gradeColumn, students } = this.#layout;
    for (const { row } of students) {
      const grade = row[gradeColumn];
      if (grade !== undefined && parseNumber(grade) !== undefined) {
        row[gradeColumn] = grade.replace(/^(\d+),(\d+)$/, "$1.$2");
      }
    }
  }

  /** It can be called only once. With `replacesAll`, a person's grades are replaced too. */
  fill(marks: ReadonlyMap<Student, Mark>, replacesAll = false): Filled {
    const { gradeColumn, system } = this.#layout;
    const heading = cellAt(this.#sheet.rows[0] ?? [], gradeColumn);
    const written = new WrittenCells([system, heading], this.#version);
    const kept: string[] = [];
    const changed: string[] = [];
    if (system === "moodle") this.#useDecimalPoints();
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
    return { text: printSheet(this.#sheet, this.#hasByteOrderMark), kept, changed, remember };
  }

  #comment(member: SheetStudent, mark: Mark, written: WrittenCells, replacesAll: boolean): void {
    const { feedbackColumn } = this.#layout;
    if (feedbackColumn === undefined) return;
    const cell = asComment(cellAt(member.row, feedbackColumn));
    // Beside a replaced grade, the grader's old advice would contradict it.
    const isStale = replacesAll && OWN_COMMENT.test(cell);
    if (!isStale && !written.isFree(member, "comment", cell)) return;
    const advice = asHtml(adviceOn(mark));
    written.note(member, "comment", asComment(advice), cell);
    member.row[feedbackColumn] = advice;
  }
}
