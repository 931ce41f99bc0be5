/** Where things stand in Moodle's grading worksheet and in Canvas's gradebook. */
import { itemAt } from "@games/core";
import { quote } from "@games/core/text";
import { orUndefined } from "../support/errors.js";
import { listOf } from "../support/lines.js";
import { cellAt, parseNumber } from "./sheet.js";
import { tidySheet } from "./tidy-sheet.js";

export interface SheetStudent {
  readonly id: string;
  /** Absent if the sheet hides the students' names (blind marking). */
  readonly name: string | undefined;
  /** Logins, addresses and faculty numbers, after which a folder of work may be named. */
  readonly aliases: readonly string[];
  /** Present where Moodle takes one submission from each group. */
  readonly group?: string | undefined;
  readonly maximum: number;
  readonly row: string[];
}

export interface Layout {
  readonly system: "moodle" | "canvas";
  readonly students: readonly SheetStudent[];
  readonly gradeColumn: number;
  readonly feedbackColumn: number | undefined;
  /** The columns that the site reads as numbers: grades and their maximums. */
  readonly numberColumns: readonly number[];
}

type Rows = readonly string[][];

const sameText = (a: string | undefined, b: string): boolean =>
  a?.trim().replace(/\s+/g, " ").toLowerCase() === b.trim().toLowerCase();

const HEADINGS_SHOWN = 12;

function listHeadings(header: readonly string[], columns: readonly number[]): string {
  const headings = columns.map((at) => quote(itemAt(header, at)));
  return listOf(headings, HEADINGS_SHOWN);
}

const ALIAS_HEADING = /^(SIS .*ID|Integration ID|ID number|Username)$/i;

function aliasesIn(header: readonly string[], row: readonly string[]): string[] {
  return row.flatMap((cell, at) => {
    const [, login] = /^([^\s@]+)@[^\s@]+$/.exec(cell.trim()) ?? [];
    if (login !== undefined) return [cell, login];
    return ALIAS_HEADING.test(cellAt(header, at)) ? cell : [];
  });
}

/** The one that `--column` names, by its whole heading, or by Canvas's title or id alone. */
function namedColumn(header: readonly string[], name: string, choices: readonly number[]): number {
  const isNamed = (at: number): boolean => {
    const [, title, id] = /^(.*) \((\d+)\)$/.exec(cellAt(header, at)) ?? [];
    return [header[at], title, id].some((each) => sameText(each, name));
  };
  const [column, second] = choices.filter(isNamed);
  if (column !== undefined && second === undefined) return column;
  const howMany = column === undefined ? "no" : "more than one";
  throw new Error(
    `${howMany} column is called ${quote(name)}; there are ${listHeadings(header, choices)}`,
  );
}

function canvasStudents(header: readonly string[], rows: Rows, maximum: number): SheetStudent[] {
  const idColumn = header.findIndex((cell) => sameText(cell, "ID"));
  return rows
    .filter((row) => /^\d+$/.test(cellAt(row, idColumn)))
    .map((row) => ({
      id: cellAt(row, idColumn),
      name: row
        .slice(0, idColumn)
        .map((cell) => cell.trim())
        .join(", "),
      aliases: aliasesIn(header, row),
      maximum,
      row,
    }));
}

function canvasLayout(header: readonly string[], rows: Rows, wanted: string | undefined): Layout {
  const assignments = [...header.keys()].filter((at) => /\(\d+\)\s*$/.test(itemAt(header, at)));
  const [only] = assignments;
  if (only === undefined) {
    throw new Error('it has no column for an assignment, such as "Exam (123)"');
  }
  if (wanted === undefined && assignments.length > 1) {
    throw new Error(
      `it has several assignments; choose with --column from ${listHeadings(header, assignments)}`,
    );
  }
  const gradeColumn = wanted === undefined ? only : namedColumn(header, wanted, assignments);
  const pointsRow = rows.find(([first]) => /Points\sPossible/.test(first ?? ""));
  const maximum = parseNumber(pointsRow?.[gradeColumn]);
  if (!maximum) {
    throw new Error(
      `its "Points Possible" row has no points for ${quote(itemAt(header, gradeColumn))}`,
    );
  }
  const students = canvasStudents(header, rows, maximum);
  return {
    system: "canvas",
    students,
    gradeColumn,
    feedbackColumn: undefined,
    numberColumns: assignments,
  };
}

const allCellsAre = (rows: Rows, column: number, test: (cell: string) => boolean): boolean =>
  rows.every((row) => test(cellAt(row, column)));

/**
 * Finds Moodle's column of maximum grades without reading the headings. It has the same number in
 * every row, and comes just after a column of grades or empty cells.
 */
function guessMaximumColumn(columns: readonly number[], rows: Rows): number | undefined {
  const isGradeOrBlank = (cell: string): boolean => cell === "" || parseNumber(cell) !== undefined;
  // Skip the first two columns: at least the identifier and the grade come before it.
  return columns.slice(2).find((column) => {
    const maximum = parseNumber(rows[0]?.[column]);
    if (!maximum) return false;
    const isConstant = allCellsAre(rows, column, (cell) => parseNumber(cell) === maximum);
    return isConstant && allCellsAre(rows, column - 1, isGradeOrBlank);
  });
}

/** A year and then a time, in any language; or "-" where there is no date yet. */
const DATE = /^(-|.{0,40}\d{4}.{0,12}\d:\d\d.{0,9})$/;

/** Moodle's feedback follows the date of the last grade, which is the last date in a row. */
function guessFeedbackColumn(
  columns: readonly number[],
  rows: Rows,
  maximumColumn: number,
): number | undefined {
  const dateColumn = columns.findLast(
    (column) => column > maximumColumn && allCellsAre(rows, column, (cell) => DATE.test(cell)),
  );
  if (dateColumn === undefined || dateColumn === columns.at(-1)) return undefined;
  return dateColumn + 1;
}

/** A group's name as a download has it. Moodle drops these signs from a file's name. */
export const asInDownload = (group: string): string =>
  group
    .replace(/[&<>"`|':\\/]/g, "")
    .replace(/[_\s]+/g, " ")
    .trim()
    .normalize();

/**
 * Finds Moodle's column of groups without reading the headings. It is the one that has the names of
 * the download's folders.
 */
function guessGroupColumn(
  rows: Rows,
  gradeColumn: number,
  folders: readonly string[],
): number | undefined {
  // It is just before the grade, or up to two columns earlier if the sheet also has the marker's
  // name and the marking state.
  const candidates = [1, 2, 3].map((before) => gradeColumn - before).filter((column) => column > 1);
  const names = new Set(folders.map(asInDownload));
  return candidates.find((column) =>
    rows.some((row) => names.has(asInDownload(cellAt(row, column)))),
  );
}

/**
 * Finds the columns of Moodle's worksheet. Its headings are in the site's language. If that is not
 * English, the columns are guessed from their contents.
 */
function moodleLayout(
  header: readonly string[],
  rows: Rows,
  wanted: string | undefined,
  folders: readonly string[],
): Layout {
  const columns = [...header.keys()];
  const headed = (name: string): number | undefined =>
    columns.find((at) => sameText(header[at], name));
  const isEnglish = headed("Maximum Grade") !== undefined;
  const named = wanted === undefined ? undefined : namedColumn(header, wanted, columns);
  let maximumColumn = headed("Maximum Grade");
  if (!isEnglish) {
    maximumColumn = named === undefined ? guessMaximumColumn(columns, rows) : named + 1;
  }
  if (maximumColumn === undefined) {
    throw new Error(
      "it has no column of maximum grades; an assignment that is graded on a scale cannot be filled in",
    );
  }
  const gradeColumn = named ?? headed("Grade") ?? maximumColumn - 1;
  const feedbackColumn = isEnglish
    ? headed("Feedback comments")
    : guessFeedbackColumn(columns, rows, maximumColumn);
  const groupColumn = isEnglish ? headed("Group") : guessGroupColumn(rows, gradeColumn, folders);
  // With blind marking there is no column of names, so the later columns are one place further
  // left.
  const hasNames = isEnglish ? headed("Full name") !== undefined : (groupColumn ?? gradeColumn) > 2;
  const students = rows.map((row) => {
    const maximum = parseNumber(row[maximumColumn]);
    if (!maximum) {
      throw new Error(
        `${quote(itemAt(row, 0))} has no maximum grade, but ${quote(row[maximumColumn] ?? "")}`,
      );
    }
    return {
      id: /\d+/.exec(itemAt(row, 0))?.[0] ?? "",
      name: hasNames ? row[1]?.trim() : undefined,
      aliases: aliasesIn(header, row),
      group: groupColumn === undefined ? undefined : asInDownload(cellAt(row, groupColumn)),
      maximum,
      row,
    };
  });
  const numberColumns = [gradeColumn, maximumColumn];
  return { system: "moodle", students, gradeColumn, feedbackColumn, numberColumns };
}

const isParticipant = ([first]: readonly string[]): boolean => /^\D+\d+\s*$/.test(first ?? "");
const isCanvasHeader = ([first, ...rest]: readonly string[]): boolean =>
  /^\s*(Student|LastName)/i.test(first ?? "") &&
  rest.slice(0, 2).some((cell) => sameText(cell, "ID"));

/**
 * Finds where the students and the grades are in a sheet. It also returns the rows after
 * `tidySheet`.
 */
export function findLayout(
  all: Rows,
  column: string | undefined,
  folders: readonly string[],
): Layout & { rows: string[][] } {
  const rows = tidySheet(all);
  const [header = [], ...body] = rows;
  if (isCanvasHeader(header)) return { ...canvasLayout(header, body, column), rows };
  const participants = body.filter(isParticipant);
  if (participants.length > 0) {
    return { ...moodleLayout(header, participants, column, folders), rows };
  }
  throw new Error(
    "this is neither Moodle's grading worksheet, whose rows start like \"Participant 123\", nor Canvas's gradebook, with the columns Student and ID",
  );
}

/**
 * Who is in a gradebook, whichever column will be filled. Undefined if the sheet is no gradebook.
 */
export function findStudents(
  all: Rows,
  folders: readonly string[] = [],
): Pick<Layout, "system" | "students"> | undefined {
  const [header = [], ...body] = tidySheet(all);
  if (isCanvasHeader(header)) {
    return { system: "canvas", students: canvasStudents(header, body, 0) };
  }
  // A list of names may have a line such as "Student 1" too, but no column of grades.
  const participants = body.filter((row) => row.length > 2 && isParticipant(row));
  if (participants.length === 0) return undefined;
  return orUndefined(() => moodleLayout(header, participants, undefined, folders));
}
