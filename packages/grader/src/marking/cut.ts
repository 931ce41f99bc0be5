import type { Shrinking } from "../model/problem.js";
import { binarySearch } from "../support/collections.js";
import { linesOf, scriptOf } from "../support/lines.js";
import type { TestContext, TestRun } from "./test-run.js";

/**
 * Shortens a failed test when there is no reference. Without one, we cannot know the answer to a
 * changed script. But we can drop the input after the line that went wrong, and running the
 * solution on the first lines shows which line that is.
 */
export async function cutAfterFault(
  { runner, program }: TestContext,
  shrinking: Shrinking,
  failed: TestRun,
): Promise<TestRun> {
  const { test, run, difference, verdict } = failed;
  const hasCrashed = verdict === "runtime-error";
  // If the output is only too short, we cannot tell which input line should have printed the rest.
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
