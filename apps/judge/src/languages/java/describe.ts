/** The classes of a right solution as rules, for an instructor to trim. */
import type { Files } from "../../files/files.js";
import { describeMethod, type ClassRule } from "../../model/structure.js";
import { withScratch } from "../../running/scratch.js";
import type { BuildContext } from "../language.js";
import { build } from "./build.js";
import { kindOf } from "./class-rules.js";
import { install } from "./install.js";
import { helpersJar } from "./jdk.js";
import { makePlan } from "./plan.js";
import { probe, PROBE_ARGUMENTS, type ClassFacts } from "./probe.js";
import { qualify } from "./scan.js";

export interface Described {
  readonly classes: readonly ClassRule[];
  /** Whether they are all public. */
  readonly arePublic: boolean;
}

function ruleOf(facts: ClassFacts, place: string, all: ReadonlyMap<string, ClassFacts>): ClassRule {
  const ancestors = facts.ancestors.flatMap((name) => all.get(name) ?? []);
  const inherited = new Set(ancestors.flatMap((ancestor) => ancestor.ancestors));
  const parents = ancestors.filter(({ name }) => !inherited.has(name));
  const isPublic = ({ modifiers }: { modifiers: readonly string[] }): boolean =>
    facts.modifiers.includes("public")
      ? modifiers.includes("public")
      : !modifiers.includes("private");
  // A class that has a parent is asked only for what the parent declares. The rest is its author's choice.
  const methods =
    parents.length > 0 && kindOf(facts) !== "interface"
      ? []
      : facts.methods.filter((method) => isPublic(method) && !method.modifiers.includes("static"));
  const byText = <T>(items: T[], textOf: (item: T) => string): T[] =>
    items.sort((a, b) => textOf(a).localeCompare(textOf(b), "en"));
  return {
    name: facts.name,
    package: place,
    kind: kindOf(facts),
    extends: parents.find((parent) => kindOf(parent) !== "interface")?.name,
    implements: parents.filter((parent) => kindOf(parent) === "interface").map(({ name }) => name),
    constructors: byText(
      facts.constructors
        .filter((each) =>
          kindOf(facts) === "class" ? isPublic(each) : !each.modifiers.includes("private"),
        )
        .map(({ parameters }) => parameters),
      String,
    ),
    methods: byText(
      methods.map(({ name, parameters, returns }) => ({ name, parameters, returns })),
      describeMethod,
    ),
  };
}

/** Without the program's own class, enums, and holders of constants or static helpers. */
export function describeClasses(files: Files, context: BuildContext): Promise<Described> {
  return withScratch(async (scratch) => {
    const { runner } = context;
    const plan = makePlan(files, context);
    const { classes = new Map<string, Uint8Array>(), compiled } = await build(plan, files, runner);
    const java = install(
      files,
      plan,
      { classes, helpers: await helpersJar(runner), unitJars: new Map() },
      runner,
      scratch,
    );
    const types = compiled.flatMap((source) =>
      source.types
        .filter((name) => name !== source.mainClass)
        .map((name) => ({ name, place: source.package })),
    );
    const names = new Map(types.map(({ name, place }) => [name, qualify(place, name)]));
    const { facts } = await probe(runner, java(...PROBE_ARGUMENTS), names, []);
    const isDesigned = (own: ClassFacts): boolean =>
      !own.ancestors.includes("Enum") &&
      own.methods.some(({ modifiers }) => !modifiers.includes("static"));
    const designed = types.flatMap(({ name, place }) => {
      const own = facts.get(name);
      return own && isDesigned(own) ? [{ own, place }] : [];
    });
    return {
      classes: designed.map(({ own, place }) => ruleOf(own, place, facts)),
      arePublic: designed.every(({ own }) => own.modifiers.includes("public")),
    };
  });
}

/** What several right solutions do not share cannot be what the statement demands. */
export function whatAllHave([first, ...others]: readonly Described[]): Described {
  const classes = (first?.classes ?? []).flatMap((rule) => {
    const twins = others.map((other) =>
      other.classes.find(({ name, kind }) => name === rule.name && kind === rule.kind),
    );
    if (twins.includes(undefined)) return [];
    const shared = <T>(itemsOf: (each: ClassRule | undefined) => readonly T[] | undefined): T[] =>
      (itemsOf(rule) ?? []).filter((item) =>
        twins.every((twin) =>
          itemsOf(twin)?.some((each) => JSON.stringify(each) === JSON.stringify(item)),
        ),
      );
    return {
      ...rule,
      extends: twins.every((twin) => twin?.extends === rule.extends) ? rule.extends : undefined,
      implements: shared((each) => each?.implements),
      constructors: shared((each) => each?.constructors),
      methods: shared((each) => each?.methods),
    };
  });
  return { classes, arePublic: [first, ...others].every((each) => each?.arePublic) };
}
