import type { CheckResult, Finding, Marked } from "../model/result.js";

function findingForStudent({ forStudent, ...finding }: Finding): Finding[] {
  if (forStudent === undefined) return [finding];
  return forStudent === "" ? [] : [{ severity: finding.severity, message: forStudent }];
}

/** The result without its secrets. Everything that is meant for a student is made from this. */
export function resultForStudent(result: Marked): CheckResult {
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
