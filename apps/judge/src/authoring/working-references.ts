import type { GradingContext } from "../marking/grading-context.js";
import { isError } from "../model/result.js";
import type { FolderProblem } from "../problem-files/load.js";
import { referencesOf } from "../references/guide.js";
import type { References } from "../references/references.js";

/** Throws unless the problem has a reference, and it builds. */
export async function workingReferences(
  problem: FolderProblem,
  context: GradingContext,
): Promise<References> {
  const references = referencesOf(problem, context, context.tests);
  if (!references) {
    throw new Error(
      `${problem.source} has no solution in submissions/accepted that the judge can run`,
    );
  }
  for (const solution of references.solutions) {
    const { program, findings } = await references.prepared(solution);
    if (!program) {
      throw new Error(
        `${solution.name}: ${findings.find(isError)?.message ?? "it has no main program"}`,
      );
    }
  }
  return references;
}
