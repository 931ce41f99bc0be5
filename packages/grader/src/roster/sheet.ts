/** CSV as course sites export it, and as spreadsheets save it again. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { bestBy } from "../support/collections.js";

export interface Sheet {
  readonly rows: string[][];
  readonly lineEnd: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_SAMPLED = 5;

/** Without its surrounding spaces. A row may end early, and its missing cells are empty. */
export const cellAt = (row: readonly string[], column: number): string => row[column]?.trim() ?? "";

export function parseSheet(text: string): Sheet {
  // Excel's own way of naming the delimiter.
  const [hint = "", named] = /^sep=(.)[\r\n]+/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const options = {
    relax_column_count: true,
    record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
    skip_records_with_empty_values: true,
  };
  const widthWith = (delimiter: string): number => {
    try {
      return Math.max(
        ...parse(body, { ...options, delimiter, to: ROWS_SAMPLED }).map((row) => row.length),
      );
    } catch {
      return 0;
    }
  };
  const [delimiter = ","] = named ? [named] : bestBy(DELIMITERS, widthWith);
  return {
    rows: parse(body, { ...options, delimiter }),
    lineEnd: body.includes("\r\n") ? "\r\n" : "\n",
  };
}

/** With commas, which both Moodle and Canvas read without being told. */
export const printSheet = ({ rows, lineEnd }: Sheet, bom: boolean): string =>
  stringify(rows, { record_delimiter: lineEnd, bom, quoted_match: /[\r\n]/ });

/** With a point or a comma, and perhaps the other between the thousands. */
export function parseNumber(cell: string | undefined): number | undefined {
  const text = (cell ?? "").replace(/\s/g, "");
  if (!/^\d+([.,]\d{3})*([.,]\d+)?$/.test(text)) return undefined;
  return Number(text.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
}
