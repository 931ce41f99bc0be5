/**
 * The "white box": the reference program together with its source code. Tests are written from it
 * and checked against it.
 */
import type { Program } from "../languages/language.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Progress } from "../marking/mark.js";
import type { Test } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import type { References } from "../references/references.js";
import { Copies } from "./copies.js";
import { reachedFrom, readCode, withoutMainPart, type CodeFile } from "./source/code.js";

/**
 * Gives what the reference prints for an input. Undefined if the input would not be a fair test,
 * for example because the reference crashes or hangs.
 */
export type Ask = (input: string) => Promise<string | undefined>;

export type Script = Pick<Test, "input" | "expected">;

export interface WhiteBox {
  readonly references: References;
  readonly program: Program;
  /** The files that the tests can reach. */
  readonly code: readonly CodeFile[];
  /** Present where a test is a call of one of these. */
  readonly functions: readonly string[] | undefined;
  readonly copies: Copies;
  readonly checker: Checker;
  /** Whether the problem's validator accepts an output that is not the expected one. */
  readonly acceptsOther: (script: Script, output: string) => Promise<boolean>;
  /** Whether the problem's validator refuses the reference's own output. */
  readonly isRefused: (script: Script) => Promise<boolean>;
  readonly jobs: number;
  readonly onProgress: (progress: Progress) => void;
}

export async function openWhiteBox(
  references: References,
  { problem, checker, validator, runner, encoding, tests }: GradingContext,
  onProgress: WhiteBox["onProgress"] = () => undefined,
): Promise<WhiteBox> {
  const program = await references.program();
  const { sources } = await references.prepared();
  const isBuilt = ({ name }: CodeFile): boolean =>
    !sources || sources.includes(name) || /\.h\w*$/.test(name);
  const all = readCode(references.solutions[0].files, encoding)
    .filter(isBuilt)
    .map(problem.functions ? withoutMainPart : (file) => file);
  const code = program.ran.through === "classes" ? reachedFrom(program.ran.entry, all) : all;
  const copies = new Copies(references);
  const acceptsOther = async (script: Script, output: string): Promise<boolean> =>
    validator !== undefined &&
    !(await validator.refusalOf(
      runner,
      { ...tests.at(-1), name: "that is being written", ...script },
      output,
    ));
  const isRefused = async (script: Script): Promise<boolean> =>
    validator !== undefined && !(await acceptsOther(script, script.expected));
  return {
    references,
    program,
    code,
    functions: problem.functions,
    copies,
    checker,
    acceptsOther,
    isRefused,
    jobs: runner.jobs,
    onProgress,
  };
}

/** Works on as many items at once as there are cores, and gives the results in the items' order. */
export async function forEach<Item, Outcome>(
  { jobs, onProgress }: WhiteBox,
  stage: Progress["stage"],
  items: readonly Item[],
  work: (item: Item) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const queue = items.entries();
  let done = 0;
  async function takeTurns(): Promise<void> {
    for (const [at, item] of queue) {
      outcomes[at] = await work(item);
      onProgress({ stage, done: ++done, total: items.length });
    }
  }
  await Promise.all(Array.from({ length: jobs }, takeTurns));
  return outcomes;
}
