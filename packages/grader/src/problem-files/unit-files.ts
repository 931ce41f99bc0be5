/** A problem's `unit/` folder. */
import { suggest } from "@games/core/text";
import { filesIn, type Files } from "../files/files.js";
import { roughText } from "../files/source-text.js";
import { isHidden, isSource } from "../intake/kinds.js";
import { LANGUAGES } from "../languages/index.js";
import type { UnitTests } from "../model/problem.js";
import type { GradingYaml } from "./grading-yaml.js";

/**
 * Throws if `files` has source code, which no test framework here would run. Skipping such a test
 * silently could give full marks to wrong work.
 */
function refuseCode(files: Files, reason: string): void {
  const code = [...files.keys()].find(isSource);
  if (code !== undefined) throw new Error(`unit/${code}: this cannot be run; ${reason}`);
}

function checkWeights(
  { unitWeights, file }: GradingYaml,
  sources: Files,
  tests: readonly string[],
): void {
  // Only the framework knows the full list of tests. So a dotted name is also accepted if each of
  // its words appears somewhere in the sources.
  const words = new Set(
    [...sources].flatMap(([file, bytes]) => `${file} ${roughText(bytes)}`.split(/[^\p{L}\d_$]+/u)),
  );
  const names = tests.flatMap((name) => [
    name,
    ...[...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index)),
  ]);
  for (const name of unitWeights.keys()) {
    const parts = name.split(/[^\p{L}\d_$]+/u).filter((part) => part !== "");
    if (names.includes(name) || (parts.length > 1 && parts.every((part) => words.has(part)))) {
      continue;
    }
    throw file.mistake(
      ["unit_weights", name],
      `there is no such test; ${suggest(name, names) ?? "write Class or Class.method"}`,
    );
  }
}

export function readUnitTests(files: Files, grading: GradingYaml): UnitTests | undefined {
  const pick = (folder: string, isWanted: (name: string) => boolean): Files =>
    new Map([...filesIn(files, folder)].filter(([name]) => isWanted(name) && !isHidden(name)));
  for (const { name: language, unitTests: framework } of LANGUAGES) {
    const sources = pick("unit/", (name) => framework?.claims(name) ?? false);
    if (!framework || sources.size === 0) continue;
    const guessedNames = framework.guessTests(sources);
    if (guessedNames.length === 0) {
      throw new Error(`unit/: there is no test here for ${framework.name}`);
    }
    const resources = pick("unit/", (name) => !sources.has(name));
    refuseCode(
      resources,
      `these tests are for ${framework.name}, and a problem has unit tests in one language`,
    );
    checkWeights(grading, sources, guessedNames);
    const libraries = pick("lib/", (name) => framework.isLibrary?.(name) ?? false);
    const { unitWeights: weights, unitSeconds: seconds } = grading;
    return { language, sources, resources, libraries, guessedNames, weights, seconds };
  }
  const frameworks = LANGUAGES.flatMap(({ unitTests }) => unitTests?.name ?? []).join("; ");
  refuseCode(
    pick("unit/", () => true),
    `the judge runs these frameworks: ${frameworks}`,
  );
  checkWeights(grading, new Map(), []);
  return undefined;
}
