/** A course site's own sheet, with the grades filled in and all else as it was. */
import { reasonOf } from "@games/core/text";
import type { Points } from "../model/result.js";
import { asInDownload, findLayout, type Layout, type SheetStudent } from "./gradebook-layout.js";
import { matchRows, type Matches } from "./matching.js";
import { cellAt, parseNumber, printSheet, readSheet, type SheetFile } from "./sheet.js";
import type { Roster, Student } from "./students.js";
import { WrittenCells } from "./written-cells.js";

/** Keeps a quotient that is exact on paper, and just short in floating point, from rounding down. */
const ROUNDING_SLACK = 1e-6;

export interface GradebookEntry {
  readonly points: Points;
  readonly score: number;
  /** What to fix next, in one line, or nothing. */
  readonly fault: string;
  /** Why the score is not the tests' own, or nothing. */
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
function gradeOf(
  { points: { earned, possible } }: GradebookEntry,
  { maximum }: SheetStudent,
): string {
  const hundredths = Math.floor((100 * maximum * earned) / possible + ROUNDING_SLACK);
  return (hundredths / 100).toFixed(2);
}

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
    return { text: printSheet(this.#sheet), kept, changed, remember };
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
    // Beside a replaced grade, the grader's old advice would contradict it.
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
