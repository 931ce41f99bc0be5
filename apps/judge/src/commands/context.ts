/** What `check` and `grade` share. */
import { availableParallelism, constants } from "node:os";
import { printable } from "@games/core/text";
import { parseArgsStringToArgv } from "string-argv";
import { createChecker, type CheckerName } from "../model/checkers.js";
import type { GradingContext } from "../marking/mark.js";
import { readTests } from "../problems/test-files.js";
import type { Problem } from "../model/problem.js";
import { BatchedOutput } from "../replay/descriptors.js";
import { JudgeError } from "../model/judge-error.js";
import { TOOL_LIMITS } from "../running/launch.js";
import { Runner } from "../running/runner.js";
import { withScratch } from "../running/scratch.js";

export interface GradingFlags {
  readonly cmd?: string;
  readonly tests?: string;
  readonly checker: CheckerName;
  readonly precision: number;
  readonly seed: number;
  readonly timeLimit: number;
  readonly memoryLimit: number;
  readonly outputLimit: number;
  readonly shrinkTime: number;
  readonly wrap?: string;
  readonly encoding?: string;
  readonly jobs?: number;
}

/** A wrapper that does not work would otherwise fail every student. */
async function checkWrapper(runner: Runner): Promise<void> {
  const command = process.platform === "win32" ? ["cmd.exe", "/c", "exit"] : ["sh", "-c", ":"];
  const { status, stderr } = await withScratch((cwd) =>
    runner.run({ command, folder: cwd, purpose: "test" }, "", { limits: TOOL_LIMITS }),
  );
  if (status !== 0)
    throw new JudgeError(
      `--wrap cannot run an empty command: ${stderr.trim() || `status ${status}`}`,
    );
}

/** A mistyped program is no fault of the solution's. A path may be a student's own file, so it is not asked for. */
async function checkCommand(runner: Runner, line: string): Promise<void> {
  if (line.trim() === "")
    throw new Error("--cmd is empty; give the command that runs the solution");
  const program = /^\s*(\w[\w.+-]*)(?:\s|$)/.exec(line)?.[1];
  if (program === undefined || process.platform === "win32") return;
  const command = ["sh", "-c", `command -v ${program}`];
  const { status } = await withScratch((cwd) =>
    runner.run({ command, folder: cwd, purpose: "test" }, "", { limits: TOOL_LIMITS }),
  );
  if (status !== 0)
    throw new JudgeError(`--cmd cannot run ${program}: it is not installed, or not on PATH`);
}

export async function createContext(
  problem: Problem,
  flags: GradingFlags,
): Promise<GradingContext> {
  const limits = {
    seconds: flags.timeLimit,
    memoryMegabytes: flags.memoryLimit,
    outputMegabytes: flags.outputLimit,
  };
  const runner = new Runner(
    flags.jobs ?? availableParallelism(),
    limits,
    parseArgsStringToArgv(flags.wrap ?? ""),
  );
  if (flags.wrap !== undefined) await checkWrapper(runner);
  if (flags.cmd !== undefined) await checkCommand(runner, flags.cmd);
  return {
    problem,
    runner,
    tests:
      flags.tests === undefined
        ? await problem.tests(flags.seed)
        : await readTests(flags.tests, flags.encoding),
    checker: createChecker(flags.checker, flags.precision),
    shrinkSeconds: flags.shrinkTime,
  };
}

/** Exiting, unlike dying of the signal, ends the solutions and removes the scratch folders. */
export function exitOnSignals(lastWords: () => void = () => undefined): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      try {
        lastWords();
      } finally {
        process.exit(128 + constants.signals[signal]);
      }
    });
  }
}

/** Students' text stays text, wherever the report ends up being shown. */
export function print(text: string, descriptor: 1 | 2 = 1): void {
  const output = new BatchedOutput(descriptor);
  output.write(printable(text));
  output.flush();
}
