/** What a second run over a class changed. */
import * as v from "valibot";
import type { Points } from "../model/result.js";
import { StoredRecord } from "./records.js";

/**
 * Compares the marks with those of the last run, and remembers them for the next. `key` names the
 * class and the problem. A student without a mark keeps their last one.
 */
export function findChangedMarks(
  key: readonly string[],
  marks: readonly { readonly student: string; readonly points: Points | null }[],
): string[] {
  const record = new StoredRecord(["marks", ...key], v.array(v.tuple([v.string(), v.string()])));
  const known = new Map(record.read());
  const changed: string[] = [];
  for (const { student, points } of marks) {
    if (!points) continue;
    const mark = `${points.earned} of ${points.possible}`;
    const earlier = known.get(student) ?? mark;
    if (earlier !== mark) changed.push(`${student}: ${earlier} is now ${mark}`);
    known.set(student, mark);
  }
  record.write([...known]);
  return changed;
}
