/** Compares what a class did when it was called with what the statement says. */
import type { Finding } from "../../model/result.js";
import type { Expectation, Guard, Structure } from "../../model/structure.js";
import type { Outcome } from "./probe.js";

const SHOWN = 200;

interface Violation {
  /** What the class did instead. In the message, this text follows the word "but". */
  readonly instead: string;
  /**
   * A key for the cause. Guards that fail for the same cause have the same key, and give one
   * finding.
   */
  readonly fault?: string;
  readonly isOnlySpacing?: boolean;
}

function describeExpectation(expected: Expectation): string {
  if ("throws" in expected) return `throw IllegalArgumentException("${expected.throws}")`;
  return "returns" in expected ? `return ${expected.returns}` : "throw";
}

function checkReturned(expected: Expectation, value: string): Violation | undefined {
  if ("throws" in expected) return { instead: "it throws nothing" };
  if ("returns" in expected) {
    return value === expected.returns
      ? undefined
      : { instead: `it returns ${value.slice(0, SHOWN)}` };
  }
  if (!expected.neverReturns.test(value)) return undefined;
  return {
    instead: `it returns "${value.slice(0, SHOWN)}". ${expected.because}`,
    fault: expected.because,
  };
}

function checkThrown(
  expected: Expectation,
  thrown: Extract<Outcome, { kind: "threw" }>,
): Violation | undefined {
  if ("neverReturns" in expected) return undefined;
  const { type, message, origin } = thrown;
  const thrower = origin ?? "it";
  const fault = `${thrower} ${type} ${message}`;
  if ("throws" in expected && thrown.isIllegalArgument) {
    if (message === expected.throws) return undefined;
    if (message.trimEnd() === expected.throws.trimEnd()) {
      const isShorter = message.length < expected.throws.length;
      const slip = isShorter ? "lacks the" : "adds a";
      const cure = isShorter ? "add" : "remove";
      const instead = `${thrower} ${slip} space at the end; ${cure} it, in case the online judge compares the message`;
      return { instead, fault, isOnlySpacing: true };
    }
  }
  return { instead: `${thrower} throws ${type}("${message.slice(0, SHOWN)}")`, fault };
}

function violationOf({ expected }: Guard, outcome: Outcome): Violation | undefined {
  switch (outcome.kind) {
    case "unreachable":
      // The class or the member that is missing has a finding of its own.
      return undefined;
    case "never ended":
      return { instead: "it hung or ended the program" };
    case "returned":
      return checkReturned(expected, outcome.value);
    case "threw":
      return checkThrown(expected, outcome);
  }
}

/**
 * The class that loses the points for a failed guard. A guard may use several classes, so it is the
 * class that threw the exception, if that is one of the problem's. Otherwise it is the guard's
 * owner.
 */
function culpritOf(guard: Guard, outcome: Outcome, { classes }: Structure): string {
  const file = outcome.kind === "threw" ? outcome.origin?.split(":")[0] : undefined;
  return classes.find(({ name }) => `${name}.java` === file)?.name ?? guard.owner;
}

/** One finding for each fault, however many guards it breaks. */
export function checkGuards(structure: Structure, outcomes: readonly Outcome[]): Finding[] {
  const faults = new Map<string, Finding>();
  const violated = new Set<string | undefined>();
  for (const [at, guard] of structure.guards.entries()) {
    const outcome = outcomes[at];
    const violation = outcome && violationOf(guard, outcome);
    if (!violation || violated.has(guard.dependsOn)) continue;
    violated.add(guard.label);
    const isError = !guard.isAdvice && !violation.isOnlySpacing;
    const advice = guard.isAdvice
      ? "; the statement does not demand this, but the course's tests may"
      : "";
    const fault = violation.fault ?? guard.label;
    if (faults.has(fault)) continue;
    const verb = isError ? "must" : "should";
    const demand = `${guard.label} ${verb} ${describeExpectation(guard.expected)}`;
    faults.set(fault, {
      severity: isError ? "error" : "warning",
      message: `${demand}, but ${violation.instead}${advice}`,
      class: culpritOf(guard, outcome, structure),
      demand,
      quotedRule: "because" in guard.expected ? guard.expected.because : undefined,
    });
  }
  return [...faults.values()];
}
