/**
 * Guessing the tests in JUnit sources. JUnit itself finds them wherever they compile. The guess is
 * for a problem without a reference, where a student's classes keep a file of tests from compiling.
 */
import type { Files } from "../../files/files.js";
import { readSource } from "../../files/source-text.js";
import { qualify, scanSource, tokensOf, type JavaSource } from "./scan.js";

export const UNIT_FOLDER = "unit/";

export interface TestMethod {
  /** As `Class.method`, or with the package in front where two would be alike. */
  readonly name: string;
  readonly source: JavaSource;
  readonly method: string;
}

const TEST_ANNOTATIONS = [
  "Test",
  "ParameterizedTest",
  "RepeatedTest",
  "TestFactory",
  "TestTemplate",
  "Theory",
];
const JUNIT_3_TEST = /\bpublic void test\S* \(/;
const SKIP_ANNOTATIONS = new Set(["Ignore", "Disabled"]);

interface TestClass {
  /** From the outermost class inwards. */
  readonly names: readonly string[];
  readonly source: JavaSource;
  readonly parents: readonly string[];
  readonly annotations: readonly string[];
  readonly isAbstract: boolean;
  readonly isSkipped: boolean;
  readonly methods: { name: string; annotations: string[]; isNamedAsTest: boolean }[];
}

/**
 * Handles the words before an opening brace (without those in round brackets). If they declare a
 * class, it is returned. If they declare a method, it is added to the `outer` class.
 */
function declare(
  header: readonly string[],
  outer: TestClass | undefined,
  source: JavaSource,
): TestClass | undefined {
  const annotations = header.filter((word) => word.startsWith("@")).map((word) => word.slice(1));
  const isSkipped =
    outer?.isSkipped === true || annotations.some((name) => SKIP_ANNOTATIONS.has(name));
  const keyword = header.findIndex((word) => /^(class|@?interface)$/.test(word));
  const [name, ...parents] = keyword === -1 ? [] : header.slice(keyword + 1);
  if (name !== undefined) {
    const names = [...(outer?.names ?? []), name];
    const isAbstract = header.includes("abstract") || header[keyword] !== "class";
    return { names, source, parents, annotations, isAbstract, isSkipped, methods: [] };
  }
  const method = header.findLast((word, at) => header[at + 1] === "(" && !word.startsWith("@"));
  if (method && !isSkipped) {
    const isNamedAsTest = JUNIT_3_TEST.test(header.join(" "));
    outer?.methods.push({ name: method, annotations, isNamedAsTest });
  }
  return undefined;
}

function classesIn(source: JavaSource): TestClass[] {
  const classes: TestClass[] = [];
  /** For each open brace, the class whose body it starts. */
  const open: (TestClass | undefined)[] = [];
  let header: string[] = [];
  let brackets = 0;
  // An annotation becomes one word, without any package in front.
  const code = tokensOf(source.text)
    .join(" ")
    .replace(/@ (\S+ \. )*/g, "@");
  for (const token of code.split(" ")) {
    if (token === "(") {
      if (brackets === 0) header.push(token);
      brackets++;
    }
    if (token === ")") brackets--;
    if (brackets > 0 || token === ")") continue;
    if (token === "{") {
      const declared = declare(header, open.at(-1), source);
      if (declared) classes.push(declared);
      open.push(declared);
    }
    if (token === "}") open.pop();
    if ("{};".includes(token)) header = [];
    else header.push(token);
  }
  return classes;
}

export function scanUnitSources(files: Files): JavaSource[] {
  return [...files].map(([name, bytes]) =>
    scanSource(UNIT_FOLDER + name, readSource(name, bytes).text),
  );
}

/** A class goes by its simple name, with its package in front where two would be alike. */
export function labelOf(name: string, source: JavaSource, all: readonly JavaSource[]): string {
  const isAmbiguous = all.some((other) => other.file !== source.file && other.types.includes(name));
  return isAmbiguous ? qualify(source.package, name) : name;
}

export function guessTestMethods(files: Files): TestMethod[] {
  const sources = scanUnitSources(files);
  const classes = sources.flatMap(classesIn);
  // A custom annotation that itself has a test annotation also makes a method a test.
  const composed = classes.filter(({ annotations }) =>
    annotations.some((name) => TEST_ANNOTATIONS.includes(name)),
  );
  const marks = new Set([...TEST_ANNOTATIONS, ...composed.flatMap(({ names }) => names.slice(-1))]);
  const runnable = classes.filter(({ isAbstract, isSkipped }) => !isAbstract && !isSkipped);
  return runnable.flatMap((own) => {
    // The class and its ancestors, whose tests it inherits.
    const family = new Set([own]);
    for (const { parents } of family) {
      const declared = classes.filter(({ names }) => parents.includes(names.at(-1) ?? ""));
      for (const each of declared) family.add(each);
    }
    const isJunit3 = [...family].some(({ parents }) => parents.includes("TestCase"));
    const tests = [...family]
      .flatMap(({ methods }) => methods)
      .filter((method) =>
        isJunit3 ? method.isNamedAsTest : method.annotations.some((name) => marks.has(name)),
      );
    const [outermost = "", ...inner] = own.names;
    const label = [labelOf(outermost, own.source, sources), ...inner].join(".");
    const methods = new Set(tests.map(({ name }) => name));
    return [...methods].map((method) => ({
      name: `${label}.${method}`,
      source: own.source,
      method,
    }));
  });
}
