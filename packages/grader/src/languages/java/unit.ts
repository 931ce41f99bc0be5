/** Compiles the instructor's JUnit tests against one solution. */
import type { Files } from "../../files/files.js";
import { roughText } from "../../files/source-text.js";
import type { UnitTests } from "../../model/problem.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { JudgeError } from "../../support/errors.js";
import type { UnitFramework } from "../language.js";
import { refuseProblemsOwnErrors } from "./build.js";
import { Dependencies } from "./dependencies.js";
import { withImports, withPrefix } from "./given.js";
import JUnit4 from "./helpers/JUnit4.java";
import JUnit5 from "./helpers/JUnit5.java";
import { compile } from "./javac.js";
import { jarOf } from "./jdk.js";
import { findJunit } from "./junit-jars.js";
import { scanSource, type JavaSource } from "./scan.js";
import { guessTestMethods, scanUnitSources, type TestMethod } from "./unit-scan.js";

export interface CompiledUnitTests {
  readonly guessed: readonly TestMethod[];
  readonly versions: readonly (4 | 5)[];
  /** All of them, and not only those that compile. */
  readonly sources: readonly JavaSource[];
  /** The tests and what they need, by their paths in the working folder. */
  readonly jars: Files;
  /** For each file that does not compile against this solution, why not. */
  readonly errors: ReadonlyMap<string, string>;
}

/**
 * Makes the class `Classes`, with its map `allClasses`, for each package whose tests use it.
 * SoftUni's judge supplies that class, so tests written for it expect it to exist.
 */
function allClassesMaps(sources: readonly JavaSource[]): JavaSource[] {
  if (sources.some(({ types }) => types.includes("Classes"))) return [];
  const packages = new Set(
    sources.filter(({ words }) => words.has("allClasses")).map((source) => source.package),
  );
  const body =
    "public class Classes { public static java.util.Map<String, Class> allClasses = new java.util.HashMap<>(); }";
  return [...packages].map((name) =>
    scanSource("Classes.java", name === "" ? body : `package ${name}; ${body}`),
  );
}

/** JUnit 4 runs the tests of JUnit 3 too. */
const USES_JUNIT_4 = /\b(junit\.framework|org\.junit\.(?!jupiter|platform))/;

function versionsIn({ sources }: UnitTests): (4 | 5)[] {
  const text = [...sources.values()].map(roughText).join("\n");
  if (!text.includes("jupiter")) return [4];
  return USES_JUNIT_4.test(text) ? [4, 5] : [5];
}

function junitJarsFor(unitTests: UnitTests): Uint8Array[] {
  const { libraries } = unitTests;
  const installed = versionsIn(unitTests).flatMap((version) => findJunit(version, libraries));
  return [...libraries.values(), ...installed];
}

export const junit: UnitFramework = {
  name: "JUnit",
  // SoftUni's judge exports each test class as the input of a test.
  claims: (file) => /\.(java|in\.txt)$/.test(file),
  isLibrary: (file) => file.endsWith(".jar"),
  guessTests: (sources) => guessTestMethods(sources).map(({ name }) => name),
  findLibraries: junitJarsFor,
};

/**
 * Compiles the unit tests against a solution. A test file that uses a missing class or method does
 * not compile. It is left out and its error is recorded, so that the other files can still run.
 */
export async function compileUnitTests(
  runner: Runner,
  unitTests: UnitTests,
  { classes, sources: own }: { classes: Files; sources: readonly JavaSource[] },
  libraries: readonly Uint8Array[],
): Promise<CompiledUnitTests> {
  const versions = versionsIn(unitTests);
  const jars = junitJarsFor(unitTests);
  const adapters = versions.map((version) =>
    scanSource(`JUnit${version}.java`, version === 4 ? JUnit4 : JUnit5),
  );
  const all = withPrefix(scanUnitSources(unitTests.sources), own).map((test) =>
    withImports(test, own),
  );
  let sources = all;
  const support = [...adapters, ...allClassesMaps(sources)];
  const dependencies = new Dependencies(sources);
  const errors = new Map<string, string>();
  while (true) {
    const result = await compile(
      runner,
      [...sources, ...support],
      [...jars, jarOf(classes), ...libraries],
    );
    if ("output" in result) {
      const needed = [jarOf(result.output), ...jars];
      return {
        guessed: guessTestMethods(unitTests.sources),
        versions,
        sources: all,
        errors,
        jars: new Map(needed.map((jar, at) => [`${JUDGE_FOLDER}/unit/${at}.jar`, jar])),
      };
    }
    refuseProblemsOwnErrors(result.errors);
    const before = sources.length;
    for (const { file, message } of result.errors) {
      const left = dependencies.without(
        sources,
        sources.filter((source) => source.file === file),
      );
      for (const source of sources) {
        if (!left.includes(source)) errors.set(source.file, message);
      }
      sources = left;
    }
    if (sources.length === before) {
      throw new JudgeError(`cannot use this JUnit: ${result.errors[0]?.message}`);
    }
  }
}
