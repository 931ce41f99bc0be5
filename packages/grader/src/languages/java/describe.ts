/**
 * Describes the classes of a right solution as structure rules. The instructor then deletes the
 * rules that should not be required.
 */
import type { Files } from "../../files/files.js";
import { describeMethod, type ClassRule } from "../../model/structure.js";
import type { BuildContext, Described } from "../language.js";
import { build } from "./build.js";
import { kindOf } from "./class-rules.js";
import { helpersJar } from "./helpers-jar.js";
import { install } from "./install.js";
import { makePlan } from "./plan.js";
import { probe, PROBE_ARGUMENTS, type ClassFacts, type Member } from "./probe.js";
import { qualify } from "./scan.js";

const isInterface = (facts: ClassFacts): boolean => kindOf(facts) === "interface";

function sortedByText<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  return items.toSorted((a, b) => textOf(a).localeCompare(textOf(b), "en"));
}

function ruleOf(
  facts: ClassFacts,
  packageName: string,
  all: ReadonlyMap<string, ClassFacts>,
): ClassRule {
  const ancestors = facts.ancestors.flatMap((name) => all.get(name) ?? []);
  const inherited = new Set(ancestors.flatMap((ancestor) => ancestor.ancestors));
  const parents = ancestors.filter(({ name }) => !inherited.has(name));
  const isNotPrivate = ({ modifiers }: Member): boolean => !modifiers.includes("private");
  const isPublic = ({ modifiers }: Member): boolean => modifiers.includes("public");
  const isExposed = isPublic(facts) ? isPublic : isNotPrivate;

  // A class that has a parent is asked only for what the parent declares. The rest is its author's
  // choice.
  const declaresOwnMethods = parents.length === 0 || isInterface(facts);
  const methods = (declaresOwnMethods ? facts.methods : [])
    .filter((method) => isExposed(method) && !method.modifiers.includes("static"))
    .map(({ name, parameters, returns }) => ({ name, parameters, returns }));
  const constructors = facts.constructors
    .filter(kindOf(facts) === "class" ? isExposed : isNotPrivate)
    .map(({ parameters }) => parameters);
  return {
    name: facts.name,
    package: packageName,
    kind: kindOf(facts),
    extends: parents.find((parent) => !isInterface(parent))?.name,
    implements: parents.filter(isInterface).map(({ name }) => name),
    constructors: sortedByText(constructors, String),
    methods: sortedByText(methods, describeMethod),
  };
}

/**
 * Makes a rule for each class of a solution. It leaves out the class with `main`, enums, and
 * classes that have only constants or static methods.
 */
export function describeClasses(files: Files, context: BuildContext): Promise<Described> {
  const { runner } = context;
  return runner.workspace.lend(async (scratch) => {
    const plan = makePlan(files, context);
    const { classes = new Map<string, Uint8Array>(), compiled } = await build(plan, files, runner);
    const java = install(
      files,
      plan,
      { classes, helpers: (await helpersJar(runner)).jar, unitJars: new Map() },
      runner,
      scratch,
    );
    const types = compiled.flatMap((source) =>
      source.types
        .filter((name) => name !== source.mainClass)
        .map((name) => ({ name, packageName: source.package })),
    );
    const names = new Map(types.map(({ name, packageName }) => [name, qualify(packageName, name)]));
    const { facts } = await probe(runner, java(...PROBE_ARGUMENTS), names, []);
    const isDesigned = (own: ClassFacts): boolean =>
      !own.ancestors.includes("Enum") &&
      own.methods.some(({ modifiers }) => !modifiers.includes("static"));
    const designed = types.flatMap(({ name, packageName }) => {
      const own = facts.get(name);
      return own && isDesigned(own) ? [{ own, packageName }] : [];
    });
    return {
      classes: designed.map(({ own, packageName }) => ruleOf(own, packageName, facts)),
      arePublic: designed.every(({ own }) => own.modifiers.includes("public")),
    };
  });
}
