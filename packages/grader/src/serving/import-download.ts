/** A course site's download, as one more attempt of each student in it. */
import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Member } from "../class-store/format.js";
import { listed, notesOn } from "../class/remarks.js";
import { findStudents } from "../roster/gradebook-layout.js";
import { matchRows } from "../roster/matching.js";
import { readSheet } from "../roster/sheet.js";
import { openRoster, type Roster, type Student } from "../roster/students.js";
import { counted } from "../support/lines.js";
import { Refusal } from "./limits.js";
import { personIn, type Person } from "./members.js";
import type { ServedProblem } from "./served-problem.js";
import { asOneFile, packEntries, type SentFile } from "./uploads.js";

export interface Enrolled {
  readonly member: Member;
  readonly isNew: boolean;
}

interface Owner {
  readonly student: Student;
  readonly person: Person;
}

interface Importing {
  /** An empty folder in which to save the download. */
  readonly folder: string;
  readonly encoding: string | undefined;
  /** The class's gradebook, if it has one. */
  readonly gradebook: string | undefined;
  /** Finds each of these people in the class, or adds them to it. */
  readonly enrol: (people: readonly Person[]) => Promise<Enrolled[]>;
}

/** A student's work as one file, or a message that says why it cannot be accepted. */
async function workOf(student: Student): Promise<SentFile | string> {
  try {
    return await asOneFile([await packEntries(student.list())]);
  } catch (error) {
    return reasonOf(error);
  }
}

/**
 * Finds the people that each submission belongs to. A gradebook helps, because it lists a group's
 * members and identifies students under blind marking.
 */
async function ownersIn(
  { students }: Roster,
  { gradebook, encoding }: Importing,
): Promise<Owner[]> {
  const sheet = gradebook === undefined ? undefined : await readSheet(gradebook, encoding, true);
  const layout =
    sheet &&
    findStudents(
      sheet.rows,
      students.map(({ name }) => name),
    );
  const matches = layout && matchRows(students, layout).rows;
  return students.flatMap((student): Owner | Owner[] => {
    const { name, system, id, feedbackPath } = student;
    const rows = matches?.get(student);
    if (!layout || !rows) return { student, person: { name, site: { system, id, feedbackPath } } };
    const isOwnPath = rows.length === 1 && system === layout.system;
    return rows.map((row) => {
      const site = { system: layout.system, id: row.id, ...(isOwnPath && { feedbackPath }) };
      return { student, person: { ...personIn(layout.system, row), site } };
    });
  });
}

async function addEveryone(
  problem: ServedProblem,
  roster: Roster,
  importing: Importing,
): Promise<string[]> {
  const owners = await ownersIn(roster, importing);
  const enrolled = await importing.enrol(owners.map(({ person }) => person));
  const refused: string[] = [];
  for (const [at, { student }] of owners.entries()) {
    const { member } = itemAt(enrolled, at);
    const work = await workOf(student);
    if (typeof work === "string") refused.push(`${member.name} (${work})`);
    else await problem.add(member, work, member.id, true);
  }
  const added = enrolled.flatMap(({ member, isNew }) => (isNew ? member.name : []));
  return [
    `The work of ${counted(owners.length - refused.length, "student")} was taken, and is being marked.`,
    ...listed({ "Not taken": refused, "New in the class": added }),
    ...notesOn(roster, undefined, new Map()),
  ];
}

/** Adds each student's work in a download as a new attempt. Gives notes for the instructor. */
export async function importDownload(
  problem: ServedProblem,
  { name, bytes }: SentFile,
  importing: Importing,
): Promise<string[]> {
  const file = path.join(importing.folder, "download.zip");
  await writeFile(file, bytes);
  const roster = await openRoster(file, [], importing.encoding).catch((error: unknown) => {
    const reason = reasonOf(error).replace(file, () => name);
    throw new Refusal(reason.replace(/, and grade takes.*/, ", and not a class"));
  });
  return addEveryone(problem, roster, importing).finally(roster.close);
}
