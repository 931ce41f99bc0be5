import type { Shrinking } from "../model/problem.js";
import { binarySearch } from "../support/collections.js";
import { linesOf, scriptOf } from "../support/lines.js";
import type { TestContext, TestRun } from "./test-run.js";

/**
 * Without a reference, no other script's answer is known. But whatever follows the line that went
 * wrong can go, and the solution itself shows which line that is.
 */
export async function cutAfterFault(
  { runner, program }: TestContext,
  shrinking: Shrinking,
  failed: TestRun,
): Promise<TestRun> {
  const { test, run, difference, verdict } = failed;
  const hasCrashed = verdict === "runtime-error";
  // Of output that merely stops short, nothing shows where the missing line was due.
  if (!difference || (difference.actual === null && !hasCrashed)) return failed;
  const upToFault = (output: string): string => scriptOf(linesOf(output).slice(0, difference.line));
  const lines = linesOf(test.input);
  const firstLines = (count: number): string =>
    scriptOf(shrinking.makeValid(lines.slice(0, count)) ?? lines);
  const count = await binarySearch(async (tried) => {
    const shorter = await runner.run(program, firstLines(tried));
    const endsAlike = difference.actual !== null || shorter.status === run.status;
    return endsAlike && upToFault(shorter.stdout) === upToFault(run.stdout);
  }, lines.length);
  const cut = { ...test, input: firstLines(count), expected: upToFault(test.expected) };
  return { ...failed, test: cut, run: { ...run, stdout: upToFault(run.stdout) } };
}
