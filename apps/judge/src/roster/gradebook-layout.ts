/** Where things stand in Moodle's grading worksheet and in Canvas's gradebook. */
import { quote } from "@games/core/text";
import { listOf } from "../model/lines.js";
import { parseNumber } from "./sheet.js";

export interface SheetStudent {
  readonly id: string;
  /** Absent where the marking is blind. */
  readonly name: string | undefined;
  /** Logins, addresses and faculty numbers, after which a folder of work may be named. */
  readonly aliases: readonly string[];
  readonly maximum: number;
  readonly row: string[];
}

export interface Layout {
  readonly system: "moodle" | "canvas";
  readonly students: readonly SheetStudent[];
  readonly gradeColumn: number;
  readonly feedbackColumn: number | undefined;
}

type Rows = readonly string[][];

const sameText = (a: string | undefined, b: string): boolean =>
  a?.trim().toLowerCase() === b.trim().toLowerCase();

const ALIAS_HEADING = /^(SIS .*ID|Integration ID|ID number|Username)$/i;

function aliasesIn(header: readonly string[], row: readonly string[]): string[] {
  return row.flatMap((cell, at) => {
    const [, login] = /^([^\s@]+)@[^\s@]+$/.exec(cell.trim()) ?? [];
    if (login !== undefined) return [cell, login];
    return ALIAS_HEADING.test(header[at]?.trim() ?? "") ? cell : [];
  });
}

/** The one that `--column` names, by its whole heading, or by Canvas's title or id alone. */
function namedColumn(header: readonly string[], name: string, choices: readonly number[]): number {
  const isNamed = (at: number): boolean => {
    const [, title, id] = /^(.*) \((\d+)\)$/.exec(header[at]?.trim() ?? "") ?? [];
    return [header[at], title, id].some((each) => sameText(each, name));
  };
  const [column, second] = choices.filter(isNamed);
  if (column !== undefined && second === undefined) return column;
  const all = listOf(
    choices.map((at) => quote(header[at] ?? "")),
    12,
  );
  throw new Error(
    `${column === undefined ? "no" : "more than one"} column is called ${quote(name)}; there are ${all}`,
  );
}

function canvasLayout(header: readonly string[], rows: Rows, wanted: string | undefined): Layout {
  const idColumn = header.findIndex((cell) => sameText(cell, "ID"));
  const assignments = [...header.keys()].filter((at) => /\(\d+\)\s*$/.test(header[at] ?? ""));
  const [only] = assignments;
  if (only === undefined)
    throw new Error('it has no column for an assignment, such as "Exam (123)"');
  if (wanted === undefined && assignments.length > 1)
    throw new Error(
      `it has several assignments; choose with --column from ${listOf(
        assignments.map((at) => quote(header[at] ?? "")),
        12,
      )}`,
    );
  const gradeColumn = wanted === undefined ? only : namedColumn(header, wanted, assignments);
  const maximum = parseNumber(
    rows.find(([first]) => first?.includes("Points Possible"))?.[gradeColumn],
  );
  if (!maximum)
    throw new Error(
      `its "Points Possible" row has no points for ${quote(header[gradeColumn] ?? "")}`,
    );
  const students = rows
    .filter((row) => /^\d+$/.test(row[idColumn]?.trim() ?? ""))
    .map((row) => ({
      id: row[idColumn]?.trim() ?? "",
      name: row
        .slice(0, idColumn)
        .map((cell) => cell.trim())
        .join(", "),
      aliases: aliasesIn(header, row.slice(0, gradeColumn)),
      maximum,
      row,
    }));
  return { system: "canvas", students, gradeColumn, feedbackColumn: undefined };
}

/** Its headings are in the site's language, so where they are not English it goes by what the columns hold. */
function moodleLayout(header: readonly string[], rows: Rows, wanted: string | undefined): Layout {
  const columns = [...header.keys()];
  const headed = (name: string): number | undefined =>
    columns.find((at) => sameText(header[at], name));
  const allAre = (at: number, test: (cell: string) => boolean): boolean =>
    rows.every((row) => test(row[at]?.trim() ?? ""));
  const isMaximum = (at: number): boolean =>
    allAre(
      at,
      (cell) => Boolean(parseNumber(cell)) && parseNumber(cell) === parseNumber(rows[0]?.[at]),
    ) && allAre(at - 1, (cell) => cell === "" || parseNumber(cell) !== undefined);
  const named = wanted === undefined ? undefined : namedColumn(header, wanted, columns);
  const maximumColumn =
    headed("Maximum Grade") ?? (named === undefined ? columns.slice(2).find(isMaximum) : named + 1);
  if (maximumColumn === undefined)
    throw new Error(
      "it has no column of maximum grades; an assignment that is graded on a scale cannot be filled in",
    );
  const gradeColumn = named ?? headed("Grade") ?? maximumColumn - 1;
  // The date of the last grade, which is "-" until there is one, comes just before the feedback.
  const isDate = (cell: string): boolean => /^(-|.{0,40}\d{4}.{0,12}\d:\d\d.{0,9})$/.test(cell);
  const dateColumn = columns.findLast((at) => at > maximumColumn && allAre(at, isDate));
  const isEnglish = headed("Maximum Grade") !== undefined;
  const afterDate =
    dateColumn !== undefined && dateColumn + 1 < header.length ? dateColumn + 1 : undefined;
  // With blind marking, the status comes straight after the identifier.
  const hasNames = isEnglish ? headed("Full name") !== undefined : gradeColumn > 2;
  const students = rows.map((row) => {
    const maximum = parseNumber(row[maximumColumn]);
    if (!maximum)
      throw new Error(
        `${quote(row[0] ?? "")} has no maximum grade, but ${quote(row[maximumColumn] ?? "")}`,
      );
    return {
      id: /\d+/.exec(row[0] ?? "")?.[0] ?? "",
      name: hasNames ? row[1]?.trim() : undefined,
      aliases: aliasesIn(header, row.slice(0, gradeColumn)),
      maximum,
      row,
    };
  });
  return {
    system: "moodle",
    students,
    gradeColumn,
    feedbackColumn: isEnglish ? headed("Feedback comments") : afterDate,
  };
}

const isParticipant = ([first]: readonly string[]): boolean => /^\D+\d+\s*$/.test(first ?? "");
const isCanvasHeader = ([first, ...rest]: readonly string[]): boolean =>
  /^\s*(Student|LastName)/i.test(first ?? "") &&
  rest.slice(0, 2).some((cell) => sameText(cell, "ID"));

/** Also gives the rows from the heading on: the systems would take a title above it for the heading. */
export function findLayout(all: Rows, column: string | undefined): Layout & { rows: string[][] } {
  const isFull = (row: readonly string[]): boolean =>
    row.filter((cell) => cell.trim() !== "").length > 2;
  const rows = all.slice(Math.max(0, all.findIndex(isFull)));
  const [header = [], ...body] = rows;
  if (isCanvasHeader(header)) return { ...canvasLayout(header, body, column), rows };
  const participants = body.filter(isParticipant);
  if (participants.length > 0) return { ...moodleLayout(header, participants, column), rows };
  throw new Error(
    "this is neither Moodle's grading worksheet, whose rows start like \"Participant 123\", nor Canvas's gradebook, with the columns Student and ID",
  );
}
