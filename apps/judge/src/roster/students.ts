/** Who is in a class's download, and which files are whose. */
import path from "node:path";
import { decodeSource } from "../files/text.js";
import { groupBy, isClutter, MIB, type Entry } from "../files/files.js";
import { detectSystem, PARSERS, type Parsed, type System } from "./download-names.js";
import type { Item } from "./items.js";
import { parseSheet } from "./sheet.js";

export interface Student {
  /** As the download has it, which two students may share. */
  readonly name: string;
  /** The course site's, or the name of their folder or file. */
  readonly id: string;
  /** Whose id that is. */
  readonly system: System;
  readonly feedbackPath: string;
  list(): readonly Entry[];
}

export interface Roster {
  readonly system: System;
  readonly students: readonly Student[];
  /** Files that are nobody's work, and students who sent no file. */
  readonly notGraded: readonly string[];
}

/** `--extract` leaves this in its folder, so that a later run does not take that for a student. */
export const EXTRACT_MARK = ".extracted";

const DOCUMENT =
  /\.(csv|tsv|xlsx?|ods|html?|xml|json|txt|md|log|pdf|docx?|odt|png|jpe?g|ya?ml|in|out|ans)$/i;

const readText = async ([entry]: readonly Entry[]): Promise<string> =>
  entry && entry.size < MIB ? decodeSource(await entry.read()) : "";

function isNobodys(item: Item): boolean {
  if (!item.isFolder) return DOCUMENT.test(item.name) || /^feedback.*\.zip$/i.test(item.name);
  try {
    const names = item.list().map(({ name }) => name);
    const isEarlierOutput = names.length > 0 && names.every((name) => /\.(html|csv)$/.test(name));
    return isEarlierOutput || names.includes(EXTRACT_MARK) || names.includes("problem.yaml");
  } catch {
    // The student's row will say why it cannot be listed.
    return false;
  }
}

/** GitHub Classroom names a repository after the assignment and the student's account. */
async function classroomNames(items: readonly Item[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const item of items.filter(({ name, isFolder }) => !isFolder && /\.csv$/i.test(name))) {
    const text = await readText(item.list());
    if (!text.includes("github_username")) continue;
    const [header = [], ...rows] = parseSheet(text).rows;
    const cell = (row: readonly string[], ...columns: string[]): string =>
      columns.map((column) => row[header.indexOf(column)]?.trim()).find((value) => value) ?? "";
    for (const row of rows)
      names.set(
        cell(row, "github_username").toLowerCase(),
        cell(row, "name", "identifier", "roster_identifier"),
      );
  }
  names.delete("");
  return names;
}

async function plainStudents(items: readonly Item[], others: readonly Item[]): Promise<Student[]> {
  const accounts = await classroomNames(others);
  const stemOf = ({ name, isFolder }: Item): string => (isFolder ? name : path.parse(name).name);
  const stems = groupBy(items, stemOf);
  return items.map((item) => {
    const id = stems.get(stemOf(item))?.length === 1 ? stemOf(item) : item.name;
    // An account may itself have hyphens, so the longest ending that is one counts.
    const endings = id
      .toLowerCase()
      .split("-")
      .map((_, at, parts) => parts.slice(at).join("-"));
    const realName = endings.map((account) => accounts.get(account)).find((name) => name);
    return {
      name: realName ?? id,
      id,
      system: "plain",
      feedbackPath: `${id}.html`,
      list: () => item.list(),
    };
  });
}

interface Upload extends Parsed {
  readonly item: Item;
}

async function siteStudent(
  system: System,
  uploads: readonly Upload[],
): Promise<Student | undefined> {
  const oldestFirst = uploads.toSorted((a, b) => a.version.localeCompare(b.version, "en"));
  const all = oldestFirst.filter(({ kind }) => kind === "work");
  const last = all.at(-1);
  if (!last) return undefined;
  const work =
    system === "blackboard" ? all.filter(({ version }) => version === last.version) : all;
  const receipt = oldestFirst.findLast(({ kind }) => kind === "receipt");
  const realName = /^[^:\n]{1,20}: *(.+) \([^()]*\)\s*$/m.exec(
    await readText(receipt?.item.list() ?? []),
  )?.[1];
  const entriesOf = ({ item, file }: Upload): readonly Entry[] =>
    item.list().map((entry) => (item.isFolder ? entry : { ...entry, name: file }));
  return {
    name: realName ?? last.name,
    id: last.id,
    system,
    feedbackPath: last.feedbackPath,
    list: () => [...new Map(work.flatMap(entriesOf).map((entry) => [entry.name, entry])).values()],
  };
}

export async function readRoster(all: readonly Item[]): Promise<Roster> {
  const items = all.filter(({ name }) => !isClutter(name) && !name.startsWith("."));
  const system = detectSystem(
    items.map(({ name }) => name),
    (name) => DOCUMENT.test(name),
  );
  const parse = (item: Item): Parsed | undefined =>
    system === "plain" ? undefined : PARSERS[system](item.name);
  const uploads = items.flatMap((item) => {
    const parsed = parse(item);
    return parsed ? [{ ...parsed, item }] : [];
  });
  const rest = items.filter((item) => !parse(item));
  const others = new Set(rest.filter(isNobodys));
  const notGraded = [...others].map(({ name }) => name);

  // Beside a download there may be a late student's own folder or zip.
  const students = await plainStudents(
    rest.filter((item) => !others.has(item)),
    [...others],
  );
  for (const own of groupBy(uploads, ({ id }) => id).values()) {
    const student = await siteStudent(system, own);
    if (student) students.push(student);
    else notGraded.push(`${own[0]?.name} (sent only text or a link)`);
  }
  return { system, students, notGraded: notGraded.sort() };
}

/** What each is called in the reports. Two of one name stay two, told apart by their ids. */
export function labelsOf(
  students: readonly Student[],
  nameOf: (student: Student) => string,
): Map<Student, string> {
  const namesakes = groupBy(students, (student) => nameOf(student).toLowerCase());
  return new Map(
    students.map((student) => {
      const name = nameOf(student);
      return [
        student,
        namesakes.get(name.toLowerCase())?.length === 1 ? name : `${name} (${student.id})`,
      ];
    }),
  );
}
