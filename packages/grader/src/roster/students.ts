/** Who is in a class's download, and which files are whose. */
import { decodeText, reasonOf } from "@games/core/text";
import path from "node:path";
import { isClutter, MIB, type Entry } from "../files/files.js";
import { whyNamesUnread } from "../files/names.js";
import { canonical } from "../files/paths.js";
import { isArchive } from "../files/read.js";
import { roughText } from "../files/source-text.js";
import { decodeFile } from "../files/text.js";
import { isSource } from "../intake/kinds.js";
import { groupBy } from "../support/collections.js";
import { orUndefined } from "../support/errors.js";
import { listOf } from "../support/lines.js";
import { classroomNames } from "./classroom.js";
import {
  detectSystem,
  DOCUMENT,
  isNamedAfterClass,
  nameAsSent,
  PARSERS,
  withoutTitle,
  type System,
  type UploadName,
} from "./download-names.js";
import { openDownload, type Download, type Item } from "./items.js";
import { isSeveralSolutions } from "./one-solution.js";

export interface Student {
  /** As the download has it, which two students may share. */
  readonly name: string;
  /** The course site's, or the name of their folder or file. */
  readonly id: string;
  /** The course site that the id belongs to. */
  readonly system: System;
  readonly feedbackPath: string;
  /** Their id may be from another assignment's sheet. */
  readonly isFromRoster?: boolean;
  list(): readonly Entry[];
}

export interface Roster {
  readonly system: System;
  readonly students: readonly Student[];
  /** Files that are nobody's work, and students who sent no file. */
  readonly notGraded: readonly string[];
  /** Says that some students' names are in an unknown code page. */
  readonly unreadNames?: string | undefined;
  /**
   * A note that says which folders were taken to be students, if the download could be understood
   * in another way.
   */
  readonly doubt?: string | undefined;
}

/** `--extract` leaves this in its folder, so that a later run does not take that for a student. */
export const EXTRACT_MARKER = ".extracted";

/** A line of Blackboard's receipt such as `Name: Ann Lee (alee)`, in any language. */
const NAME_IN_RECEIPT = /^[^:\n]{1,20}: *(.+) \([^()]*\)\s*$/m;

const readSmall = async ([entry]: readonly Entry[]): Promise<Uint8Array> =>
  entry && entry.size < MIB ? entry.read() : new Uint8Array();

/**
 * Reads GitHub Classroom's roster files. Other CSV files are skipped, so their encoding cannot
 * cause an error.
 */
async function readRosterSheets(
  items: readonly Item[],
  encoding: string | undefined,
): Promise<string[]> {
  const texts: string[] = [];
  for (const item of items.filter(({ name, isFolder }) => !isFolder && /\.csv$/i.test(name))) {
    const bytes = await readSmall(item.list());
    const isRoster = roughText(bytes).includes("github_username");
    if (isRoster) texts.push(decodeFile(item.name, bytes, encoding));
  }
  return texts;
}

function isNobodys(item: Item): boolean {
  if (!item.isFolder) return DOCUMENT.test(item.name) || /^feedback.*\.zip$/i.test(item.name);
  try {
    const names = item.list().map(({ name }) => name);
    const isEarlierOutput =
      names.length > 0 && names.every((name) => /(\.html|\.csv|_feedback\.\w+)$/.test(name));
    return isEarlierOutput || names.includes(EXTRACT_MARKER) || names.includes("problem.yaml");
  } catch {
    // The student's row will say why it cannot be listed.
    return false;
  }
}

function plainStudents(items: readonly Item[], rosterSheets: readonly string[]): Student[] {
  const stemOf = ({ name, isFolder }: Item): string => (isFolder ? name : path.parse(name).name);
  const stems = groupBy(items, stemOf);
  const realNameOf = classroomNames(items.map(stemOf), rosterSheets);
  return items.map((item) => {
    const id = stems.get(stemOf(item))?.length === 1 ? stemOf(item) : item.name;
    return {
      name: realNameOf(id) ?? id,
      id,
      system: "plain",
      feedbackPath: `${id}.html`,
      list: () => item.list(),
    };
  });
}

interface Upload extends UploadName {
  readonly item: Item;
}

async function withNamesAsSent(work: readonly Upload[]): Promise<Upload[]> {
  const names = work.map(({ file }) => file);
  const texts: string[] = [];
  // Java files get their names without looking at the sources. So if all files are Java, skip the
  // reading, or a whole class would be read twice.
  const sources = names.every(isNamedAfterClass) ? [] : work.filter(({ file }) => isSource(file));
  // A file that cannot be read is reported when its student's turn comes.
  for (const { item } of sources) {
    texts.push(await readSmall(item.list()).then(roughText, () => ""));
  }
  return work.map((each) => ({ ...each, file: nameAsSent(each.file, names, texts) }));
}

async function siteStudent(
  system: System,
  uploads: readonly Upload[],
  encoding: string | undefined,
): Promise<Student | undefined> {
  const oldestFirst = uploads.toSorted((a, b) => a.version.localeCompare(b.version, "en"));
  const all = oldestFirst.filter(({ kind }) => kind === "work");
  const last = all.at(-1);
  if (!last) return undefined;
  let work = all;
  if (system === "blackboard") work = all.filter(({ version }) => version === last.version);
  if (system === "canvas") work = await withNamesAsSent(all);
  const receipt = oldestFirst.findLast(({ kind }) => kind === "receipt");
  // A student whose receipt cannot be read goes by their login.
  const receiptText = decodeText(await readSmall(receipt?.item.list() ?? []), encoding) ?? "";
  const realName = NAME_IN_RECEIPT.exec(receiptText)?.[1];
  const entriesOf = ({ item, file }: Upload): readonly Entry[] =>
    item.list().map((entry) => (item.isFolder ? entry : { ...entry, name: file }));
  return {
    name: realName ?? last.name,
    id: last.id,
    system,
    feedbackPath: (all.findLast(({ file }) => isSource(file) || isArchive(file)) ?? last)
      .feedbackPath,
    list() {
      // Of two files with one name, the later replaces the earlier.
      const byName = new Map(work.flatMap(entriesOf).map((entry) => [entry.name, entry]));
      return [...byName.values()];
    },
  };
}

export async function readRoster(all: readonly Item[], encoding?: string): Promise<Roster> {
  const items = all.filter(({ name }) => !isClutter(name) && !name.startsWith("."));
  const system = detectSystem(
    items.map(({ name }) => name),
    (name) => DOCUMENT.test(name),
  );
  const parse = (item: Item): UploadName | undefined =>
    system === "plain" ? undefined : PARSERS[system](item.name);
  const named = items.flatMap((item) => {
    const parsed = parse(item);
    return parsed ? [{ ...parsed, item }] : [];
  });
  const uploads = system === "blackboard" ? withoutTitle(named) : named;
  const rest = items.filter((item) => !parse(item));
  const others = new Set(rest.filter(isNobodys));
  const notGraded = [...others].map(({ name }) => name);

  // Beside a download there may be a late student's own folder or zip.
  const students = plainStudents(
    rest.filter((item) => !others.has(item)),
    await readRosterSheets([...others], encoding),
  );
  for (const own of groupBy(uploads, ({ id }) => id).values()) {
    const student = await siteStudent(system, own, encoding);
    if (student) students.push(student);
    else notGraded.push(`${own[0]?.name} (sent only text or a link)`);
  }
  return { system, students, notGraded: notGraded.sort(), unreadNames: whyNamesUnread(items) };
}

/**
 * A note for the instructor if we may have misread who the students are. A folder for each section
 * of a class looks the same as a folder for each student with several tasks.
 */
async function doubtAbout(
  { system, students }: Roster,
  { folder }: Download,
): Promise<string | undefined> {
  if (system !== "plain") return undefined;
  const names = listOf(students.map(({ id }) => id));
  if (folder !== "") {
    return `the folder ${folder} was taken for the class, so the students are ${names}`;
  }
  for (const student of students) {
    if (!(await isSeveralSolutions(orUndefined(() => student.list()) ?? []))) return undefined;
  }
  return `each of ${names} was taken for one student, but holds several solutions; if they are groups of students, grade each folder by itself`;
}

/**
 * Opens a class's folder or zip. `ownFiles` are the instructor's, and may lie among the students'.
 */
export async function openRoster(
  source: string,
  ownFiles: readonly string[],
  encoding: string | undefined,
): Promise<Roster & Pick<Download, "close">> {
  const own = new Set(ownFiles.map(canonical));
  const isOwn = ({ name }: Item): boolean => own.has(canonical(path.join(source, name)));
  let download: Download | undefined;
  try {
    download = await openDownload(source, encoding);
    const items = download.items.filter((item) => !isOwn(item));
    const roster = await readRoster(items, encoding);
    if (roster.students.length === 0) throw new Error("there are no submissions here");
    return { ...roster, doubt: await doubtAbout(roster, download), close: download.close };
  } catch (cause) {
    download?.close();
    throw new Error(`${source}: ${reasonOf(cause)}`, { cause });
  }
}

/**
 * Gives each student the name to use in reports, sorted by that name. If two students have the same
 * name, their ids are added.
 */
export function labelsOf(
  students: readonly Student[],
  nameOf: (student: Student) => string,
): Map<Student, string> {
  const namesakes = groupBy(students, (student) => nameOf(student).toLowerCase());
  const labels = students.map((student): [Student, string] => {
    const name = nameOf(student);
    const isUnique = namesakes.get(name.toLowerCase())?.length === 1;
    return [student, isUnique ? name : `${name} (${student.id})`];
  });
  return new Map(labels.sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true })));
}
