/** The sources that come with a problem, and are compiled with the student's. */
import { readSource } from "../../files/source-text.js";
import type { Problem } from "../../model/problem.js";
import { bestBy } from "../../support/collections.js";
import { GIVEN_FOLDER } from "../given.js";
import { isJava, qualify, scanSource, type JavaSource } from "./scan.js";

export function givenSources({ given }: Problem): JavaSource[] {
  const files = [...(given ?? [])].filter(([name]) => isJava(name));
  return files.map(([name, bytes]) =>
    scanSource(GIVEN_FOLDER + name, readSource(name, bytes).text),
  );
}

export const isGiven = ({ file }: JavaSource): boolean => file.startsWith(GIVEN_FOLDER);

/** Moves a source from the package `from` to the package `to`, which the student used instead. */
function moved(source: JavaSource, from: string, to: string): JavaSource {
  if (source.package !== from || from === to) return source;
  const declaration = to === "" ? "" : `package ${to};`;
  if (from === "") return scanSource(source.file, declaration + source.text);
  const text = source.text
    .replace(`package ${from};`, () => declaration)
    .replaceAll(`"${from}.`, () => `"${qualify(to, "")}`);
  return scanSource(source.file, text);
}

/**
 * The package that a source is in, and those that it imports from, without `java.*` and `javax.*`.
 */
function packagesNamedBy({ text, package: own }: JavaSource): string[] {
  const imports = [...text.matchAll(/\bimport +(?:static +)?((?:[a-z_]\w*\.)+)[A-Z*]/g)];
  const names = [own, ...imports.map(([, name = ""]) => name.slice(0, -1))];
  return names.filter((name) => name !== "" && !/^javax?\./.test(name));
}

/**
 * The prefix that the student added to the problem's packages. If the problem has `models` and the
 * student has `com.ann.models`, it is `com.ann`. Empty if there is no prefix.
 */
export function prefixIn(own: readonly JavaSource[], problems: readonly JavaSource[]): string {
  const packages = new Set(own.map((source) => source.package));
  const named = [...new Set(problems.flatMap(packagesNamedBy))];
  if (named.some((name) => packages.has(name))) return "";
  const prefixes = named.flatMap((name) =>
    [...packages]
      .filter((each) => each.endsWith(`.${name}`))
      .map((each) => each.slice(0, -name.length - 1)),
  );
  return bestBy(prefixes, (prefix) => prefixes.filter((other) => other === prefix).length)[0] ?? "";
}

/**
 * Rewrites the problem's sources to use the student's package prefix (see `prefixIn`). Only the
 * packages that the student's code uses with that prefix are renamed.
 */
export function withPrefix(
  problems: readonly JavaSource[],
  own: readonly JavaSource[],
): readonly JavaSource[] {
  const prefix = prefixIn(own, problems);
  if (prefix === "") return problems;
  const used = new Set(own.flatMap(packagesNamedBy));
  const isUsed = (name: string): boolean => used.has(`${prefix}.${name}`);
  const moving = [...new Set(problems.flatMap(packagesNamedBy))].filter(isUsed);
  const names = moving.map((name) => name.replaceAll(".", "\\.")).join("|");
  const mention = new RegExp(
    `(?<=\\bpackage +)(${names})(?= *;)|(?<![\\w.])(${names})(?=\\.[A-Z*])`,
    "g",
  );
  return problems.map(({ file, text }) =>
    scanSource(
      file,
      text.replace(mention, (name) => `${prefix}.${name}`),
    ),
  );
}

/**
 * The problem's sources to compile with a solution: the given files, and any `supplied` class that
 * the student does not have.
 */
export function problemSources(
  problem: Problem,
  own: readonly JavaSource[],
  classSources: ReadonlyMap<string, JavaSource>,
): JavaSource[] {
  const given = withPrefix(givenSources(problem), own);
  const { structure } = problem;
  const suppliable = classSources.size > 0 ? structure?.supplied : undefined;
  const supplied = Object.entries(suppliable ?? {})
    .filter(([name]) => !own.some(({ types }) => types.includes(name)))
    .map(([name, text]) => scanSource(`${GIVEN_FOLDER}${name}.java`, text));
  const sources = [...given, ...supplied];
  // A student may have chosen another package, so the problem's files move there to compile.
  const used = own.filter(({ types }) =>
    types.some((name) => classSources.has(name) || sources.some(({ words }) => words.has(name))),
  );
  const [usedPackage, ...otherPackages] = new Set(used.map((source) => source.package));
  if (usedPackage === undefined) return sources;
  const lastPart = usedPackage.slice(usedPackage.lastIndexOf(".") + 1);
  const isImported = sources.some(
    (source) => source.package !== usedPackage && source.words.has(lastPart),
  );
  const staysPut = !structure?.sharesPackage && (otherPackages.length > 0 || isImported);
  if (staysPut) return sources;
  return sources.map((source) => moved(source, structure?.entry.package ?? "", usedPackage));
}

/** A test in the default package gets an import for each class that the student put elsewhere. */
export function withImports(test: JavaSource, own: readonly JavaSource[]): JavaSource {
  const needed = own.filter(
    (source) => source.package !== "" && source.types.some((name) => test.words.has(name)),
  );
  if (test.package !== "" || needed.length === 0) return test;
  // The imports go on the first line, so that line numbers in error messages stay right.
  const imports = [...new Set(needed.map((source) => `import ${source.package}.*; `))];
  return scanSource(test.file, imports.join("") + test.text);
}
