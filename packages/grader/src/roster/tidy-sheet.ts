/**
 * Undoes what a person or a spreadsheet did to a course site's sheet, so that the site reads it
 * again.
 */
import { quote } from "@games/core/text";
import { cellAt } from "./sheet.js";

type Rows = readonly (readonly string[])[];

/**
 * The columns that say who a student is, in Moodle's order and then in Canvas's. Canvas needs them
 * first.
 */
const LEADING_COLUMNS = [
  ["identifier", "full name"],
  [
    "student",
    "lastname",
    "firstname",
    "id",
    "sis user id",
    "sis login id",
    "integration id",
    "root account",
    "section",
  ],
];
const ID_HEADING = /^(id|id number|(sis .*|integration) id)$/;

const headingOf = (cell: string): string => cell.trim().toLowerCase().replace(/\s+/g, " ");

/**
 * The order in which to write the columns: first those that identify the student, then the others.
 * Completely empty columns are dropped.
 */
function columnOrder([header = [], ...body]: Rows): number[] {
  const headings = header.map(headingOf);
  const leading =
    LEADING_COLUMNS.find((names) => names.slice(0, 2).some((name) => headings.includes(name))) ??
    [];
  const first = leading.map((name) => headings.indexOf(name)).filter((at) => at !== -1);
  const width = body.reduce((most, row) => Math.max(most, row.length), header.length);
  const isUsed = (at: number): boolean => [header, ...body].some((row) => cellAt(row, at) !== "");
  const others = [...Array(width).keys()].filter((at) => !first.includes(at) && isUsed(at));
  return [...first, ...others];
}

/** A spreadsheet may save the id 11 as `11.0` or `1.1E+01`. */
function asId(cell: string): string {
  const [, whole, fraction = "", exponent] =
    /^(\d+)[.,](\d+)(?:E\+?(\d+))?$/i.exec(cell.trim()) ?? [];
  if (whole === undefined) return cell;
  const places = Number(exponent ?? 0);
  if (fraction.length < places) {
    throw new Error(`a spreadsheet has rounded the id ${quote(cell)}; export the sheet again`);
  }
  return /^0*$/.test(fraction.slice(places)) ? whole + fraction.slice(0, places) : cell;
}

/**
 * Repairs a sheet's column order and ids. It also removes any title above the
 * headings, because that would make the upload fail.
 */
export function tidySheet(all: Rows): string[][] {
  const isFull = (row: readonly string[]): boolean =>
    row.filter((cell) => cell.trim() !== "").length > 2;
  const rows = all.slice(Math.max(0, all.findIndex(isFull)));
  const order = columnOrder(rows);
  const [header = [], ...body] = rows.map((row) => order.map((at) => row[at] ?? ""));
  const isId = header.map((heading) => ID_HEADING.test(headingOf(heading)));
  return [header, ...body.map((row) => row.map((cell, at) => (isId[at] ? asId(cell) : cell)))];
}
