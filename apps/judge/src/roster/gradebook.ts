/** A course site's own sheet, with the grades filled in and all else as it was. */
import { readFileSync, statSync } from "node:fs";
import { decodeText, reasonOf, whyNotText } from "@games/core/text";
import { MIB } from "../files/files.js";
import { NAME_THE_CODE_PAGE } from "../files/text.js";
import { groupBy } from "../model/group-by.js";
import type { Points } from "../model/result.js";
import { findLayout, type Layout, type SheetStudent } from "./gradebook-layout.js";
import { cellAt, parseNumber, parseSheet, printSheet, type Sheet } from "./sheet.js";
import type { Roster, Student } from "./students.js";

const LARGEST_MEGABYTES = 32;
/** Keeps a quotient that is exact on paper, and just short in floating point, from rounding down. */
const ROUNDING_SLACK = 1e-6;

export interface Mark {
  readonly points: Points;
  readonly score: number;
  /** What to mend next, in one line, or nothing. */
  readonly fault: string;
}

const adviceOn = ({ score, fault }: Mark): string =>
  `Score ${score} of 100. ${fault === "" ? "Everything is right." : `Mend this next: ${fault}`}`;
/** A feedback cell that is empty, or was filled by an earlier run. */
const FREE_FEEDBACK = /^$|^Score \d+ of 100\. (Everything is right\.|Mend this next: .*)$/;

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];
const inAnyOrder = (name: string): string => wordsOf(name).sort().join(" ");

const nameIn = ({ name, row }: SheetStudent): string => name ?? row[0] ?? "";

/** Moodle shows a comment as HTML. */
const asHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export class Gradebook {
  readonly #sheet: Sheet;
  readonly #layout: Layout;
  readonly #hasByteOrderMark: boolean;
  readonly #rows = new Map<Student, SheetStudent>();
  readonly #disputed = new Map<Student, SheetStudent>();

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
      const sheet = parseSheet(text);
      const { rows, ...layout } = findLayout(sheet.rows, options.column);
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
    this.#match(roster);
  }

  /** A grade goes only where exactly one row and one student belong together. */
  #match({ students }: Roster): void {
    const rows = this.#layout.students;
    const byId = groupBy(rows, ({ id }) => id);
    const labels = rows.flatMap((row) => {
      const known = new Set([row.name ?? "", ...row.aliases].map(inAnyOrder));
      return [...known].map((label) => ({ label, row }));
    });
    const byLabel = groupBy(labels, ({ label }) => label);
    const candidatesFor = (student: Student): SheetStudent[] => {
      if (student.system === this.#layout.system) {
        return (byId.get(student.id) ?? []).filter((row) => this.#mayBe(student, row));
      }
      for (const label of [student.id, student.name].map(inAnyOrder)) {
        const found = byLabel.get(label);
        if (label !== "" && found) return found.map(({ row }) => row);
      }
      return [];
    };
    const pairs = students.flatMap((student) => {
      const [row, second] = candidatesFor(student);
      return row && !second ? [{ student, row }] : [];
    });
    for (const claims of groupBy(pairs, ({ row }) => row.id).values()) {
      const matches = claims.length === 1 ? this.#rows : this.#disputed;
      for (const { student, row } of claims) matches.set(student, row);
    }
  }

  /** Moodle names a group's work by the group's id, which a student may share, so a name must match too. */
  #mayBe(student: Student, { name, row }: SheetStudent): boolean {
    if (student.system !== "moodle" || name === undefined) return true;
    const known = wordsOf(`${name} ${row[0]}`);
    return wordsOf(student.name).some((word) => /\D/.test(word) && known.includes(word));
  }

  nameOf(student: Student): string | undefined {
    return this.#rows.get(student)?.name;
  }

  has(student: Student): boolean {
    return this.#rows.has(student) || this.#disputed.has(student);
  }

  /** Those in the sheet for whom the download has more than one submission. */
  disputes(): string[] {
    return [...new Set(this.#disputed.values())].map(nameIn);
  }

  /** Those in the sheet for whom the download has no work. */
  absentees(): string[] {
    const matched = new Set([...this.#rows.values(), ...this.#disputed.values()]);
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

  fill(marks: ReadonlyMap<Student, Mark>): string {
    const { gradeColumn, feedbackColumn, system } = this.#layout;
    if (system === "moodle") this.#useDecimalPoints();
    for (const [student, { row, maximum }] of this.#rows) {
      const mark = marks.get(student);
      if (!mark) continue;
      const { earned, possible } = mark.points;
      const hundredths = Math.floor((100 * maximum * earned) / possible + ROUNDING_SLACK);
      row[gradeColumn] = (hundredths / 100).toFixed(2);
      if (feedbackColumn !== undefined && FREE_FEEDBACK.test(cellAt(row, feedbackColumn))) {
        row[feedbackColumn] = asHtml(adviceOn(mark));
      }
    }
    return printSheet(this.#sheet, this.#hasByteOrderMark);
  }
}
