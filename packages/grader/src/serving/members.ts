/**
 * Who is in a served class. People come from a roster, from a course site's download, or by typing
 * their name.
 */
import { reasonOf, visible } from "@games/core/text";
import { stringify } from "csv-stringify/sync";
import { isAscii } from "node:buffer";
import { randomBytes } from "node:crypto";
import type { Member } from "../class-store/format.js";
import { findStudents, type Layout, type SheetStudent } from "../roster/gradebook-layout.js";
import { inAnyOrder } from "../roster/matching.js";
import { cellAt, readSheet } from "../roster/sheet.js";
import { groupBy } from "../support/collections.js";
import { Refusal, SERVING_LIMITS } from "./limits.js";

export interface Person extends Pick<Member, "name" | "site" | "isGuest"> {
  /**
   * Their id comes from a gradebook, so it belongs to one person. An id from a download may be a
   * group's.
   */
  readonly isFromSheet?: boolean;
  /** The gradebook hides their name. */
  readonly isNameless?: boolean;
}

export const personIn = (system: Layout["system"], { id, name, row }: SheetStudent): Person => ({
  name: name ?? cellAt(row, 0),
  site: { system, id },
  isFromSheet: true,
  isNameless: name === undefined,
});

const KEY_BYTES = 16;
const LONGEST_ID = 40;
const FULL_NAME = /^((full|student)[ _]?)?name$|^student$|^identifier$|^име$/i;
const NAME_PARTS = [
  /^((first|given)[ _]?)?name$|^име$/i,
  /^(last|family)[ _]?name$|^surname$|^фамилия$/i,
];

export const newKey = (): string => randomBytes(KEY_BYTES).toString("hex");

/**
 * Reads the names from a list. If no heading says which column has the names, each whole row is one
 * name.
 */
function namesIn(rows: readonly (readonly string[])[]): string[] {
  const headings = (rows[0] ?? []).map((cell) => cell.trim());
  const columnOf = (heading: RegExp): number => headings.findIndex((cell) => heading.test(cell));
  const parts = NAME_PARTS.map(columnOf);
  const columns = parts.includes(-1) ? [columnOf(FULL_NAME)] : parts;
  if (columns.includes(-1)) {
    return rows.map((row) => row.flatMap((cell) => cell.trim() || []).join(", "));
  }
  const body = rows.slice(1);
  const nameIn = (row: readonly string[]): string =>
    columns
      .map((at) => cellAt(row, at))
      .join(" ")
      .trim();
  const namesakes = groupBy(body, nameIn);
  // If two people have the same name, add the rest of the row, such as an email address, to tell
  // them apart.
  return body.map((row) => {
    const rest = row.filter((cell, at) => !columns.includes(at) && cell.trim() !== "").join(", ");
    const isShared = (namesakes.get(nameIn(row))?.length ?? 0) > 1 && nameIn(row) !== "";
    return isShared && rest !== "" ? `${nameIn(row)} (${rest})` : nameIn(row);
  });
}

export async function readRosterFile(
  file: string,
  encoding: string | undefined,
): Promise<{ people: Person[]; isGradebook: boolean }> {
  try {
    const { rows } = await readSheet(file, encoding, true);
    const gradebook = findStudents(rows);
    const people = gradebook
      ? gradebook.students.map((row) => personIn(gradebook.system, row))
      : namesIn(rows).flatMap((name) => (name === "" ? [] : { name }));
    if (people.length === 0) throw new Error("there are no names here; write one on each line");
    return { people, isGradebook: gradebook !== undefined };
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}

export function newMember(members: readonly Member[], { name, site, isGuest }: Person): Member {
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
  return { id, name, key: newKey(), site, isGuest };
}

/**
 * Finds the existing member who is certainly this person. `free` are the members not yet matched to
 * somebody else in the same list. A guest is never matched, because anybody could type a student's
 * name and then be given that student's work.
 */
function findMember(
  free: readonly Member[],
  person: Person,
  hasNamesake: boolean,
): Member | undefined {
  const { name, site, isFromSheet } = person;
  const known = free.filter(({ isGuest }) => !isGuest);
  const named = known.filter((member) => inAnyOrder(member.name) === inAnyOrder(name));
  // In a plain list of names, people with the same name are matched in order.
  if (!site) return named.find((member) => member.name === name) ?? named[0];
  const isSameSite = (member: Member): boolean => member.site?.system === site.system;
  const mayBeGroup = site.system === "moodle" && !isFromSheet;
  const numbered = (mayBeGroup ? named : known).find(
    (member) => isSameSite(member) && member.site?.id === site.id,
  );
  if (numbered) return numbered;
  // Moodle has new ids for each assignment, so a member with another Moodle id may still be this
  // person.
  const unknown = named.filter((member) => !isSameSite(member) || site.system === "moodle");
  return unknown.length === 1 && !hasNamesake ? unknown[0] : undefined;
}

/**
 * Adds the people who are not members yet. Gives the new list of members, and the member id of each
 * person. Existing members keep their links.
 */
export function withPeople(
  earlier: readonly Member[],
  people: readonly Person[],
): { members: Member[]; ids: string[] } {
  const members = [...earlier];
  const free = new Set(earlier);
  const namesakes = groupBy(people, ({ name }) => inAnyOrder(name));
  const ids = people.map((person) => {
    const hasNamesake = namesakes.get(inAnyOrder(person.name))?.length !== 1;
    const found = findMember([...free], person, hasNamesake);
    const member = found ? withNews(found, person) : newMember(members, person);
    members[found ? members.indexOf(found) : members.length] = member;
    if (found) free.delete(found);
    return member.id;
  });
  return { members, ids };
}

function withNews(member: Member, { name, site, isFromSheet, isNameless }: Person): Member {
  const earlier = member.site?.id === site?.id ? member.site : undefined;
  return {
    ...member,
    name: isFromSheet && !isNameless ? name : member.name,
    site: site ? { ...earlier, ...site } : member.site,
  };
}

export function linksSheet(members: readonly Member[], linkOf: (member: Member) => string): string {
  const namesakes = groupBy(members, ({ name }) => name);
  const rows = members.map((member) => {
    const { name, site, id } = member;
    const label = namesakes.get(name)?.length === 1 ? name : `${name} (${site?.id ?? id})`;
    return [visible(label), linkOf(member)];
  });
  // Excel needs the byte order mark to read UTF-8, and some mail programs stumble on it.
  const bom = !isAscii(Buffer.from(rows.join()));
  return stringify([["name", "link"], ...rows], {
    bom,
    escape_formulas: true,
    quoted_match: /[;\t]/,
  });
}
