/** The files and folders at the top of a class's folder or zip. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { firstStepOf, isClutter, type Entry, type Listing } from "../files/files.js";
import { listFolder } from "../files/folder.js";
import { decodeName, type Name } from "../files/names.js";
import { listPath } from "../files/read.js";
import { MOST_LISTED } from "../intake/submission.js";
import { groupBy } from "../support/collections.js";
import { orUndefined } from "../support/errors.js";
import { detectSystem, DOCUMENT } from "./download-names.js";
import { isOneSolution, isSeveralSolutions } from "./one-solution.js";

/**
 * Enough for a thousand students with five hundred files each. Each student also has the same
 * limits as in `check`.
 */
const MOST_IN_A_CLASS_ZIP = 500_000;
/** A folder with more entries than this is assumed to be a class, and not one solution. */
const MOST_IN_ONE_SOLUTION = 5000;

export interface Item extends Name {
  readonly isFolder: boolean;
  /**
   * A folder's files, named from inside it; or the one file. It throws if they cannot be listed.
   */
  list(): readonly Entry[];
}

export interface Download extends Pick<Listing, "close"> {
  /** The folder inside it that holds the students, or "" if they are at its top. */
  readonly folder: string;
  readonly items: readonly Item[];
}

function itemsOf(entries: readonly Entry[]): Item[] {
  const groups = groupBy(entries, ({ name }) => firstStepOf(name));
  return [...groups].map(([top, own]) => {
    const isFolder = top.endsWith("/");
    const list = (): Entry[] =>
      own.map((entry) => (isFolder ? { ...entry, name: entry.name.slice(top.length) } : entry));
    // `isNameUnread` is about the entry's whole path. It applies to the top name only if that name
    // has odd characters itself.
    const isNameUnread = own[0]?.isNameUnread === true && /[^ -~]|%/.test(top);
    return { name: top.replace(/\/$/, ""), isNameUnread, isFolder, list };
  });
}

/** Each student's folder is listed only when their turn comes. */
function itemsInFolder(folder: string, encoding: string | undefined): Item[] {
  const children = readdirSync(folder, { encoding: "buffer" });
  return children.map((child): Item => {
    const { name, isNameUnread } = decodeName(child, encoding);
    const location = Buffer.concat([Buffer.from(folder + path.sep), child]);
    // The instructor's own links are followed here, and a student's never are.
    const isFolder = statSync(location, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const file = (): Entry => ({
      name,
      size: statSync(location).size,
      isLink: false,
      read: () => Promise.resolve(readFileSync(location)),
    });
    return {
      name,
      isNameUnread,
      isFolder,
      list: () =>
        isFolder ? listFolder(location, { encoding, mostEntries: MOST_LISTED }) : [file()],
    };
  });
}

async function refuseOneSolution(list: () => readonly Entry[]): Promise<void> {
  // A folder that cannot be listed, or is too large to be, is taken for a class.
  const inspect = async (): Promise<boolean> => isOneSolution(list());
  const isOne = await inspect().catch(() => false);
  if (isOne) {
    throw new Error("this looks like one solution, and grade takes a class; use check for it");
  }
}

function isFromCourseSite(items: readonly Item[]): boolean {
  const names = items.map(({ name }) => name);
  return detectSystem(names, () => false) !== "plain";
}

/**
 * Looks inside outer folders to find the one that holds the students. Zipping a class's folder, or
 * unzipping a download, often adds such folders.
 */
async function unwrapped(items: readonly Item[]): Promise<Pick<Download, "items" | "folder">> {
  const visible = items.filter(({ name }) => !name.startsWith(".") && !isClutter(name));
  const isDocument = ({ name, isFolder }: Item): boolean => !isFolder && DOCUMENT.test(name);
  const [only, ...others] = visible.filter((item) => !isDocument(item));
  if (!only?.isFolder || others.length > 0 || isFromCourseSite([only])) {
    return { items, folder: "" };
  }
  // If it cannot be listed, its row in the report will say why.
  const entries = orUndefined(() => only.list()) ?? [];
  const inner = itemsOf(entries);
  const deeper = await unwrapped(inner);
  // GitHub Classroom clones into a folder with this ending.
  const isDownload = isFromCourseSite(inner) || only.name.endsWith("-submissions");
  const isClass = isDownload || deeper.folder !== "" || (await isSeveralSolutions(entries));
  if (!isClass) return { items, folder: "" };
  return {
    items: [...deeper.items, ...visible.filter(isDocument)],
    folder: `${only.name}/${deeper.folder}`,
  };
}

export async function openDownload(
  source: string,
  encoding: string | undefined,
): Promise<Download> {
  if (statSync(source).isDirectory()) {
    await refuseOneSolution(() => listFolder(source, { mostEntries: MOST_IN_ONE_SOLUTION }));
    return {
      ...(await unwrapped(itemsInFolder(source, encoding))),
      close: () => undefined,
    };
  }
  const listing = await listPath(source, { encoding, mostEntries: MOST_IN_A_CLASS_ZIP });
  if (listing.entries.length === 1 && listing.entries[0]?.name === path.basename(source)) {
    throw new Error("this is one file, and grade takes a class's folder or zip; use check for it");
  }
  await refuseOneSolution(() =>
    listing.entries.length > MOST_IN_ONE_SOLUTION ? [] : listing.entries,
  );
  const close = (): void => {
    listing.close();
  };
  return { ...(await unwrapped(itemsOf(listing.entries))), close };
}
