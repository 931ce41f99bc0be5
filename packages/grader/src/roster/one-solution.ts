import { firstStepOf, type Entry } from "../files/files.js";
import { roughText } from "../files/source-text.js";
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
