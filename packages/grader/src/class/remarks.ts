/** What an instructor should know at the end of a run, beside the marks. */
import { visible } from "@games/core/text";
import { findAgreements, findIdentical } from "../reports/class-findings.js";
import type { ClassResults } from "../reports/class-results.js";
import type { Gradebook } from "../roster/gradebook.js";
import type { Roster, Student } from "../roster/students.js";
import { listOf } from "../support/lines.js";

const COPIES_SHOWN = 5;

const shown = (line: string | null): string =>
  line === null ? "nothing more" : `"${visible(line)}"`;

/** A line for each list that has anything in it. */
export function listed(lists: Readonly<Record<string, readonly string[]>>): string[] {
  return Object.entries(lists).flatMap(([lead, names]) =>
    names.length === 0 ? [] : `${lead}: ${names.map(visible).join("; ")}`,
  );
}

export function notesOn(
  { students, notGraded, unreadNames, doubt }: Roster,
  gradebook: Gradebook | undefined,
  labels: ReadonlyMap<Student, string>,
): string[] {
  const unlisted = gradebook ? students.filter((student) => !gradebook.has(student)) : [];
  return listed({
    "Not graded": notGraded,
    "In the download": [unreadNames, doubt].filter((note) => note !== undefined),
    "In the download but not in the gradebook, so given no grade there": unlisted.map(
      (student) => labels.get(student) ?? "",
    ),
    "In the gradebook but not in the download, so left as they were": gradebook?.absentees() ?? [],
    "More than one submission fits, so left as they were until you remove one":
      gradebook?.disputes() ?? [],
  });
}

export function remarksOn({ students, total, notes }: ClassResults): string[] {
  const remarks = [...notes];
  const [agreed, ...others] = findAgreements(students);
  if (agreed) {
    const { expected, actual } = agreed.difference;
    const more =
      others.length > 0 ? ` The class's page (--html) has ${others.length} more like this.` : "";
    remarks.push(
      `${agreed.students} of ${agreed.tested} students print ${shown(actual)} where ${shown(expected)} is expected, on ${visible(agreed.test)}. Check that the statement settles it.${more}`,
    );
  }
  const copies = findIdentical(students).map((group) => {
    const names = group.map(({ student }) => visible(student));
    return listOf(names, COPIES_SHOWN);
  });
  if (copies.length > 0) {
    const some = copies.slice(0, COPIES_SHOWN).join("; ");
    const more = copies.length > COPIES_SHOWN ? "; …" : "";
    remarks.push(`Identical but for comments and spacing: ${some}${more}`);
  }
  if (students.length < total) {
    remarks.push(
      `Only ${students.length} of ${total} submissions were judged. The same command goes on from there.`,
    );
  }
  return remarks;
}
