import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export interface BenchOptions {
  readonly peer?: string;
  readonly game?: string;
  readonly player?: string;
  readonly pgn?: string;
  readonly solutions?: string;
  readonly games?: number;
  readonly seed?: number;
}

export type CommandLine = readonly [program: string, ...args: string[]];

/** A folder that lasts as long as the benchmark. */
export const SCRATCH = mkdtempSync(path.join(tmpdir(), "games-bench-"));
process.on("exit", () => {
  rmSync(SCRATCH, { recursive: true, force: true });
});

// Extra certificates would add about 140 ms to every start of Node, and make the ratios look
// better.
export const ENV: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export interface Run {
  readonly ms: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Times one whole process, reading from a file and writing to one. */
export function timeProcess([program, ...args]: CommandLine, inputFile?: string, status = 0): Run {
  const outputFile = path.join(SCRATCH, "stdout");
  const input = inputFile === undefined ? "ignore" : openSync(inputFile, "r");
  const output = openSync(outputFile, "w");
  const start = performance.now();
  const result = spawnSync(program, args, {
    stdio: [input, output, "pipe"],
    env: ENV,
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  if (input !== "ignore") closeSync(input);
  closeSync(output);
  if (result.status !== status) {
    throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  }
  return { ms, stdout: readFileSync(outputFile, "utf8"), stderr: result.stderr };
}

/** Times a run of Node, and reads its own peak memory, without its children's. */
export function withPeakMemory(
  args: readonly string[],
  inputFile?: string,
): Run & { peakMegabytes: string } {
  const probe = path.join(SCRATCH, "peak-memory.cjs");
  // On Linux, maxRSS starts at the parent's size; VmHWM is the process's own.
  writeFileSync(
    probe,
    `process.on("exit", () => console.error(process.platform === "linux"
      ? /VmHWM:\\s*(\\d+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1]
      : String(process.resourceUsage().maxRSS)));`,
  );
  const run = timeProcess([process.execPath, "-r", probe, ...args], inputFile);
  const kilobytes = Number(run.stderr.trimEnd().split("\n").at(-1));
  return { ...run, peakMegabytes: (kilobytes / 1024).toFixed(0) };
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

/**
 * The median time of each contestant. They take turns, so that a busy machine slows them all alike.
 */
export function race<Name extends string>(
  rounds: number,
  contestants: Record<Name, () => Run>,
): Record<Name, number> {
  const entries = Object.entries<() => Run>(contestants);
  const laps = Array.from({ length: rounds }, () => entries.map(([, run]) => run().ms));
  const medians = entries.map(([name], at) => [
    name,
    percentile(
      laps.map((lap) => lap[at] ?? NaN),
      0.5,
    ),
  ]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function report(label: string, figure: string): void {
  console.log(`  ${label.padEnd(46)} ${figure}`);
}
