/** Choosing a solution's own sources from all the Java that was sent. */
import { commonFolder, folderOf, foldersAbove, type Files } from "../../files/files.js";
import { readSource, roughText } from "../../files/source-text.js";
import { fitOf } from "../../intake/fit.js";
import { isInBuildFolder, isSource } from "../../intake/kinds.js";
import type { UnitTests } from "../../model/problem.js";
import { uploadWarning, warning, type Finding } from "../../model/result.js";
import type { ClassRule } from "../../model/structure.js";
import { bestBy, groupBy } from "../../support/collections.js";
import { listOf } from "../../support/lines.js";
import type { BuildContext } from "../language.js";
import { Dependencies, nearness } from "./dependencies.js";
import { givenSources } from "./given.js";
import { isJava, properPath, qualify, rootOf, scanSource, type JavaSource } from "./scan.js";

export interface Selection {
  readonly sources: readonly JavaSource[];
  /** Those that the problem's structure or its unit tests name. */
  readonly classes: readonly JavaSource[];
  /** From the simple name of each of the problem's classes that is there to its source. */
  readonly classSources: ReadonlyMap<string, JavaSource>;
  /**
   * The sources whose `main` is most likely the program. There are several if they are equally
   * likely.
   */
  readonly mains: readonly JavaSource[];
  readonly findings: readonly Finding[];
}

/**
 * At most this many programs are compared, because comparing is slow. An honest submission has far
 * fewer.
 */
const MOST_MAINS = 100;
const PROJECT_FILE = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|manifest\.mf)$/i;
const DECLARED_MAIN = /main-?class(?:name|\.set)?\W{1,10}([\p{L}\d_$.]+)/giu;

const filesOf = (sources: readonly JavaSource[]): string[] => sources.map(({ file }) => file);

const isUnitTest = ({ words }: JavaSource): boolean =>
  ["junit", "testng"].some((word) => words.has(word)) &&
  [...words].some((word) => /^(\w*Test|TestCase|Before\w*|Suite)$/.test(word));

const BACKUP = /\b(backup|old|copy|copie|копие)\b/i;

/** Copies that a build made, or that the student keeps in a folder inside the project. */
function findCopies(sources: readonly JavaSource[]): Set<JavaSource> {
  const copies = new Set<JavaSource>();
  for (const copiesOfOne of groupBy(sources, properPath).values()) {
    const originals = bestBy(copiesOfOne, ({ file }) => !isInBuildFolder(file));
    const roots = new Set(originals.map(rootOf));
    for (const copy of copiesOfOne) {
      const isInside = foldersAbove(rootOf(copy))
        .slice(0, -1)
        .some((folder) => roots.has(folder));
      if (isInside || (isInBuildFolder(copy.file) && originals.length < copiesOfOne.length)) {
        copies.add(copy);
      }
    }
  }
  return copies;
}

/** The problem's classes, from the smallest folder that has the most of them. */
function findClassSources(
  dependencies: Dependencies,
  rules: readonly Pick<ClassRule, "name" | "package">[],
): Map<string, JavaSource> {
  const found = rules.flatMap((rule) =>
    dependencies.sourcesOf(rule.name).map((source) => ({ rule, source })),
  );
  const placed = found.flatMap((each) =>
    foldersAbove(each.source.file).map((folder) => ({ ...each, folder })),
  );
  const [best = []] = bestBy(
    [...groupBy(placed, ({ folder }) => folder).values()],
    (group) => new Set(group.map(({ rule }) => rule)).size,
    (group) => -group.length,
    ([first]) => !BACKUP.test(first?.source.file ?? ""),
  );
  const rootSizes = groupBy(best, ({ source }) => rootOf(source));
  const classSources = new Map<string, JavaSource>();
  for (const [name, candidates] of groupBy(best, ({ rule }) => rule.name)) {
    const [chosen] = bestBy(
      candidates,
      ({ source }) => rootSizes.get(rootOf(source))?.length ?? 0,
      ({ source, rule }) => source.package.endsWith(rule.package),
    );
    if (chosen) classSources.set(name, chosen.source);
  }
  return classSources;
}

/** Any capitalised word may name a class, even inside a string, as in SoftUni's tests. */
function namesInUnitTests(unitTests: UnitTests | undefined): Pick<ClassRule, "name" | "package">[] {
  const texts = [...(unitTests?.sources.values() ?? [])].map(roughText);
  const names = new Set(texts.flatMap((text) => text.match(/\b[A-Z]\w*/g) ?? []));
  return [...names].map((name) => ({ name, package: "" }));
}

function findMains(
  candidates: readonly JavaSource[],
  dependencies: Dependencies,
  files: Files,
  { problem, keywords }: Pick<BuildContext, "problem" | "keywords">,
): JavaSource[] {
  const projectText = [...files].flatMap(([name, bytes]) =>
    PROJECT_FILE.test(name) ? roughText(bytes) : [],
  );
  const declared = [...projectText.join("\n").matchAll(DECLARED_MAIN)].map(([, name]) => name);
  const entry = problem.structure?.entry ?? { name: "Main", package: "" };
  const programOf = (main: JavaSource): Files =>
    new Map([...dependencies.closure([main])].map(({ file, text }) => [file, Buffer.from(text)]));
  return bestBy(
    candidates.slice(0, MOST_MAINS),
    (main) => declared.includes(qualify(main.package, main.mainClass ?? "")),
    (main) => fitOf(programOf(main), keywords),
    (main) => main.mainClass === entry.name,
    (main) => main.package === entry.package,
  );
}

/**
 * The sources to compile: the `seeds`, everything that they need, and the other sources of the same
 * project. Those others are kept because the solution may load them by reflection.
 */
function projectOf(
  seeds: readonly JavaSource[],
  sources: readonly JavaSource[],
  dependencies: Dependencies,
): JavaSource[] {
  const needed = dependencies.closure(seeds);
  const folder = commonFolder(filesOf(seeds));
  const roots = new Set(seeds.map(rootOf));
  const classesOf = (source: JavaSource): string[] =>
    source.types.map((name) => qualify(source.package, name));
  const taken = new Set([...needed].flatMap(classesOf));
  return sources.filter((source) => {
    if (needed.has(source)) return true;
    const isPart = source.file.startsWith(folder) && roots.has(rootOf(source));
    return isPart && !classesOf(source).some((name) => taken.has(name));
  });
}

export function selectSources(
  files: Files,
  context: Pick<BuildContext, "problem" | "keywords" | "encoding" | "unitTests">,
): Selection {
  const all = [...files]
    .filter(([file]) => isSource(file) && isJava(file) && !file.endsWith("module-info.java"))
    .map(([file, bytes]) => scanSource(file, readSource(file, bytes, context.encoding).text));
  const tests = all.filter(isUnitTest);
  const given = givenSources(context.problem);
  const givenTypes = new Set(given.flatMap(({ types }) => types));
  const isReplaced = ({ types }: JavaSource): boolean =>
    types.length > 0 && types.every((name) => givenTypes.has(name));
  const withoutTests = all.filter((source) => !isUnitTest(source) && !isReplaced(source));
  const copies = findCopies(withoutTests);
  const originals = withoutTests.filter((source) => !copies.has(source));
  const dependencies = new Dependencies(originals);

  const classSources = findClassSources(dependencies, context.problem.structure?.classes ?? []);
  const tested = findClassSources(dependencies, namesInUnitTests(context.unitTests));
  const classes = [...new Set([...classSources.values(), ...tested.values()])];
  const folder = commonFolder(filesOf(classes));
  const belongs = (main: JavaSource): boolean =>
    main.file.startsWith(folder) ||
    folder.startsWith(folderOf(main.file)) ||
    classes.some(
      (source) =>
        nearness(main, source) >= rootOf(source).length && dependencies.closure([main]).has(source),
    );
  const candidates = originals.filter(
    (source) => source.mainClass !== undefined && belongs(source),
  );
  const mains = findMains(candidates, dependencies, files, context);

  const usedByGiven = originals.filter(({ types }) =>
    types.some((name) => given.some(({ words }) => words.has(name))),
  );
  const seeds = [...classes, ...mains.slice(0, 1), ...(classes.length > 0 ? [] : usedByGiven)];
  const sources = seeds.length > 0 ? projectOf(seeds, originals, dependencies) : originals;
  const kept = new Set(sources);
  const apart = originals.filter((source) => !kept.has(source));
  const apartTypes = new Set(apart.flatMap(({ types }) => types));
  const isSecondSolution =
    classSources.size > 0 && [...classSources.keys()].every((name) => apartTypes.has(name));
  const whyApart = isSecondSolution
    ? `there are two solutions here, and the one in ${folder || "the top folder"} was marked; send only the one that you mean`
    : "it is apart from the solution that fits this problem";
  function leftOut(
    some: readonly JavaSource[],
    reason: string,
    isCompiledThere: boolean,
  ): Finding[] {
    if (some.length === 0) return [];
    const message = `left out ${listOf(filesOf(some))}: ${reason}`;
    if (!isCompiledThere) return [warning(message)];
    return [
      uploadWarning(
        `${message}; the online judge compiles every file, so delete it from the zip`,
        message,
      ),
    ];
  }
  const findings = [
    ...leftOut([...copies], "a second copy of a class is not compiled", true),
    ...leftOut(apart, whyApart, !isSecondSolution),
    ...leftOut(tests, "unit tests are no part of the solution", false),
  ];
  return { sources, classes, classSources, mains, findings };
}
