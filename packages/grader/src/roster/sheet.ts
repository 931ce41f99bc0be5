/** Sheets as course sites export them, and as spreadsheets save them again. */
import { decodeText, whyNotText } from "@games/core/text";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { readFileSync, statSync } from "node:fs";
import { MIB } from "../files/files.js";
import { checkSize } from "../files/read.js";
import { NAME_THE_CODE_PAGE } from "../files/text.js";
import { listZip } from "../files/zip.js";
import { bestBy } from "../support/collections.js";
import { digestOf } from "../support/digest.js";

export interface Sheet {
  readonly rows: string[][];
  readonly lineEnd: string;
}

export interface SheetFile extends Sheet {
  readonly hasByteOrderMark: boolean;
  /** Changes whenever the file is exported or saved again. */
  readonly version: string;
}

const LARGEST_MEGABYTES = 32;
const MOST_PARTS_OF_A_WORKBOOK = 1000;
const OLD_EXCEL_SIGNATURE = "\xd0\xcf\x11\xe0";
const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_SAMPLED = 5;

/** Without its surrounding spaces. A row may end early, and its missing cells are empty. */
export const cellAt = (row: readonly string[], column: number): string => row[column]?.trim() ?? "";

/**
 * Parses CSV, guessing its delimiter. `isTyped` means that a person wrote the file, so stray quotes
 * are allowed. In a site's export they would mean that the file is damaged.
 */
export function parseSheet(text: string, isTyped = false): Sheet {
  // Excel's own way of naming the delimiter.
  const [hint = "", named] = /^sep=(.)[\r\n]+/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const options = {
    relax_column_count: true,
    relax_quotes: isTyped,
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

/** The first sheet of an Excel workbook. */
async function parseWorkbook(bytes: Buffer<ArrayBuffer>): Promise<Sheet> {
  const { entries, close } = await listZip(bytes, { mostEntries: MOST_PARTS_OF_A_WORKBOOK });
  close();
  if (!entries.some(({ name }) => name === "xl/workbook.xml")) {
    throw new Error("this is neither CSV nor .xlsx; save it as one of those");
  }
  checkSize(entries);
  // The library is large, and most sheets are CSV.
  const { readSheet: readCells } = await import("read-excel-file/universal");
  const cells = await readCells(new Blob([bytes]), { trim: false });
  const rows = cells.map((row) =>
    row.map((cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? ""))),
  );
  return { rows: rows.filter((row) => row.some((cell) => cell !== "")), lineEnd: "\r\n" };
}

export async function readSheet(
  file: string,
  encoding: string | undefined,
  isTyped = false,
): Promise<SheetFile> {
  const { size, mtimeMs } = statSync(file);
  if (size > LARGEST_MEGABYTES * MIB) throw new Error(`it is larger than ${LARGEST_MEGABYTES} MiB`);
  const bytes = readFileSync(file);
  const version = digestOf(bytes, mtimeMs);
  const start = bytes.toString("latin1", 0, OLD_EXCEL_SIGNATURE.length);
  if (start === OLD_EXCEL_SIGNATURE) {
    throw new Error(
      "this is an .xls workbook, or one with a password; save it as CSV or as a plain .xlsx",
    );
  }
  // An .xlsx file is a zip, and every zip starts so.
  if (start.startsWith("PK")) {
    return { ...(await parseWorkbook(bytes)), hasByteOrderMark: false, version };
  }
  const text = decodeText(bytes, encoding);
  if (text === undefined) throw new Error(whyNotText(bytes, NAME_THE_CODE_PAGE));
  return {
    ...parseSheet(text, isTyped),
    hasByteOrderMark: bytes.toString("utf8", 0, 3) === "\ufeff",
    version,
  };
}

/** With commas, which both Moodle and Canvas read without being told. */
export const printSheet = ({ rows, lineEnd, hasByteOrderMark: bom }: SheetFile): string =>
  stringify(rows, { record_delimiter: lineEnd, bom, quoted_match: /[\r\n]/ });

/** Parses a number with a decimal point or a decimal comma, such as `7.5`, `7,5` or `1.234,5`. */
export function parseNumber(cell: string | undefined): number | undefined {
  const text = (cell ?? "").replace(/\s/g, "");
  if (!/^\d+([.,]\d{3})*([.,]\d+)?$/.test(text)) return undefined;
  return Number(text.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
}
