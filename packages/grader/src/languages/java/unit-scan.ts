/** Finding the test methods in JUnit sources. They count even where a student's classes keep them from compiling. */
import type { Files } from "../../files/files.js";
import { readSource } from "../../files/source-text.js";
import type { UnitTests } from "../../model/problem.js";
import { qualify, scanSource, tokensOf, type JavaSource } from "./scan.js";

export const UNIT_FOLDER = "unit/";

export interface TestMethod {
  /** As `Class.method`, or with the package in front where two would be alike. */
  readonly name: string;
  readonly source: JavaSource;
  /** As Java loads it. */
  readonly className: string;
  readonly method: string;
  readonly junit: 4 | 5;
  readonly weight: number;
}

const TEST_ANNOTATIONS = new Set(["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"]);
const SKIP_ANNOTATIONS = new Set(["Ignore", "Disabled"]);

interface TestClass {
  /** From the outermost class inwards. */
  readonly names: readonly string[];
  readonly source: JavaSource;
  readonly parent: string | undefined;
  readonly isAbstract: boolean;
  readonly isSkipped: boolean;
  readonly methods: string[];
}

/**
 * Reads the words before an opening brace, less any in round brackets. Returns the class that they
 * declare, if any. A test method is added to the class around it instead.
 */
function declare(
  header: readonly string[],
  outer: TestClass | undefined,
  source: JavaSource,
): TestClass | undefined {
  const annotations = header.filter((word) => word.startsWith("@")).map((word) => word.slice(1));
  const isSkipped =
    outer?.isSkipped === true || annotations.some((name) => SKIP_ANNOTATIONS.has(name));
  const after = (keyword: string): string | undefined =>
    header.includes(keyword) ? header[header.indexOf(keyword) + 1] : undefined;
  const name = after("class");
  if (name !== undefined) {
    const names = [...(outer?.names ?? []), name];
    return {
      names,
      source,
      parent: after("extends"),
      isAbstract: header.includes("abstract"),
      isSkipped,
      methods: [],
    };
  }
  const method = header.findLast((word, at) => header[at + 1] === "(" && !word.startsWith("@"));
  if (method && !isSkipped && annotations.some((each) => TEST_ANNOTATIONS.has(each))) {
    outer?.methods.push(method);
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

export function findTestMethods({ sources, weights }: UnitTests): TestMethod[] {
  const classes = scanUnitSources(sources).flatMap(classesIn);
  const runnable = classes.filter(({ isAbstract, isSkipped }) => !isAbstract && !isSkipped);
  return runnable.flatMap((own) => {
    // The class and its ancestors, whose tests it inherits.
    const family = new Set([own]);
    for (const { parent } of family) {
      const parents = classes.filter(({ names }) => names.at(-1) === parent);
      for (const each of parents) family.add(each);
    }
    const label = own.names.join(".");
    const isAmbiguous = classes.some((other) => other !== own && other.names.join(".") === label);
    const methods = new Set([...family].flatMap((each) => each.methods));
    return [...methods].map((method): TestMethod => ({
      name: `${isAmbiguous ? qualify(own.source.package, label) : label}.${method}`,
      source: own.source,
      className: qualify(own.source.package, own.names.join("$")),
      method,
      junit: [...family].some(({ source }) => source.words.has("jupiter")) ? 5 : 4,
      weight: weights.get(`${label}.${method}`) ?? weights.get(label) ?? 1,
    }));
  });
}
