/** Whether the problem's classes and its program are there, and where the statement puts them. */
import path from "node:path";
import { distance } from "fastest-levenshtein";
import { unmet, uploadWarning, warning, type Finding } from "../../model/result.js";
import type { ClassRule, Structure } from "../../model/structure.js";
import { bestBy } from "../../support/collections.js";
import { listOf } from "../../support/lines.js";
import { qualify, type JavaSource } from "./scan.js";
import type { Selection } from "./select.js";

const MOST_TYPOS = 2;

const describePackage = (name: string): string =>
  name === "" ? "the default package" : `package ${name}`;

/**
 * The prefix that the student added to the package names, such as `com.ann` in `com.ann.models`.
 * Empty unless more than half of the classes have it.
 */
function findPrefix({ classSources }: Selection, rules: readonly ClassRule[]): string {
  const prefixes = rules.map((rule) => {
    const actual = classSources.get(rule.name)?.package ?? "";
    return actual.endsWith(`.${rule.package}`) ? actual.slice(0, -rule.package.length - 1) : "";
  });
  const isUsual = (prefix: string): boolean =>
    prefixes.filter((other) => other === prefix).length > classSources.size / 2;
  return prefixes.find((prefix) => prefix !== "" && isUsual(prefix)) ?? "";
}

/** Finds a class of the student's whose name looks like a misspelling of `name`. */
function misspelling(name: string, otherClasses: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/impl$/, "");
  const typos = (other: string): number => distance(plain(name), plain(other));
  const close = otherClasses.filter((other) => typos(other) <= MOST_TYPOS);
  return bestBy(close, (other) => -typos(other))[0];
}

function checkPlace(
  rule: ClassRule,
  source: JavaSource,
  prefix: string,
  structure: Structure,
): Finding[] {
  const findings: Finding[] = [];
  const isOwnFile = path.posix.parse(source.file).name.toLowerCase() === rule.name.toLowerCase();
  if (!isOwnFile && !structure.sharesPackage) {
    findings.push(
      unmet(
        `${rule.name} is inside ${source.file}`,
        `; give it a file of its own, ${rule.name}.java`,
      ),
    );
  } else if (source.package !== rule.package && source.package !== qualify(prefix, rule.package)) {
    findings.push(
      warning(
        `${rule.name} is in ${describePackage(source.package)}; the course has it in ${describePackage(rule.package)}, so move it there`,
      ),
    );
  }
  return findings;
}

export function prefixWarning(prefix: string): Finding {
  const fault = `every package is under the prefix ${prefix}, and the course's are not`;
  const cure = `remove "${prefix}." from the package and import lines`;
  return uploadWarning(`${fault}; in case the online judge minds, ${cure}`, `${fault}; ${cure}`);
}

export function locateClasses(selection: Selection, structure: Structure): Finding[] {
  const { classSources, sources } = selection;
  if (classSources.size === 0) {
    const names = structure.classes.map((rule) => qualify(rule.package, rule.name)).join(", ");
    return [
      unmet(
        "none of this problem's classes is here",
        `; if this solves another problem, name it with --problem\nmissing: ${names}`,
      ),
    ];
  }
  const findings: Finding[] = [];
  const prefix = findPrefix(selection, structure.classes);
  if (prefix !== "") {
    findings.push(prefixWarning(prefix));
  }
  const otherClasses = sources
    .flatMap(({ types }) => types)
    .filter((name) => !classSources.has(name));
  for (const rule of structure.classes) {
    const source = classSources.get(rule.name);
    const near = source ? undefined : misspelling(rule.name, otherClasses);
    const hint = near === undefined ? "" : `; if ${near} is meant for it, rename it`;
    const own = source
      ? checkPlace(rule, source, prefix, structure)
      : [unmet(`the ${rule.kind} ${qualify(rule.package, rule.name)} is missing`, hint)];
    findings.push(...own.map((finding) => ({ ...finding, class: rule.name })));
  }
  return findings;
}

/** The error for a solution with no `main` method, or with several and no way to choose one. */
export function noMainError(mains: readonly JavaSource[], entryName: string): Finding {
  if (mains.length === 0) {
    return unmet(
      `there is no class ${entryName} with a main method`,
      "; add one that reads the input and prints the answers",
    );
  }
  const files = listOf(mains.map(({ file }) => file));
  return unmet(
    `it is unclear which main method to run, of ${files}`,
    `; keep one, in a class ${entryName}`,
  );
}

export function adviseOnMain(main: JavaSource, { entry }: Structure): Finding[] {
  if (main.mainClass === entry.name) return [];
  return [
    warning(
      `the main method is in ${main.file}; the course has it in a class ${entry.name}, so rename that class`,
    ),
  ];
}
