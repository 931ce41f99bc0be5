/**
 * Drops the files of a submission that are unusable, or that make it too large. Source files are
 * never dropped to save space.
 */
import path from "node:path";
import { quote } from "@games/core/text";
import { baseName, folderOf, foldersAbove, MIB, type Entry } from "../files/files.js";
import { sizeOf } from "../files/read.js";
import { warning, type Finding } from "../model/result.js";
import { groupBy } from "../support/collections.js";
import { listOf } from "../support/lines.js";
import { dependencyFolderOf, isSource } from "./kinds.js";

const MOST_FILES = 10_000;
const MOST_MEGABYTES = 64;
/**
 * The longest file name that file systems allow, and the longest path that still fits after the
 * scratch folder's own path is put in front.
 */
const LONGEST_NAME_BYTES = 255;
const LONGEST_PATH_BYTES = 800;

export interface Kept {
  readonly entries: readonly Entry[];
  readonly findings: readonly Finding[];
}

/** Files that are left out together, under one name. */
type Groups = ReadonlyMap<string, readonly Entry[]>;

/** One reason to leave files out. */
interface Rule {
  readonly reason: string;
  /** The error for a submission of which this rule leaves nothing. */
  readonly refusal?: (name: string) => string;
  find(entries: readonly Entry[]): Groups;
}

const eachAlone = (entries: readonly Entry[]): Groups => groupBy(entries, ({ name }) => name);

/** The folders that Python makes inside a virtual environment. */
const ENVIRONMENT_PART = /^(bin|Scripts|lib|lib64|Lib|include|Include|share)\//;

function virtualEnvironments(entries: readonly Entry[]): Groups {
  const markers = entries.filter(({ name }) => baseName(name) === "pyvenv.cfg");
  const roots = new Set(markers.map(({ name }) => folderOf(name)));
  /** Empty for a file that belongs to no environment. */
  const environmentOf = ({ name }: Entry): string => {
    const root = foldersAbove(name).find((folder) => roots.has(folder));
    if (root === undefined) return "";
    // Some people create the environment in the project's own folder, so drop only Python's
    // subfolders.
    const part = ENVIRONMENT_PART.exec(name.slice(root.length))?.[0];
    if (part === undefined) return "";
    return root === "" ? part : root;
  };
  const groups = groupBy(entries, environmentOf);
  groups.delete("");
  return groups;
}

function unwritable(entries: readonly Entry[]): Groups {
  const folders = new Set(entries.flatMap(({ name }) => foldersAbove(name)));
  const isUnwritable = ({ name }: Entry): boolean =>
    name.includes("\0") ||
    folders.has(`${name}/`) ||
    name.split("/").some((part) => Buffer.byteLength(part) > LONGEST_NAME_BYTES);
  return eachAlone(entries.filter(isUnwritable));
}

/**
 * Chooses files to drop so that the submission is within a limit. It takes the largest groups
 * first, and never takes sources.
 */
function surplus(
  entries: readonly Entry[],
  groupOf: (name: string) => string,
  measure: (group: readonly Entry[]) => number,
  limit: number,
): Groups {
  const spare = entries.filter(({ name }) => !isSource(name));
  const groups = groupBy(spare, ({ name }) => dependencyFolderOf(name) ?? groupOf(name));
  const largestFirst = [...groups].sort(([, a], [, b]) => measure(b) - measure(a));
  const dropped = new Map<string, Entry[]>();
  let total = measure(entries);
  for (const [label, group] of largestFirst) {
    if (total <= limit) break;
    dropped.set(label, group);
    total -= measure(group);
  }
  // If the sources alone are past the limit, everything goes, and the submission is refused.
  return total > limit ? new Map([["", entries]]) : dropped;
}

/** A pattern such as `images/*.png`: the file's top folder and its extension. */
const patternOf = (name: string): string =>
  `${foldersAbove(name)[1] ?? ""}*${path.posix.extname(name)}`;

const TOO_MANY = `more than ${MOST_FILES.toLocaleString("en")} entries`;
const TOO_LARGE = `more than ${MOST_MEGABYTES} MiB`;

const RULES: readonly Rule[] = [
  {
    reason: "a path cannot be this long",
    find: (entries) =>
      groupBy(
        entries.filter(({ name }) => Buffer.byteLength(name) > LONGEST_PATH_BYTES),
        ({ name }) => quote(name),
      ),
  },
  {
    reason: "a virtual environment works only on the machine that made it",
    find: virtualEnvironments,
  },
  {
    reason: "links are not followed",
    refusal: (name) => `the entry ${quote(name)} is a link`,
    find: (entries) => eachAlone(entries.filter(({ isLink }) => isLink)),
  },
  { reason: "a file cannot have this name here", find: unwritable },
  {
    reason: `the submission has ${TOO_MANY}`,
    refusal: () => `it has ${TOO_MANY}`,
    find: (entries) => surplus(entries, patternOf, (group) => group.length, MOST_FILES),
  },
  {
    reason: `the submission holds ${TOO_LARGE}`,
    refusal: () => `it holds ${TOO_LARGE}`,
    find: (entries) => surplus(entries, (name) => name, sizeOf, MOST_MEGABYTES * MIB),
  },
];

export function keepWhatFits(all: readonly Entry[]): Kept {
  let entries = all;
  const findings: Finding[] = [];
  for (const rule of RULES) {
    const groups = rule.find(entries);
    const [first] = groups.keys();
    if (first === undefined) continue;
    const dropped = new Set([...groups.values()].flat());
    entries = entries.filter((entry) => !dropped.has(entry));
    if (entries.length === 0 && rule.refusal) throw new Error(rule.refusal(first));
    findings.push(warning(`left out, since ${rule.reason}: ${listOf([...groups.keys()])}`));
  }
  return { entries, findings };
}
