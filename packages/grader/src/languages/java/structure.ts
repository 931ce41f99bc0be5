import { error, isError, type Finding } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import { checkClass } from "./class-rules.js";
import { checkGuards } from "./guards.js";
import type { Probed } from "./probe.js";
import type { JavaSource } from "./scan.js";

export function checkStructure(
  structure: Structure,
  classSources: ReadonlyMap<string, JavaSource>,
  { facts, outcomes }: Probed,
): Finding[] {
  const declarations = structure.classes.flatMap((rule) => {
    const source = classSources.get(rule.name);
    // A missing class has a finding already.
    if (!source) return [];
    const own = facts.get(rule.name);
    return own
      ? checkClass(rule, own, source, structure)
      : { ...error(`Java cannot load ${rule.name}`), class: rule.name };
  });
  return [...declarations, ...checkGuards(structure, outcomes)];
}

/**
 * Counts the right classes, for the structure points. An interface comes with the exercise, so it
 * earns nothing by itself, and an error in it counts against the class that implements it. An
 * interface that no class implements is counted like a class.
 */
export function countRightClasses(
  { classes }: Structure,
  present: { has(name: string): boolean },
  findings: readonly Finding[],
): { right: number; total: number } {
  const faulty = new Set(findings.filter(isError).map((finding) => finding.class));
  const implemented = new Set(classes.flatMap((rule) => rule.implements ?? []));
  const counted = classes.filter(({ name }) => !implemented.has(name));
  const right = counted.filter(
    (rule) =>
      present.has(rule.name) &&
      ![rule.name, ...(rule.implements ?? [])].some((name) => faulty.has(name)),
  );
  return { right: right.length, total: counted.length };
}
