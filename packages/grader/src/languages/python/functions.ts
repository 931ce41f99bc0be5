/** Exercises in which a solution is some functions, and a test is a call. */
import type { Call } from "../../model/call.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import { limitOf } from "../../running/limits.js";
import { Runner } from "../../running/runner.js";
import { linesOf } from "../../support/lines.js";
import type { Program } from "../language.js";
import type { FunctionCalling } from "../script.js";
import DOCTESTS from "./helpers/doctests.py";
import FUNCTIONS from "./helpers/functions.py";

const CALLER = `${JUDGE_FOLDER}/functions.py`;
const DOCTEST_READER = `${JUDGE_FOLDER}/doctests.py`;

export const pythonFunctions: FunctionCalling = {
  caller: CALLER,
  helpers: { [CALLER]: FUNCTIONS, [DOCTEST_READER]: DOCTESTS },
  defines: (text, name) => new RegExp(`^(def +)?${name} *[(=]`, "mu").test(text),
};

export interface Doctests {
  readonly calls: readonly Call[];
  /**
   * The line numbers of doctests that cannot be used, because they are not a call of a function
   * with plain values. A method call is one example.
   */
  readonly unused: readonly number[];
}

/**
 * Reads and runs doctests with Python's own `doctest`. Throws, with the line number, if the
 * reference fails one of them.
 */
export async function readDoctests(
  runner: Runner,
  reference: Program,
  file: string,
  text: string,
): Promise<Doctests> {
  const command = reference.command.map((word) => (word === CALLER ? DOCTEST_READER : word));
  // In Markdown, the end of a block of code would be read as a line of the answer.
  const request = { text: text.replace(/^ *(```|~~~).*/gm, ""), isPython: /\.py$/i.test(file) };
  const run = await runner.run({ ...reference, command }, JSON.stringify(request));
  if (run.status !== 0 || run.limit) {
    const ending =
      limitOf(run, runner.limits)?.ending ?? `failed: ${linesOf(run.stderr.trim()).at(-1)}`;
    throw new Error(`${file}: on these doctests, the reference ${ending}`);
  }
  const answer = JSON.parse(linesOf(run.stdout).at(-1) ?? "") as
    Doctests | { mistake: string; line?: number };
  if (!("mistake" in answer)) return answer;
  throw new Error(
    `${file}${answer.line === undefined ? "" : `:${answer.line}`}: ${answer.mistake}`,
  );
}
