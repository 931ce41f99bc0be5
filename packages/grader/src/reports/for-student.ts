import type { Finding, Result } from "../model/result.js";

function findingForStudent({ forStudent: message, ...finding }: Finding): Finding[] {
  if (message === undefined) return [finding];
  return message === "" ? [] : [{ severity: finding.severity, message }];
}

/** For the reports that students read. */
export interface SecrecyOptions {
  /** Shows them the secret tests too. */
  readonly showTests?: boolean | undefined;
}

/** The result without its secrets. Everything that is meant for a student is made from this. */
export function forStudent(result: Result, { showTests }: SecrecyOptions = {}): Result {
  if (showTests) return result;
  const { verdict, score, points, ran, tests, brokenRules, counterexample } = result;
  return {
    verdict,
    score,
    points,
    ran,
    tests,
    brokenRules,
    counterexample: counterexample?.secret ? (result.studentsExample ?? null) : counterexample,
    findings: result.findings.flatMap(findingForStudent),
  };
}
