/** Finding the course's classes in a submission, wherever the student put them. */
import { suggest } from "@games/core/text";
import { error, warning, type Finding } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import { qualify, scanSource, type JavaSource } from "./sources.js";

export interface Located {
  /** From each expected simple name to the class that was found. */
  readonly classes: ReadonlyMap<string, string>;
  readonly mainClass: string | undefined;
  /** The grader's own sources, for what the submission may leave out. */
  readonly supplied: readonly JavaSource[];
  readonly findings: Finding[];
}

const describePackage = (name: string): string =>
  name === "" ? "the default package" : `package ${name}`;

function findHome(
  sources: readonly JavaSource[],
  name: string,
  wanted: string,
): JavaSource | undefined {
  const homes = sources.filter(({ types }) => types.includes(name));
  return homes.find((home) => home.package === wanted) ?? homes[0];
}

/** A prefix of the student's own, if most of the classes are under it. */
function findPrefix(sources: readonly JavaSource[], { classes }: Structure): string {
  const prefixes = classes.flatMap((rule) => {
    const actual = findHome(sources, rule.name, rule.package)?.package;
    if (actual === undefined) return [];
    return actual.endsWith(`.${rule.package}`) ? [actual.slice(0, -rule.package.length - 1)] : [""];
  });
  return (
    prefixes.find(
      (prefix) => prefixes.filter((other) => other === prefix).length > prefixes.length / 2,
    ) ?? ""
  );
}

function supply(
  sources: readonly JavaSource[],
  { supplied = {}, classes, entry }: Structure,
): JavaSource[] {
  const homes = classes.map((rule) => findHome(sources, rule.name, rule.package));
  const [home] = homes;
  // They refer to the student's classes, so they compile only beside them.
  if (!home || homes.some((other) => other?.package !== home.package)) return [];
  const declaration = home.package === "" ? "" : `package ${home.package};`;
  return Object.entries(supplied)
    .filter(([name]) => !findHome(sources, name, ""))
    .map(([name, text]) =>
      scanSource(
        `${name}.java`,
        text.replace(`package ${entry.package};`, () => declaration),
      ),
    );
}

function findMain(
  sources: readonly JavaSource[],
  { entry }: Structure,
  prefix: string,
  findings: Finding[],
): string | undefined {
  const mains = sources.filter(({ mainClass }) => mainClass !== undefined);
  const named = mains.filter(({ mainClass }) => mainClass === entry.name);
  const chosen =
    named.find((source) => source.package === entry.package) ??
    named[0] ??
    (mains.length === 1 ? mains[0] : undefined);
  const files = (some: readonly JavaSource[]): string => some.map(({ file }) => file).join(" and ");
  if (named.length === 0) {
    const instead = chosen ? `; ${chosen.file} was run instead` : "";
    findings.push(
      error(
        `there is no class ${entry.name} with a main method; add one in ${describePackage(entry.package)}${instead}`,
      ),
    );
  } else if (named.length > 1) {
    findings.push(error(`there is more than one ${entry.name}, in ${files(named)}; keep only one`));
  } else if (
    chosen &&
    ![entry.package, prefix, qualify(prefix, entry.package)].includes(chosen.package)
  ) {
    findings.push(
      error(
        `${entry.name} is in ${describePackage(chosen.package)}; move it to ${describePackage(entry.package)}`,
      ),
    );
  } else if (mains.length > 1) {
    findings.push(
      warning(`there is a main method in ${files(mains)}; the one in ${entry.name} was run`),
    );
  }
  return chosen && qualify(chosen.package, chosen.mainClass ?? "");
}

function allMissing({ classes }: Structure): Finding {
  const names = classes.map((rule) => qualify(rule.package, rule.name)).join(", ");
  return error(
    `none of this problem's classes is here; if this solves another problem, name it with --problem\nmissing: ${names}`,
  );
}

export function locate(sources: readonly JavaSource[], structure: Structure): Located {
  const findings: Finding[] = [];
  const prefix = findPrefix(sources, structure);
  if (prefix !== "") {
    findings.push(
      error(
        `every package is under the prefix ${prefix}, where the course's tests will not look; remove "${prefix}." from the package and import lines`,
      ),
    );
  }
  const classes = new Map<string, string>();
  const strangers = sources
    .flatMap(({ types }) => types)
    .filter((name) => !structure.classes.some((rule) => rule.name === name));
  const missing: Finding[] = [];
  for (const rule of structure.classes) {
    const home = findHome(sources, rule.name, qualify(prefix, rule.package));
    if (!home) {
      const near = /^did you mean (.*)\?$/.exec(suggest(rule.name, strangers) ?? "")?.[1];
      missing.push(
        error(
          `the ${rule.kind} ${qualify(rule.package, rule.name)} is missing${near ? `; if ${near} is meant for it, rename it` : ""}`,
        ),
      );
      continue;
    }
    classes.set(rule.name, qualify(home.package, rule.name));
    if (home.package !== qualify(prefix, rule.package) && home.package !== rule.package) {
      findings.push(
        error(
          `${rule.name} is in ${describePackage(home.package)}; move it to package ${rule.package}`,
        ),
      );
    }
  }
  findings.push(...(classes.size > 0 ? missing : [allMissing(structure)]));
  const supplied = supply(sources, structure);
  // A driver that the grader would have supplied is not the student's to add.
  const ownsEntry =
    structure.supplied?.[structure.entry.name] === undefined ||
    findHome(sources, structure.entry.name, "") !== undefined;
  const mainClass = findMain(
    [...sources, ...supplied],
    structure,
    prefix,
    ownsEntry ? findings : [],
  );
  return { classes, mainClass, supplied, findings };
}
