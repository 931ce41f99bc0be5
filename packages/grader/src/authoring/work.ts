/** What the functions that write and check a problem have in common. */

/** How a problem's own solutions are run. */
export interface AuthoringOptions
  extends RunningOptions, Pick<MarkOptions, "signal" | "onProgress"> {}

/**
 * Makes a grading context for `work`. Its programs are ended when the work is done, or when the
 * signal is aborted.
 */
export async function withContext<T>(
  options: GraderOptions & AuthoringOptions,
  work: (context: GradingContext) => Promise<T>,
): Promise<T> {
  const context = await createContext(options);
  const { runner } = context;
  try {
    return await work({ ...context, runner: runner.forSubmission(options) });
  } finally {
    await runner.close();
  }
}

import { createContext } from "../grader/context.js";
import type { GraderOptions, RunningOptions } from "../grader/options.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { MarkOptions } from "../marking/mark.js";
import { referencesOf, rightSolutions, type References } from "../references/references.js";

/** Throws unless the problem has a reference, and it builds. */
export async function workingReferences(
  context: GradingContext,
  solutions = rightSolutions(context.problem),
): Promise<References> {
  const { problem, checker, tests } = context;
  // Only the reference's answers are needed here, so skip the unit tests and the structure checks.
  const building = { ...context, unitTests: undefined, checksStructure: "never" } as const;
  const references = referencesOf(solutions, building, checker, tests);
  if (!references) {
    throw new Error(
      `${problem.source ?? problem.id} has no solution in submissions/accepted that the judge can run`,
    );
  }
  for (const solution of references.solutions) await references.program(solution);
  return references;
}
