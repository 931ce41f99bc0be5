import { withLineFeeds } from "../files/text.js";
import { runFresh } from "../marking/test-run.js";
import type { Problem } from "../model/problem.js";
import { rightSolutions } from "../references/references.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";

const MOST_MEGABYTES = 64;

/** What a problem's reference did with a script. */
export interface ReferenceRun {
  /** Its output. */
  readonly stdout: string;
  /** Its error output. */
  readonly stderr: string;
  /** Says how it crashed, or which limit it met. Null if it ended well. */
  readonly failure: string | null;
}

/** Runs the first solution in a problem's `submissions/accepted` on a script. */
export function runReference(
  problem: Problem,
  script: string,
  options: AuthoringOptions = {},
): Promise<ReferenceRun> {
  return withContext({ outputLimit: MOST_MEGABYTES, ...options, problem }, async (context) => {
    const references = await workingReferences(context, rightSolutions(problem).slice(0, 1));
    const input = withLineFeeds(script);
    const program = await references.program();
    const { run, ending } = await runFresh(
      { ...context, validator: undefined, program },
      { name: "", input, expected: "" },
    );
    const failure = ending === null ? null : `${references.solutions[0].name} ${ending}`;
    return { stdout: run.stdout, stderr: run.stderr, failure };
  });
}
