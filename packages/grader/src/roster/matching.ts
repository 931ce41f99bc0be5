/** Which rows of a gradebook each submission is for. */
import { groupBy } from "../support/collections.js";
import { asInDownload, type Layout, type SheetStudent } from "./gradebook-layout.js";
import type { Student } from "./students.js";

export interface Matches {
  /** One row, or all the members of a group. */
  readonly rows: ReadonlyMap<Student, readonly SheetStudent[]>;
  /** The submissions that fit a row which another one fits too. */
  readonly disputed: ReadonlyMap<Student, readonly SheetStudent[]>;
}

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];
export const inAnyOrder = (name: string): string => wordsOf(name).sort().join(" ");

/**
 * Checks that a row with the same id also has a similar name. Moodle names a group's work by the
 * group's id, and an unrelated student may have that same number.
 */
function mayBe(student: Student, { name, row }: SheetStudent, isBlindDownload: boolean): boolean {
  if (student.system !== "moodle" || (name === undefined && isBlindDownload)) return true;
  const known = wordsOf(`${name ?? ""} ${row[0]}`);
  return wordsOf(student.name).some((word) => /\D/.test(word) && known.includes(word));
}

function rowFinder(
  students: readonly Student[],
  layout: Pick<Layout, "system" | "students">,
): (student: Student) => readonly SheetStudent[] {
  const rows = layout.students;
  const byId = groupBy(rows, ({ id }) => id);
  const byGroup = groupBy(
    rows.filter(({ group }) => group),
    ({ group = "" }) => group,
  );
  const labels = rows.flatMap((row) => {
    const known = new Set([row.name ?? "", ...row.aliases].map(inAnyOrder));
    return [...known].map((label) => ({ label, row }));
  });
  const byLabel = groupBy(labels, ({ label }) => label);
  const fromSite = students.filter(({ system }) => system === layout.system);
  // Before version 4.1, Moodle gave each member a copy of the group's work, under their own id.
  const isByGroup = fromSite.some(({ name }) => byGroup.has(asInDownload(name)));
  // With blind marking, every folder has the same word in the place of a name.
  const isBlindDownload =
    byGroup.size === 0 && new Set(fromSite.map(({ name }) => name)).size === 1;
  const onlyOne = (found: readonly SheetStudent[]): readonly SheetStudent[] =>
    found.length === 1 ? found : [];

  return (student) => {
    const members = byGroup.get(asInDownload(student.name));
    if (members) return members;
    // Match by id if we can. A roster's id may come from another assignment, and Moodle has new ids
    // for each one, so a roster's student whose id is not here is matched by name.
    if (student.system === layout.system && (byId.has(student.id) || !student.isFromRoster)) {
      const sameId = isByGroup ? [] : (byId.get(student.id) ?? []);
      return onlyOne(sameId.filter((row) => mayBe(student, row, isBlindDownload)));
    }
    const label = [student.id, student.name]
      .map(inAnyOrder)
      .find((each) => each !== "" && byLabel.has(each));
    const named = label === undefined ? undefined : byLabel.get(label);
    return onlyOne((named ?? []).map(({ row }) => row));
  };
}

/** A grade goes only to a row that exactly one submission fits. */
export function matchRows(
  students: readonly Student[],
  layout: Pick<Layout, "system" | "students">,
): Matches {
  const rowsOf = rowFinder(students, layout);
  const claims = students.flatMap((student) => rowsOf(student).map((row) => ({ student, row })));
  const rows = new Map<Student, SheetStudent[]>();
  const disputed = new Map<Student, SheetStudent[]>();
  for (const rivals of groupBy(claims, ({ row }) => row.id).values()) {
    const matches = rivals.length === 1 ? rows : disputed;
    for (const { student, row } of rivals) {
      matches.set(student, [...(matches.get(student) ?? []), row]);
    }
  }
  return { rows, disputed };
}
