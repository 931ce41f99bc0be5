import { visible } from "@games/core/text";
import { stringify } from "csv-stringify/sync";
import type { ClassResults } from "./class-results.js";
import { countPassed, mainFault } from "./text.js";

/** A row for each student, for a spreadsheet. */
export function csvReport({ students }: ClassResults): string {
  const rows = students.map((each) => [
    visible(each.student),
    each.score,
    each.verdict,
    countPassed(each),
    each.tests.length,
    visible(mainFault(each)),
  ]);
  // The byte order mark makes Excel read UTF-8. Quoting keeps a semicolon from starting a cell.
  const options = { bom: true, escape_formulas: true, quoted_match: /[;\t]/ };
  return stringify([["student", "score", "verdict", "passed", "tests", "fault"], ...rows], options);
}
