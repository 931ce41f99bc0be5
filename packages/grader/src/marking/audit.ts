/** If the problem's own right solution fails where a student did, the mistake is in the problem. */
import type { Test } from "../model/problem.js";
import { isError, type Finding } from "../model/result.js";
import { ProblemError } from "../support/errors.js";
import { linesOf } from "../support/lines.js";
import type { GradingContext } from "./grading-context.js";
import { assessRun, type TestRun } from "./test-run.js";

const LINE_SHOWN = 200;

const quoted = (line: string | null): string =>
  line === null ? "nothing more" : JSON.stringify(line.slice(0, LINE_SHOWN));

function describeDisagreement({ test, ending, difference }: TestRun, solution: string): string {
  const file = `data/${test.name}`;
  if (ending !== null || !difference) {
    return `${file}.in: ${solution} ${ending ?? "gives an output that the output validator refuses"}`;
  }
  const { line, expected, actual } = difference;
  return `${file}.ans:${line}: this has ${quoted(expected)}, and ${solution} prints ${quoted(actual)}`;
}

/** All that a solution lost points for. */
export interface Losses {
  readonly tests: readonly Test[];
  readonly unitTests: readonly string[];
  readonly errors: readonly Finding[];
}

const mistake = (cause: string): ProblemError =>
  new ProblemError(`the problem has a mistake: ${cause}`);

/** Throws a `ProblemError` if any of the losses is the problem's own mistake. */
export async function audit(
  context: GradingContext,
  { tests, unitTests, errors }: Losses,
): Promise<void> {
  const { references } = context;
  if (!references) return;
  const [{ name }] = references.solutions;
  const { program, findings, verdict } = await references.prepared();
  const own = findings.filter(isError);
  const [cause] = linesOf(own[0]?.message ?? "");
  // If the reference does not build, we cannot check that the student is at fault, so give no mark.
  if (verdict !== undefined) throw mistake(`${name} does not build: ${cause}`);
  const shared = own.find(
    (finding) =>
      finding.class !== undefined && errors.some((other) => other.class === finding.class),
  );
  if (shared) throw mistake(`structure.yaml: for ${name} too, ${shared.message}`);

  const runs = await Promise.all(tests.map(({ input }) => references.runTest(input)));
  for (const [at, test] of tests.entries()) {
    const run = runs[at];
    if (!run || !program) continue;
    const result = await assessRun({ ...context, program }, test, run);
    if (result.verdict !== "accepted") throw mistake(describeDisagreement(result, name));
  }
  const outcomes = await Promise.all(unitTests.map((test) => references.runUnitTest(test)));
  for (const [at, outcome] of outcomes.entries()) {
    if (outcome && outcome.verdict !== "accepted") {
      throw mistake(`${name} fails the test ${unitTests[at]} too: ${outcome.message}`);
    }
  }
}
