import path from "node:path";
import { firstStepOf, type Entry } from "../files/files.js";
import { isArchive } from "../files/read.js";
import { roughText } from "../files/source-text.js";
import { isSource } from "../intake/kinds.js";
import { languageOf } from "../languages/index.js";

/** Enough to see how a solution's packages use each other. */
const FILES_READ = 100;
const LARGEST_READ = 100_000;

/** Whether a folder that was given as a class is really one student's project. */
export async function isOneSolution(entries: readonly Entry[]): Promise<boolean> {
  const tops = new Set(entries.map(({ name }) => firstStepOf(name)));
  if ([...tops].some((name) => /\.zip$/i.test(name))) return false;
  if ([...tops].some((name) => name === "src/" || /\.csproj$/i.test(name))) return true;
  // One student's code never imports another's, but one package does import another.
  const sources = entries.filter(
    ({ name, size, isLink }) => languageOf(name)?.packages && size < LARGEST_READ && !isLink,
  );
  for (const entry of sources.slice(0, FILES_READ)) {
    const imported = languageOf(entry.name)?.packages?.importedFolders(
      roughText(await entry.read()),
    );
    const isOtherPart = (top: string): boolean => top !== firstStepOf(entry.name) && tops.has(top);
    if (imported?.some(isOtherPart)) return true;
  }
  return false;
}

/**
 * Typical names of the folders and files in one project. A student's folder is not named like this.
 */
const PROJECT_PART =
  /^((tests?|lib|data|include|docs?|utils?|models?|bin|obj|out|build|assets|resources|node_modules)\/|(main|index|app|program|solution|__\w+__)\.\w+|package\.json|pom\.xml|Makefile|go\.mod|Cargo\.toml)$/i;

/** Whether a folder that was taken for one student's really holds a class. */
export async function isSeveralSolutions(entries: readonly Entry[]): Promise<boolean> {
  const tops = new Set(entries.map(({ name }) => firstStepOf(name)));
  const withWork = entries.filter(({ name }) => isSource(name) || isArchive(name));
  const works = new Set(withWork.map(({ name }) => firstStepOf(name)));
  if (works.size < 2 || [...tops].some((name) => PROJECT_PART.test(name))) return false;
  const loose = withWork.filter(
    ({ name, size }) => works.has(name) && isSource(name) && size < LARGEST_READ,
  );
  for (const entry of loose.slice(0, FILES_READ)) {
    const words = new Set(roughText(await entry.read()).split(/[^\p{L}\d_]+/u));
    const stems = [...works]
      .filter((name) => name !== entry.name)
      .map((name) => path.posix.parse(name).name);
    // If a file mentions another file's name, they are parts of one project, and not two students'
    // work.
    if (stems.some((stem) => stem.length > 1 && words.has(stem))) return false;
  }
  return !(await isOneSolution(entries));
}
