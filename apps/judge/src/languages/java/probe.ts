/** The requests to `helpers/Probe.java`, and what its answers say about the course's rules. */
import { error, type Finding } from "../../model/result.js";
import type { ClassRule, Expression, Guard, Structure } from "../../model/structure.js";

type Classes = ReadonlyMap<string, string>;
/** An answer's fields after its key. */
type Fact = readonly string[];

function encode(expression: Expression, classes: Classes): string[] {
  const all = (args: readonly Expression[]): string[] => [
    `${args.length}`,
    ...args.flatMap((arg) => encode(arg, classes)),
  ];
  if (expression === null) return ["null"];
  if (typeof expression !== "object")
    return [typeof expression === "string" ? "string" : "int", `${expression}`];
  if ("create" in expression)
    return ["create", classes.get(expression.create) ?? "?", ...all(expression.args)];
  if ("call" in expression)
    return ["call", expression.call, ...encode(expression.on, classes), ...all(expression.args)];
  return "keep" in expression ? ["keep", ...encode(expression.keep, classes)] : ["kept"];
}

export function probeRequests({ guards }: Structure, classes: Classes): string {
  const requests = [
    ...[...classes.values()].map((name) => ["describe", name]),
    ...guards.map(({ steps }, at) => [
      "try",
      `${at}`,
      ...steps.flatMap((step) => encode(step, classes)),
    ]),
  ];
  return requests.map((fields) => `${fields.join("\t")}\n`).join("");
}

const spaced = (list: string): string => list.replaceAll(",", ", ");

function checkClass(rule: ClassRule, facts: readonly Fact[], structure: Structure): Finding[] {
  const { name, kind, parameters } = rule;
  const all = (wanted: string): Fact[] =>
    facts.filter(([fact]) => fact === wanted).map((fact) => fact.slice(1));
  const modifiers = all("type")[0]?.[0];
  if (modifiers === undefined) return [];
  const problems: string[] = [];

  const actualKind = modifiers.includes("interface")
    ? "interface"
    : `${modifiers.includes("abstract") ? "abstract " : ""}class`;
  const isVisible = (access: string): boolean =>
    structure.sharesPackage ? !access.includes("private") : access.includes("public");
  if (actualKind !== kind || !isVisible(modifiers))
    problems.push(`${name} must be a public ${kind}`);
  for (const [verb, parent] of [
    ["extend", rule.extends],
    ["implement", rule.implements],
  ] as const) {
    if (parent && !all("ancestor").some(([ancestor]) => ancestor === parent))
      problems.push(`${name} must ${verb} ${parent}`);
  }
  if (parameters !== undefined && actualKind !== "interface") {
    const access = all("constructor").find(([types]) => types === parameters)?.[1];
    const has = all("constructor")
      .map(([types = ""]) => `(${spaced(types)})`)
      .join(" and ");
    if (access === undefined)
      problems.push(`${name} needs a constructor (${spaced(parameters)}), and has ${has}`);
    else if (kind === "class" && !isVisible(access))
      problems.push(`the constructor of ${name} must be public`);
  }
  for (const method of rule.methods ?? []) {
    const [signature, returned] = method.split(" ").reverse();
    const found = all("method").some(
      (fact) => fact[0] === signature && (returned === undefined || fact[1] === returned),
    );
    if (!found) problems.push(`${name} needs the method ${spaced(method)}`);
  }
  const exposed = all("field").filter(([, access = ""]) => !/private|static final/.test(access));
  return [
    ...problems.map(error),
    ...exposed.map(([field = ""]) => ({
      severity: structure.privateFields,
      message: `the field ${name}.${field} must be private`,
    })),
  ];
}

/** What is wrong, as it reads after the guard's label. */
interface Breach {
  readonly text: string;
  /** The same for the guards that one fault breaks together. */
  readonly fault: string;
}

const SHOWN = 200;

function checkGuard({ label, expected }: Guard, fact: Fact): Breach | undefined {
  const [outcome, value = "", message = "", isIllegalArgument, origin = ""] = fact;
  // A guard that cannot be reached lacks a class or a member, and that has its own finding.
  if (outcome === "unreachable") return undefined;
  const wanted =
    "throws" in expected
      ? `throw IllegalArgumentException("${expected.throws}")`
      : `return ${expected.returns}`;
  const breach = (told: string, fault = label): Breach => ({
    text: `must ${wanted}, but ${told}`,
    fault,
  });
  if (outcome === undefined) return breach("it hung or ended the program");
  if (outcome !== "threw") {
    if ("throws" in expected) return breach("it throws nothing");
    return value === expected.returns ? undefined : breach(`it returns ${value.slice(0, SHOWN)}`);
  }
  const thrower = origin || "it";
  const fault = `${origin || label} ${value} ${message}`;
  if ("throws" in expected && isIllegalArgument === "true") {
    if (message === expected.throws) return undefined;
    if (message.trimEnd() === expected.throws.trimEnd()) {
      const verb = message.length < expected.throws.length ? "lacks the" : "adds a";
      return breach(`${thrower} ${verb} space at the end`, fault);
    }
  }
  return breach(`${thrower} throws ${value}("${message.slice(0, SHOWN)}")`, fault);
}

/** One finding for each fault, however many guards it breaks. */
function checkGuards(guards: readonly Guard[], outcomes: readonly Fact[]): Finding[] {
  const faults = new Map<string, string>();
  for (const [at, guard] of guards.entries()) {
    const breach = checkGuard(guard, outcomes[at] ?? []);
    if (breach && !faults.has(breach.fault))
      faults.set(breach.fault, `${guard.label} ${breach.text}`);
  }
  return [...faults.values()].map(error);
}

export function probeFindings(structure: Structure, classes: Classes, answers: string): Finding[] {
  const rows = answers.split(/\r?\n/).map((line) => line.split("\t"));
  const about = (key: string | undefined): Fact[] =>
    rows.filter(([first]) => first === key).map((row) => row.slice(1));
  const outcomes = structure.guards.map((_, at) => about(`${at}`)[0] ?? []);
  // The guards after one that hung were never tried.
  const hung = outcomes.findIndex((outcome) => outcome.length === 0);
  const tried = hung === -1 ? structure.guards : structure.guards.slice(0, hung + 1);
  return [
    ...structure.classes.flatMap((rule) =>
      checkClass(rule, about(classes.get(rule.name)), structure),
    ),
    ...checkGuards(tried, outcomes),
  ];
}
