import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { errorCode, reasonOf } from "@games/core/text";
import pLimit, { type LimitFunction } from "p-limit";
import { JudgeError } from "../model/judge-error.js";
import { killTree, MARK_VARIABLE, treeMegabytes } from "./process-tree.js";

export interface Limits {
  /** By the clock, start-up included. */
  readonly seconds: number;
  readonly memoryMegabytes: number;
  /** For stdout and stderr together. */
  readonly outputMegabytes: number;
}

/** How to start a program. */
export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** What the language's runtime needs beside the solution's own memory. */
  readonly overheadMegabytes?: number;
  /** A compiler of the machine's own, which runs none of the solution's code and needs no wrapper. */
  readonly trusted?: boolean;
}

export interface Run {
  readonly stdout: string;
  /** Its start only. */
  readonly stderr: string;
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly limit: "time" | "memory" | "output" | undefined;
  readonly ms: number;
}

const STDERR_KEPT = 16 * 1024;
const MEMORY_POLL_MS = 100;
/** How long a pipe may stay open after its process has ended. */
const DRAIN_MS = 500;

const running = new Set<() => void>();
// Before the scratch folders go, or a solution could write new files into them.
process.prependListener("exit", () => {
  for (const stop of running) stop();
});

function execute(
  [program = "", ...args]: readonly string[],
  launch: Launch,
  input: string,
  limits: Limits,
): Promise<Run> {
  const mark = randomUUID();
  const started = performance.now();
  const child = spawn(program, args, {
    cwd: launch.cwd,
    detached: process.platform !== "win32",
    windowsVerbatimArguments: /cmd(\.exe)?$/i.test(program),
    env: { ...process.env, [MARK_VARIABLE]: mark, PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" },
  });
  let limit: Run["limit"];
  let ended = false;
  const stop = (): void => {
    if (child.pid !== undefined) killTree(child.pid, mark, ended);
  };
  const stopAt = (reached: Run["limit"]): void => {
    if (limit === undefined) stop();
    limit ??= reached;
  };
  running.add(stop);

  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  let printed = 0;
  let stderrBytes = 0;
  const isWithinLimit = (chunk: Buffer): boolean => {
    if ((printed += chunk.length) <= limits.outputMegabytes * 2 ** 20) return true;
    stopAt("output");
    return false;
  };
  child.stdout.on("data", (chunk: Buffer) => isWithinLimit(chunk) && stdout.push(chunk));
  child.stderr.on("data", (chunk: Buffer) => {
    if (isWithinLimit(chunk) && stderrBytes < STDERR_KEPT) stderr.push(chunk);
    stderrBytes += chunk.length;
  });
  // A solution may end without reading all its input.
  child.stdin.on("error", () => undefined).end(input);

  let deadline = setTimeout(stopAt, limits.seconds * 1000, "time");
  const watch = setInterval(() => {
    if (treeMegabytes(mark) > limits.memoryMegabytes + (launch.overheadMegabytes ?? 0))
      stopAt("memory");
  }, MEMORY_POLL_MS);

  return new Promise<Run>((resolve, reject) => {
    child.on("error", (error) => {
      const reason =
        errorCode(error) === "ENOENT" ? "it is not installed, or not on PATH" : reasonOf(error);
      reject(new JudgeError(`cannot run ${program}: ${reason}`));
    });
    child.on("exit", () => {
      ended = true;
      stop();
      clearTimeout(deadline);
      deadline = setTimeout(() => {
        setImmediate(() => [child.stdout.destroy(), child.stderr.destroy()]);
      }, DRAIN_MS);
    });
    child.on("close", (status, signal) => {
      resolve({
        stdout: Buffer.concat(stdout).toString(),
        stderr: Buffer.concat(stderr).subarray(0, STDERR_KEPT).toString(),
        status: status ?? signal ?? "a signal",
        limit,
        ms: performance.now() - started,
      });
    });
  }).finally(() => {
    clearTimeout(deadline);
    clearInterval(watch);
    running.delete(stop);
  });
}

/** Runs programs under limits, no more at once than there are jobs. */
export class Runner {
  readonly #slot: LimitFunction;

  constructor(
    readonly jobs: number,
    readonly limits: Limits,
    /** A command to run each solution under. */
    private readonly wrapper: readonly string[] = [],
  ) {
    this.#slot = pLimit(jobs);
  }

  run(launch: Launch, input: string, limits = this.limits): Promise<Run> {
    const wrapper = launch.trusted
      ? []
      : this.wrapper.map((word) => word.replaceAll("{dir}", () => launch.cwd));
    return this.#slot(() => execute([...wrapper, ...launch.command], launch, input, limits));
  }
}

/** For compilers and other tools, which are not what is being judged. */
export const TOOL_LIMITS: Limits = { seconds: 60, memoryMegabytes: 2048, outputMegabytes: 16 };
