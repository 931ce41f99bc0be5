/** Who is in a served class: from a roster, from a download, or by their own word. */
import { reasonOf, visible } from "@games/core/text";
import { stringify } from "csv-stringify/sync";
import { isAscii } from "node:buffer";
import { randomBytes } from "node:crypto";
import type { Member } from "../class-store/format.js";
import { findStudents } from "../roster/gradebook-layout.js";
import { inAnyOrder } from "../roster/matching.js";
import { cellAt, readSheet } from "../roster/sheet.js";
import { Refusal, SERVING_LIMITS } from "./limits.js";

export type Person = Pick<Member, "name" | "site">;

const KEY_BYTES = 16;
const LONGEST_ID = 40;
const FULL_NAME = /^((full|student)[ _]?)?name$|^student$|^identifier$|^име$/i;
const NAME_PARTS = [
  /^(first|given)[ _]?name$|^име$/i,
  /^(last|family)[ _]?name$|^surname$|^фамилия$/i,
];

export const newKey = (): string => randomBytes(KEY_BYTES).toString("hex");

/** Without a heading that says which column has the names, each whole line is one. */
function namesIn(rows: readonly (readonly string[])[]): string[] {
  const headings = (rows[0] ?? []).map((cell) => cell.trim());
  const columnOf = (heading: RegExp): number => headings.findIndex((cell) => heading.test(cell));
  const parts = NAME_PARTS.map(columnOf);
  const columns = parts.includes(-1) ? [columnOf(FULL_NAME)] : parts;
  if (columns.includes(-1)) {
    return rows.map((row) => row.flatMap((cell) => cell.trim() || []).join(", "));
  }
  return rows.slice(1).map((row) =>
    columns
      .map((at) => cellAt(row, at))
      .join(" ")
      .trim(),
  );
}

export async function readRosterFile(
  file: string,
  encoding: string | undefined,
): Promise<{ people: Person[]; isGradebook: boolean }> {
  try {
    const { rows } = await readSheet(file, encoding, true);
    const gradebook = findStudents(rows);
    const people = gradebook
      ? gradebook.students.map(({ id, name, row }) => ({
          name: name ?? cellAt(row, 0),
          site: { system: gradebook.system, id },
        }))
      : namesIn(rows).flatMap((name) => (name === "" ? [] : { name }));
    if (people.length === 0) throw new Error("there are no names here; write one on each line");
    return { people, isGradebook: gradebook !== undefined };
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}

export function newMember(members: readonly Member[], { name, site }: Person): Member {
  if (members.length >= SERVING_LIMITS.students) {
    throw new Refusal(`a class may have ${SERVING_LIMITS.students} students`, "too many");
  }
  const number = Math.max(0, ...members.map(({ id }) => parseInt(id))) + 1;
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  const id = Array.from([number, ...words].join("-"))
    .slice(0, LONGEST_ID)
    .join("");
  return { id, name, key: newKey(), site };
}

/** The member that a person is. `taken` are those that others in the same list have been found to be. */
function findMember(
  members: readonly Member[],
  { name, site }: Person,
  taken: ReadonlySet<string>,
): Member | undefined {
  const free = members.filter(({ id }) => !taken.has(id));
  const isSameSite = (member: Member): boolean =>
    site !== undefined && member.site?.system === site.system;
  const named = free.filter((member) => inAnyOrder(member.name) === inAnyOrder(name));
  // Moodle numbers its groups too, so there the name must fit as well.
  const numbered = (site?.system === "moodle" ? named : free).find(
    (member) => isSameSite(member) && member.site?.id === site?.id,
  );
  if (numbered) return numbered;
  // In a list of names, the second Ann Lee is the second one. Work is given only to somebody who is sure to be meant.
  if (!site) return named.find((member) => member.name === name) ?? named[0];
  const unknown = named.filter((member) => !isSameSite(member) || site.system === "moodle");
  return unknown.length === 1 ? unknown[0] : undefined;
}

/** Gives all the members, and the id of each of these people. Nobody loses their link. */
export function withPeople(
  earlier: readonly Member[],
  people: readonly Person[],
): { members: Member[]; ids: string[] } {
  const members = [...earlier];
  const taken = new Set<string>();
  for (const person of people) {
    const found = findMember(members, person, taken);
    const isSameId = found?.site?.id === person.site?.id;
    const site = person.site && { ...(isSameId && found?.site), ...person.site };
    const member = found ? { ...found, site: site ?? found.site } : newMember(members, person);
    members[found ? members.indexOf(found) : members.length] = member;
    taken.add(member.id);
  }
  return { members, ids: [...taken] };
}

export function linksSheet(members: readonly Member[], linkOf: (member: Member) => string): string {
  const rows = members.map((member) => [visible(member.name), linkOf(member)]);
  // Excel needs the byte order mark to read UTF-8, and some mail programs stumble on it.
  const bom = !isAscii(Buffer.from(rows.join()));
  return stringify([["name", "link"], ...rows], {
    bom,
    escape_formulas: true,
    quoted_match: /[;\t]/,
  });
}
