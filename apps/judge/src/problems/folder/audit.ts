/** What the problem's own right solution loses too is the problem's mistake, and no student's. */
import type { GradingContext } from "../../marking/mark.js";
import { judgeRun, type TestRun } from "../../marking/test-run.js";
import { JudgeError } from "../../model/judge-error.js";
import { linesOf } from "../../model/lines.js";
import type { Losses } from "../../model/problem.js";
import { remembered } from "../../model/remembered.js";
import { isError, type TestResult } from "../../model/result.js";
import type { References } from "./references.js";

const quoted = (line: string | null): string =>
  line === null ? "nothing more" : JSON.stringify(line.slice(0, 200));

function describeDisagreement(
  { test, ending, difference }: TestRun,
  solution: string,
  file = `data/${test.name}`,
): string {
  if (ending !== null || !difference) return `${file}.in: ${solution} ${ending ?? "fails"}`;
  const { line, expected, actual } = difference;
  return `${file}.ans:${line}: this has ${quoted(expected)}, and ${solution} prints ${quoted(actual)}`;
}

export function createAudit(
  references: References,
  context: GradingContext,
): (losses: Losses) => Promise<void> {
  const [{ name }] = references.solutions;
  const unitResults = new Map<string, Promise<TestResult>>();
  const mistake = (cause: string): JudgeError =>
    new JudgeError(`the problem has a mistake: ${cause}`);

  return async ({ tests, unitTests, errors }) => {
    const { program, unit, findings, verdict } = await references.prepared();
    const own = findings.filter(isError);
    const [cause] = linesOf(own[0]?.message ?? "");
    // Without it, nothing shows that the student's losses are the student's.
    if (verdict !== undefined) throw mistake(`${name} does not build: ${cause}`);
    const shared = own.find(
      (finding) =>
        finding.class !== undefined && errors.some((other) => other.class === finding.class),
    );
    if (shared) throw mistake(`structure.yaml: for ${name} too, ${shared.message}`);

    const runs = await Promise.all(tests.map(({ input }) => references.runTest(input)));
    for (const [at, test] of tests.entries()) {
      const run = runs[at];
      const judged = run && program && judgeRun({ ...context, program }, test, run);
      if (judged && judged.verdict !== "accepted")
        throw mistake(describeDisagreement(judged, name));
    }
    const failed = unit?.tests.filter((test) => unitTests.includes(test.name)) ?? [];
    for (const result of await Promise.all(
      failed.map((test) => remembered(unitResults, test.name, () => test.run())),
    )) {
      if (result.verdict !== "accepted")
        throw mistake(`${name} fails the test ${result.name} too: ${result.message}`);
    }
  };
}
