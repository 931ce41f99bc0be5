import type { Counterexample, Finding, Result, RuleResult } from "../model/result.js";

function findingForStudent({ forStudent: message, ...finding }: Finding): Finding[] {
  if (message === undefined) return [finding];
  return message === "" ? [] : [{ severity: finding.severity, message }];
}

function exampleForStudent(examples: Result | RuleResult): Counterexample | undefined {
  const { counterexample, studentsExample } = examples;
  const shown = counterexample?.secret ? studentsExample : (counterexample ?? undefined);
  if (!shown?.validator) return shown;
  return { ...shown, validator: { ...shown.validator, forInstructor: "" } };
}

function ruleForStudent(rule: RuleResult): RuleResult {
  const { name, earned, possible, broken, blockedBy } = rule;
  const counterexample = exampleForStudent(rule);
  return {
    name,
    earned,
    possible,
    ...(broken && { broken }),
    ...(blockedBy !== undefined && { blockedBy }),
    ...(counterexample && { counterexample }),
  };
}

/** For the reports that students read. */
export interface SecrecyOptions {
  /** Shows them the secret tests too. */
  readonly showTests?: boolean | undefined;
}

/** The result without its secrets. Everything that is meant for a student is made from this. */
export function forStudent(result: Result, { showTests }: SecrecyOptions = {}): Result {
  if (showTests) return result;
  const { verdict, score, points, ran, tests, brokenRules } = result;
  return {
    verdict,
    score,
    points,
    ran,
    tests,
    brokenRules,
    rules: result.rules.map(ruleForStudent),
    counterexample: exampleForStudent(result) ?? null,
    findings: result.findings.flatMap(findingForStudent),
    ...(result.remarks && { remarks: result.remarks }),
  };
}
