/** What a second run over a class changed. */
import * as v from "valibot";
import { StoredRecord } from "../files/records.js";
import type { Points } from "../model/result.js";

/**
 * Lists the marks that differ from the last run's, and remembers the new ones. A run may be known
 * under several `keys`, and the first key that has a record is used. For a student with no mark
 * now, the last mark stays in the record.
 */
export function findChangedMarks(
  keys: readonly (readonly string[])[],
  marks: readonly { readonly student: string; readonly points: Points | null }[],
): string[] {
  const schema = v.array(v.tuple([v.string(), v.string()]));
  const records = keys.map((key) => new StoredRecord(["marks", ...key], schema));
  const known = new Map(records.map((record) => record.read()).find((read) => read !== undefined));
  const changed: string[] = [];
  for (const { student, points } of marks) {
    if (!points) continue;
    const mark = `${points.earned} of ${points.possible}`;
    const earlier = known.get(student) ?? mark;
    if (earlier !== mark) changed.push(`${student}: ${earlier} is now ${mark}`);
    known.set(student, mark);
  }
  for (const record of records) record.write([...known]);
  return changed;
}
