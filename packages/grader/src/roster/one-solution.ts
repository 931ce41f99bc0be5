import { firstStepOf, type Entry } from "../files/files.js";
import { roughText } from "../files/source-text.js";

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
    ({ name, size, isLink }) => name.endsWith(".java") && size < LARGEST_READ && !isLink,
  );
  for (const entry of sources.slice(0, FILES_READ)) {
    const imports = roughText(await entry.read()).matchAll(/\bimport +(\w+)\./g);
    const others = [...imports]
      .map(([, first]) => `${first}/`)
      .filter((top) => top !== firstStepOf(entry.name));
    if (others.some((top) => top !== "java/" && tops.has(top))) return true;
  }
  return false;
}
