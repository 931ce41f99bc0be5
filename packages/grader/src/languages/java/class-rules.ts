/** Compares what reflection says of a class with what the statement asks of it. */
import { error, unmet, warning, type Finding } from "../../model/result.js";
import {
  describeMethod,
  type ClassRule,
  type MethodRule,
  type Structure,
} from "../../model/structure.js";
import { listOf } from "../../support/lines.js";
import type { ClassFacts, MethodFacts } from "./probe.js";
import { scanSource, type JavaSource } from "./scan.js";

type IsVisible = (member: { readonly modifiers: readonly string[] }) => boolean;

const bracketed = (parameters: readonly string[]): string => `(${parameters.join(", ")})`;

export function kindOf({ modifiers }: ClassFacts): ClassRule["kind"] {
  if (modifiers.includes("interface")) return "interface";
  return modifiers.includes("abstract") ? "abstract class" : "class";
}

function checkParents(rule: ClassRule, { ancestors }: ClassFacts): Finding[] {
  const findings: Finding[] = [];
  if (rule.extends !== undefined && !ancestors.includes(rule.extends)) {
    findings.push(error(`${rule.name} must extend ${rule.extends}`));
  }
  for (const parent of rule.implements ?? []) {
    if (!ancestors.includes(parent)) findings.push(error(`${rule.name} must implement ${parent}`));
  }
  return findings;
}

function checkConstructors(rule: ClassRule, facts: ClassFacts, isVisible: IsVisible): Finding[] {
  if (kindOf(facts) === "interface") return [];
  const { name } = rule;
  const find = (parameters: readonly string[]): ClassFacts["constructors"][number] | undefined =>
    facts.constructors.find((each) => bracketed(each.parameters) === bracketed(parameters));
  const findings: Finding[] = [];
  for (const parameters of rule.constructors ?? []) {
    const found = find(parameters);
    const has = facts.constructors
      .map((each) => bracketed(each.parameters))
      .sort()
      .join(" and ");
    if (!found) {
      findings.push(
        unmet(`${name} needs a constructor ${bracketed(parameters)}`, `, and has ${has}`),
      );
    } else if (rule.kind === "class" && !isVisible(found)) {
      findings.push(error(`the constructor of ${name} must be public`));
    }
  }
  const withoutParameters = find([]);
  if (rule.needsDefaultConstructor && !(withoutParameters && isVisible(withoutParameters))) {
    findings.push(
      warning(
        `${name} has no public constructor without parameters, which the online judge's tests probably call; add one`,
      ),
    );
  }
  return findings;
}

function matches(rule: MethodRule, method: MethodFacts): boolean {
  if (method.name !== rule.name || bracketed(method.parameters) !== bracketed(rule.parameters)) {
    return false;
  }
  return rule.returns === undefined || rule.returns === method.returns;
}

function checkMethods(rule: ClassRule, facts: ClassFacts, isVisible: IsVisible): Finding[] {
  return (rule.methods ?? []).flatMap((wanted) => {
    const found = facts.methods.filter((method) => matches(wanted, method));
    if (found.length === 0) return error(`${rule.name} needs the method ${describeMethod(wanted)}`);
    if (wanted.isPrivate) {
      const isPrivate = found.every(({ modifiers }) => modifiers.includes("private"));
      return isPrivate ? [] : error(`${rule.name}.${wanted.name} must be private`);
    }
    return found.some(isVisible) ? [] : error(`${rule.name}.${wanted.name} must be public`);
  });
}

/** Java writes the constant defaultHealthPoints as DEFAULT_HEALTH_POINTS. */
const asConstant = (name: string): string => name.replace(/(?=[A-Z])/g, "_").toUpperCase();

function checkFields(rule: ClassRule, { fields }: ClassFacts, structure: Structure): Finding[] {
  const findings: Finding[] = [];
  for (const { name, modifiers } of fields) {
    const isConstant = modifiers.includes("static") && modifiers.includes("final");
    if (isConstant || modifiers.includes("private")) continue;
    const verb = structure.privateFields === "error" ? "must" : "should";
    findings.push({
      severity: structure.privateFields,
      message: `the field ${rule.name}.${name} ${verb} be private`,
    });
  }
  const names = fields.map(({ name }) => name);
  const missing = (rule.fields ?? []).filter(
    (name) => !names.includes(name) && !names.includes(asConstant(name)),
  );
  if (missing.length > 0) {
    findings.push(
      warning(
        `${rule.name} has no field or constant named ${missing.join(" or ")}, and the course's tests may look for one; use the statement's names`,
      ),
    );
  }
  return findings;
}

const COLLECTION =
  /^(Collection|Vector|Stack|Hashtable|(Array|Linked)?(List|Deque)|(Priority)?Queue|((Linked)?Hash|Tree)?(Map|Set))$/;

function checkBans(rule: ClassRule, facts: ClassFacts, source: JavaSource): Finding[] {
  const findings: Finding[] = [];
  const statics = [...facts.fields, ...facts.methods].filter(({ modifiers }) =>
    modifiers.includes("static"),
  );
  if (rule.forbidsStatic && statics.length > 0) {
    const names = statics.map(({ name }) => name).sort();
    findings.push(
      unmet(`nothing in ${rule.name} may be static`, `, and this is: ${listOf(names)}`),
    );
  }
  // An import that nothing uses does no harm.
  const body = scanSource(source.file, source.text.replace(/\bimport [\w. *]{1,200};/g, ""));
  const collections = [...body.words].filter((word) => COLLECTION.test(word));
  if (rule.forbidsCollections && collections.length > 0) {
    findings.push(
      unmet(`${rule.name} must use arrays only`, `, and it uses ${listOf(collections)}`),
    );
  }
  return findings;
}

export function checkClass(
  rule: ClassRule,
  facts: ClassFacts,
  source: JavaSource,
  structure: Structure,
): Finding[] {
  const isVisible: IsVisible = ({ modifiers }) =>
    structure.sharesPackage ? !modifiers.includes("private") : modifiers.includes("public");
  const isRightKind = kindOf(facts) === rule.kind && isVisible(facts);
  const findings = [
    ...(isRightKind ? [] : [error(`${rule.name} must be a public ${rule.kind}`)]),
    ...checkParents(rule, facts),
    ...checkConstructors(rule, facts, isVisible),
    ...checkMethods(rule, facts, isVisible),
    ...checkFields(rule, facts, structure),
    ...checkBans(rule, facts, source),
  ];
  return findings.map((finding) => ({ ...finding, class: rule.name }));
}
