import path from "node:path";
import {
  baseName,
  filesIn,
  folderOf,
  foldersAbove,
  type Entry,
  type Files,
} from "../files/files.js";
import { checkSize, listOwnPath, readEntries } from "../files/read.js";
import { bestBy } from "../support/collections.js";

const MOST_LINKS_IN_A_ROW = 8;

/**
 * Follows a link to the file that it points to. Problem packages use links to share tests between
 * groups. A link that leads outside the problem is an error.
 */
async function follow(entry: Entry, byName: ReadonlyMap<string, Entry>): Promise<Entry> {
  let target: Entry | undefined = entry;
  for (let step = 0; target?.isLink && step < MOST_LINKS_IN_A_ROW; step++) {
    const written: string = Buffer.from(await target.read()).toString();
    target = byName.get(path.posix.join(folderOf(target.name), written));
  }
  if (!target || target.isLink) {
    throw new Error(`${entry.name} is a link that leads to no file of the problem`);
  }
  return { ...target, name: entry.name };
}

/**
 * Finds the problem's top folder: the one with problem.yaml, or else the one with the tests. It
 * must be searched for, because a zip often wraps it in another folder.
 */
export function findTop(entries: readonly Entry[]): string {
  const described = entries
    .filter(({ name }) => baseName(name) === "problem.yaml")
    .map(({ name }) => folderOf(name));
  const withTests = entries.flatMap(({ name }) =>
    foldersAbove(name).filter((folder) =>
      /^(data\/(sample|secret)|unit)\//.test(name.slice(folder.length)),
    ),
  );
  const tops = bestBy(
    [...new Set(described.length > 0 ? described : withTests)],
    (folder) => -foldersAbove(folder).length,
  );
  const [top] = tops;
  if (top === undefined) {
    throw new Error(
      "this is no problem: it has no problem.yaml, data/secret or unit; games-judge init writes one",
    );
  }
  if (tops.length > 1) {
    throw new Error(`there are several problems here, such as ${top} and ${tops[1]}; name one`);
  }
  return top;
}

/** Statements and their pictures play no part in grading. */
const isNeeded = (name: string): boolean =>
  !/^(problem_statement|statement|attachments|solution|input_\w*validators?)\//.test(name);

export async function readPackage(source: string): Promise<Files> {
  const listing = await listOwnPath(source);
  try {
    const top = findTop(listing.entries);
    const byName = new Map(listing.entries.map((entry) => [entry.name, entry]));
    const entries: Entry[] = [];
    for (const entry of listing.entries) {
      if (entry.name.startsWith(top) && isNeeded(entry.name.slice(top.length))) {
        entries.push(await follow(entry, byName));
      }
    }
    checkSize(entries);
    return filesIn(await readEntries(entries), top);
  } finally {
    listing.close();
  }
}
