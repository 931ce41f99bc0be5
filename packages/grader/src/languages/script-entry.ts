/** Which of a submission's scripts is the program. */
import path from "node:path";
import { baseName, filesIn, folderOf, type Files } from "../files/files.js";
import { fitOf, readsInput } from "../intake/fit.js";
import { isInBuildFolder } from "../intake/kinds.js";
import { bestBy } from "../support/collections.js";
import type { BuildContext } from "./language.js";

export interface EntryRules {
  /** Tests and configuration, by their paths. */
  readonly supportFiles: RegExp;
  /** Finds the statements that import modules, with their paths or names as the first group. */
  readonly imports: RegExp;
  /** What the project's own files name as the program. */
  declaredEntries(files: Files): string[];
}

/** Common names for a program's file. A later name is more likely than an earlier one. */
const USUAL_NAMES = ["app", "solution", "index", "__main__", "main"];
/**
 * At most this many programs are compared, because comparing is slow. An honest submission has far
 * fewer.
 */
const MOST_CANDIDATES = 200;

const stemOf = (file: string): string => path.posix.parse(file).name.toLowerCase();

/** A folder's `index.js` or `__init__.py` is imported by the folder's name. */
function moduleNames(file: string): string[] {
  const stem = stemOf(file);
  const isFolder = stem === "index" || stem === "__init__";
  return isFolder ? [stem, path.posix.basename(folderOf(file)).toLowerCase()] : [stem];
}

/** Finds the file that is most likely the program. Gives several if they are equally likely. */
export function findEntries(
  texts: ReadonlyMap<string, string>,
  files: Files,
  rules: EntryRules,
  { keywords, problem }: BuildContext,
): string[] {
  const importsOf = (file: string): string[] =>
    [...(texts.get(file) ?? "").matchAll(rules.imports)].flatMap(
      ([, modules = ""]) => modules.toLowerCase().match(/[\p{L}\d_-]+/gu) ?? [],
    );
  const own = [...texts.keys()].filter((file) => !rules.supportFiles.test(file));
  const imported = new Set(own.flatMap(importsOf));
  const modules = new Set(own.flatMap(moduleNames));
  const declared = rules.declaredEntries(files);
  const given = new Set([...(problem.given?.keys() ?? [])].map(baseName));

  const isImported = (file: string): boolean =>
    moduleNames(file).some((name) => imported.has(name));
  const reads = (file: string): boolean => readsInput(texts.get(file) ?? "");
  // A real program reads input or imports the student's other files. The unused main.py that an IDE
  // creates does neither.
  const doesWork = (file: string): boolean =>
    reads(file) || importsOf(file).some((name) => modules.has(name));
  const nameRank = (file: string): number => USUAL_NAMES.indexOf(stemOf(file));
  const hasUsualName = (file: string): boolean => USUAL_NAMES.includes(stemOf(file));
  const mayBeEntry = (file: string): boolean =>
    stemOf(file) === "main" || !isImported(file) || (hasUsualName(file) && reads(file));
  // Of two files called main.py, the one nearer the top is the program. Other names stay tied.
  const shallowness = (file: string): number => (hasUsualName(file) ? -file.split("/").length : 0);

  const candidates = bestBy(
    [...texts.keys()],
    (file) => given.has(baseName(file)) && !isImported(file) && reads(file),
    (file) => declared.includes(file),
    (file) => !rules.supportFiles.test(file),
    (file) => stemOf(file) !== "__init__",
    mayBeEntry,
    doesWork,
  );
  return bestBy(
    candidates.slice(0, MOST_CANDIDATES),
    // If the submission has several exams, each in its own folder, this picks the right folder.
    (file) => fitOf(filesIn(files, folderOf(file)), keywords),
    nameRank,
    (file) => !isInBuildFolder(file),
    shallowness,
    (file) => fitOf(new Map([[file, Buffer.from(texts.get(file) ?? "")]]), keywords),
  );
}
