/** Making sure that a tool works before any student depends on it. */
import { NOT_INSTALLED } from "@games/core/text";
import { JudgeError } from "../support/errors.js";
import { TOOL_LIMITS, type Launch, type Run } from "./launch.js";
import type { Runner } from "./runner.js";
import { describeDenial } from "./sandbox/denials.js";
import { withPlainFailure } from "./sandbox/launcher.js";

/** How a POSIX shell says that it found no such program. */
const NOT_FOUND = 127;
const COMPLAINT_SHOWN = 300;

export const runTool = (runner: Runner, launch: Launch, input = ""): Promise<Run> =>
  runner.run(launch, input, { limits: TOOL_LIMITS });

function whyItFailed({ stdout, stderr, limit, status }: Run): string {
  const output = stderr === "" ? stdout : withPlainFailure(stderr);
  const complaint = output.trim().slice(0, COMPLAINT_SHOWN).replace(/\s+/g, " ");
  if (complaint !== "") return complaint;
  return limit ? `it ran into the ${limit} limit` : `it ended with status ${status}`;
}

function sandboxHint({ denials: [denial] }: Run, isWrapped: boolean): string {
  if (!denial) return "";
  const cure = isWrapped
    ? "--wrap runs inside it, so a container needs --no-sandbox"
    : "--allow-read admits a file or a folder for reading";
  return `; the sandbox did not let it ${describeDenial(denial)}, and ${cure}`;
}

/** For `runKnownGood`, where only the exit status matters. */
export const ANY_OUTPUT = /^/;

/** The error for a tool that failed through no fault of a student's. */
export function toolFailure(tool: string, run: Run, isWrapped = false): JudgeError {
  const subject = isWrapped ? `${tool} under --wrap` : tool;
  // Under a wrapper, the missing program may be the wrapper itself, which the shell's message
  // names.
  const isMissing = run.status === NOT_FOUND && !isWrapped;
  const reason = isMissing ? NOT_INSTALLED : whyItFailed(run);
  return new JudgeError(`cannot run ${subject}: ${reason}${sandboxHint(run, isWrapped)}`);
}

/**
 * Runs a program that is known to be right, and gives its output. Throws unless the output matches
 * `expected`. The exit status alone is not enough: some systems have a placeholder command that
 * only prints how to install the real tool.
 */
export async function runKnownGood(
  runner: Runner,
  tool: string,
  launch: Launch,
  expected: RegExp,
): Promise<string> {
  const run = await runTool(runner, launch);
  if (run.status === 0 && expected.test(run.stdout)) return run.stdout;
  const isWrapped = runner.wrapper.length > 0 && launch.role === undefined;
  throw toolFailure(tool, run, isWrapped);
}

/** Sets a tool up when it is first needed. Later callers get the same result, or the same error. */
export function oncePerGrader<T, Rest extends unknown[] = []>(
  setUp: (runner: Runner, ...rest: Rest) => Promise<T>,
): (runner: Runner, ...rest: Rest) => Promise<T> {
  const results = new WeakMap<Runner, Promise<T>>();
  return ({ shared }, ...rest) => {
    const result = results.get(shared) ?? setUp(shared, ...rest);
    results.set(shared, result);
    return result;
  };
}
