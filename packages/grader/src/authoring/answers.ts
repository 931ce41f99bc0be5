/** Answers for the instructor's own inputs. */
import { existsSync } from "node:fs";
import path from "node:path";
import type { Files } from "../files/files.js";
import { replaceFile } from "../files/replace.js";
import { withLineFeeds } from "../files/text.js";
import type { GradingContext } from "../marking/grading-context.js";
import { runFresh } from "../marking/test-run.js";
import type { Problem, Test } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import { References } from "../references/references.js";
import { linesOf } from "../support/lines.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";

/** Gives the names of the files that it wrote. It writes none unless every input has an answer. */
export async function writeAnswers(problem: Problem, options: AuthoringOptions): Promise<string[]> {
  const { unanswered = [], source = "" } = problem;
  if (unanswered.length === 0) return [];
  if (!existsSync(path.join(source, "data"))) {
    throw new Error(
      `${source}: answers can be written only into a problem's own folder; give the folder that holds data`,
    );
  }
  const files = await withContext(
    { ...options, problem: { ...problem, unanswered: [] } },
    async (context) => {
      const references = await workingReferences(context);
      const answers: Files = new Map();
      for (const { name, input } of unanswered) {
        answers.set(
          `${name}.ans`,
          Buffer.from(await answerTo({ name, input, expected: "" }, references, context)),
        );
      }
      return answers;
    },
  );
  withFileName(source, () => {
    for (const [name, answer] of files) replaceFile(path.join(source, "data", name), answer);
  });
  return [...files.keys()].map((name) => `data/${name}`);
}

/** Throws unless every right solution ends well and agrees. */
async function answerTo(
  test: Test,
  references: References,
  context: GradingContext,
): Promise<string> {
  const [first, ...others] = references.solutions;
  const refuse = (cause: string): Error =>
    new Error(`data/${test.name}.in: ${cause}, so no answer was written`);
  const { run, ending } = await runFresh(
    { ...context, validator: undefined, program: await references.program() },
    test,
  );
  if (ending !== null) {
    throw refuse([`${first.name} ${ending}`, ...linesOf(run.stderr.trim()).slice(-1)].join(": "));
  }
  const expected = withLineFeeds(run.stdout);
  for (const other of others) {
    const { verdict } = await runFresh(
      { ...context, program: await references.program(other) },
      { ...test, expected },
    );
    if (verdict !== "accepted") throw refuse(`${first.name} and ${other.name} do not agree on it`);
  }
  return expected;
}
