/** Asking `helpers/Probe.java` about a solution's classes. */
import { create, type Expression, type Guard } from "../../model/structure.js";
import type { Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { toolFailure } from "../../running/tools.js";
import type { WarmProcess } from "../../running/warm.js";
import { CLASSES_JAR } from "./jdk.js";

export interface Member {
  readonly modifiers: readonly string[];
}

export interface ConstructorFacts extends Member {
  readonly parameters: readonly string[];
}

export interface MethodFacts extends ConstructorFacts {
  readonly name: string;
  readonly returns: string;
}

export interface FieldFacts extends Member {
  readonly name: string;
  readonly type: string;
}

/** What reflection says of a class. Other types go by their simple names. */
export interface ClassFacts extends Member {
  readonly name: string;
  /** All its superclasses and interfaces, also the indirect ones. */
  readonly ancestors: readonly string[];
  readonly constructors: readonly ConstructorFacts[];
  /** Its own, and the public ones that it inherits. */
  readonly methods: readonly MethodFacts[];
  readonly fields: readonly FieldFacts[];
}

export type Outcome =
  | { readonly kind: "returned"; readonly value: string }
  | {
      readonly kind: "threw";
      readonly type: string;
      readonly message: string;
      readonly isIllegalArgument: boolean;
      /** The innermost of the solution's own lines, as in `BaseCard.java:12`. */
      readonly origin: string | null;
    }
  /** A class or a member is missing. */
  | { readonly kind: "unreachable" }
  | { readonly kind: "never ended" };

export interface Probed {
  readonly facts: ReadonlyMap<string, ClassFacts>;
  /** For each guard in turn. */
  readonly outcomes: readonly Outcome[];
}

/** From each simple name to the full one. */
export type ClassNames = ReadonlyMap<string, string>;

/** Stands for a class that the solution lacks. The probe fails to load it, and skips the guard. */
const MISSING_CLASS = "?";
const NO_GUARD = { steps: [create(MISSING_CLASS)] };
/** The guards are a few simple calls, which need far less time than a script may. */
const SHARE_OF_LIMIT = 1 / 2;
const LEAST_SECONDS = 1.5;
const OUTPUT_MEGABYTES = 16;
/** After this many guards have hung, the rest are not tried. */
const MOST_RESTARTS = 2;

/**
 * Turns an expression into the words that `Probe.java` reads: the operator first, then its
 * operands.
 */
function encode(expression: Expression, classes: ClassNames): string[] {
  const all = (args: readonly Expression[]): string[] => [
    `${args.length}`,
    ...args.flatMap((arg) => encode(arg, classes)),
  ];
  if (expression === null) return ["null"];
  if (typeof expression === "string") return ["string", expression];
  if (typeof expression === "number") return ["int", `${expression}`];
  if ("create" in expression) {
    return ["create", classes.get(expression.create) ?? MISSING_CLASS, ...all(expression.args)];
  }
  if ("call" in expression) {
    return ["call", expression.call, ...encode(expression.on, classes), ...all(expression.args)];
  }
  if ("keep" in expression) return ["keep", ...encode(expression.keep, classes)];
  if ("kept" in expression) return ["kept"];
  const options = expression.firstOf.map((option) => encode(option, classes));
  const possible = options.find(([, operand]) => operand !== MISSING_CLASS);
  return possible ?? ["create", MISSING_CLASS, "0"];
}

type Answer = { readonly facts: ClassFacts } | { readonly outcome: Outcome };

function parseAnswers(stdout: string): Answer[] {
  return stdout.split("\n").flatMap((line) => {
    try {
      return /^\{"(facts|outcome)":/.test(line) ? [JSON.parse(line) as Answer] : [];
    } catch {
      // The last line may have been cut short.
      return [];
    }
  });
}

function requestsFor(classes: ClassNames, guards: readonly Pick<Guard, "steps">[]): string {
  const requests = [
    ...[...classes.values()].map((name) => ["describe", name]),
    ...guards.map(({ steps }) => ["try", ...steps.flatMap((step) => encode(step, classes))]),
  ];
  return requests.map((fields) => `${fields.join("\t")}\n`).join("");
}

function readAnswers(stdout: string): Probed {
  const answers = parseAnswers(stdout);
  const facts = answers.flatMap((answer) => ("facts" in answer ? answer.facts : []));
  const outcomes = answers.flatMap((answer) => ("outcome" in answer ? answer.outcome : []));
  return { facts: new Map(facts.map((each) => [each.name, each])), outcomes };
}

export const PROBE_ARGUMENTS = ["gamesjudge.Probe", CLASSES_JAR];

export async function probeWarm(
  jvm: WarmProcess,
  classes: ClassNames,
  guards: readonly Guard[],
): Promise<Probed | undefined> {
  const run = await jvm.run(PROBE_ARGUMENTS, requestsFor(classes, guards));
  return run?.status === 0 ? readAnswers(run.stdout) : undefined;
}

export async function probe(
  runner: Runner,
  launch: Launch,
  classes: ClassNames,
  guards: readonly Guard[],
): Promise<Probed> {
  const seconds = Math.max(LEAST_SECONDS, SHARE_OF_LIMIT * runner.limits.seconds);
  const limits = { ...runner.limits, seconds, outputMegabytes: OUTPUT_MEGABYTES };
  let facts: Probed["facts"] = new Map();
  const outcomes: Outcome[] = [];
  const hung = new Set<string>();
  for (let restarts = 0; restarts <= MOST_RESTARTS; restarts++) {
    // Skip the other guards of a class that has hung. It has already lost its points, and they
    // would probably hang too.
    const left = guards
      .slice(outcomes.length)
      .map((guard) => (hung.has(guard.owner) ? NO_GUARD : guard));
    const input = requestsFor(classes, left);
    const run = await runner.run(launch, input, { limits });
    // The probe describes the classes before it runs any of their code. So if it printed nothing,
    // the fault is the machine's and not the student's.
    if (run.stdout === "" && run.status !== 0) throw toolFailure("java", run);
    const answered = readAnswers(run.stdout);
    facts = answered.facts;
    outcomes.push(...answered.outcomes);
    const unended = guards[outcomes.length];
    if (unended) outcomes.push({ kind: "never ended" });
    if (unended && !unended.isAdvice) hung.add(unended.owner);
    if (outcomes.length >= guards.length) break;
  }
  return { facts, outcomes };
}
