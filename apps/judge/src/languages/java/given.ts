/** The sources that come with a problem, and are compiled with the student's. */
import { decodeSource } from "../../files/text.js";
import type { Problem } from "../../model/problem.js";
import type { Structure } from "../../model/structure.js";
import { GIVEN_FOLDER } from "../given.js";
import { isJava, qualify, scanSource, type JavaSource } from "./scan.js";

export function givenSources({ given }: Problem): JavaSource[] {
  const files = [...(given ?? [])].filter(([name]) => isJava(name));
  return files.map(([name, bytes]) => scanSource(GIVEN_FOLDER + name, decodeSource(bytes)));
}

export const isGiven = ({ file }: JavaSource): boolean => file.startsWith(GIVEN_FOLDER);

/** A source of the package `from`, moved to the one that the student chose in its place. */
function moved(source: JavaSource, from: string, to: string): JavaSource {
  if (source.package !== from || from === to) return source;
  const declaration = to === "" ? "" : `package ${to};`;
  if (from === "") return scanSource(source.file, declaration + source.text);
  const text = source.text
    .replace(`package ${from};`, () => declaration)
    .replaceAll(`"${from}.`, () => `"${qualify(to, "")}`);
  return scanSource(source.file, text);
}

/** What is given, and what the grader supplies where the student left it out. */
export function problemSources(
  problem: Problem,
  own: readonly JavaSource[],
  homes: ReadonlyMap<string, JavaSource>,
): JavaSource[] {
  const given = givenSources(problem);
  const structure: Structure | undefined = problem.structure;
  const [home] = homes.values();
  if (!structure?.sharesPackage || !home) return given;
  const supplied = Object.entries(structure.supplied ?? {})
    .filter(([name]) => !own.some(({ types }) => types.includes(name)))
    .map(([name, text]) => scanSource(`${GIVEN_FOLDER}${name}.java`, text));
  return [...given, ...supplied].map((source) =>
    moved(source, structure.entry.package, home.package),
  );
}
