/** Compiles the instructor's JUnit tests against one solution. */
import type { Files } from "../../files/files.js";
import type { UnitTests } from "../../model/problem.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { JudgeError } from "../../support/errors.js";
import { refuseProblemsOwnErrors } from "./build.js";
import { Dependencies } from "./dependencies.js";
import { withImports } from "./given.js";
import JUnit4 from "./helpers/JUnit4.java";
import JUnit5 from "./helpers/JUnit5.java";
import { compile } from "./javac.js";
import { jarOf } from "./jdk.js";
import { findJunit } from "./junit-jars.js";
import { scanSource, type JavaSource } from "./scan.js";
import { findTestMethods, scanUnitSources, type TestMethod } from "./unit-scan.js";

export interface CompiledUnitTests {
  readonly methods: readonly TestMethod[];
  /** The tests and what they need, by their paths in the working folder. */
  readonly jars: Files;
  /** For each file that does not compile against this solution, why not. */
  readonly errors: ReadonlyMap<string, string>;
}

/** The map that the online judge supplies, for each package whose tests use it. */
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

export function junitJarsFor(unitTests: UnitTests): Uint8Array[] {
  const versions = new Set(findTestMethods(unitTests).map(({ junit }) => junit));
  return [
    ...unitTests.jars.values(),
    ...[...versions].flatMap((version) => findJunit(version, unitTests.jars)),
  ];
}

/** A test that names a missing class or method does not compile, and must not take the others with it. */
export async function compileUnitTests(
  runner: Runner,
  unitTests: UnitTests,
  { classes, sources: own }: { classes: Files; sources: readonly JavaSource[] },
  libraries: readonly Uint8Array[],
): Promise<CompiledUnitTests> {
  const methods = findTestMethods(unitTests);
  const versions = [...new Set(methods.map(({ junit }) => junit))];
  const jars = junitJarsFor(unitTests);
  const adapters = versions.map((version) =>
    scanSource(`JUnit${version}.java`, version === 4 ? JUnit4 : JUnit5),
  );
  let sources = scanUnitSources(unitTests.sources).map((test) => withImports(test, own));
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
      const all = [jarOf(result.output), ...jars];
      return {
        methods,
        errors,
        jars: new Map(all.map((jar, at) => [`${JUDGE_FOLDER}/unit/${at}.jar`, jar])),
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
