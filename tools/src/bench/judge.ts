import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { JUDGE, ROOT } from "../paths.js";
import { race, report, SCRATCH, timeProcess, withPeakMemory, type CommandLine } from "./measure.js";

const OURS: CommandLine = [process.execPath, JUDGE];

/** Each call adds two new players, gives each a card, and has them fight once. */
function growingCast(n: number): string[] {
  return [
    `AddPlayer Beginner rookie${n}`,
    `AddPlayer Advanced veteran${n}`,
    `AddCard Trap snare${n}`,
    `AddCard Magic charm${n}`,
    `AddPlayerCard rookie${n} snare${n}`,
    `AddPlayerCard veteran${n} charm${n}`,
    `Fight rookie${n} veteran${n}`,
  ];
}

function fixedCast(n: number): string[] {
  return n < 10
    ? growingCast(n)
    : [`Fight rookie${n % 10} veteran0`, `AddPlayerCard rookie0 snare${n % 10}`];
}

function writeScript(length: number, block: (n: number) => string[]): string {
  const lines: string[] = [];
  for (let n = 0; lines.length < length; n++) lines.push(...block(n));
  const file = path.join(SCRATCH, `${block.name}-${length}.txt`);
  writeFileSync(file, [...lines.slice(0, length - 1), "Exit", ""].join("\n"));
  return file;
}

function compileJava(): CommandLine {
  const folder = path.join(ROOT, "examples/monsters-java");
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".java"))
    .map((name) => path.join(folder, name));
  timeProcess(["javac", "-d", SCRATCH, ...sources]);
  return ["java", "-cp", SCRATCH, "Main"];
}

function reportGrowth(label: string, block: (n: number) => string[], lengths: number[]): void {
  for (const length of lengths) {
    const { ms, peakMegabytes: peak } = withPeakMemory([JUDGE], writeScript(length, block));
    report(
      `${label}, ${length.toLocaleString("en")} lines`,
      `${ms.toFixed(0)} ms, peak ${peak} MiB`,
    );
  }
}

export function benchJudge(): void {
  const java = compileJava();
  for (const [length, rounds] of [
    [30, 41],
    [100_000, 11],
  ] as const) {
    const script = writeScript(length, growingCast);
    if (
      timeProcess(OURS, script).stdout !== timeProcess(java, script).stdout.replaceAll("\r", "")
    ) {
      throw new Error(`the judge and the Java solution disagree on ${length} lines`);
    }
    const ms = race(rounds, {
      bare: () => timeProcess([process.execPath, "-e", ""]),
      ours: () => timeProcess(OURS, script),
      java: () => timeProcess(java, script),
    });
    report(
      `${length.toLocaleString("en")} lines`,
      `${ms.ours.toFixed(0)} ms: ${(ms.ours / ms.bare).toFixed(2)} × bare node (${ms.bare.toFixed(0)} ms), ` +
        `${(ms.java / ms.ours).toFixed(1)} × as fast as Java (${ms.java.toFixed(0)} ms)`,
    );
  }
  reportGrowth("growing cast", growingCast, [100_000, 1_000_000]);
  reportGrowth("fixed cast", fixedCast, [100_000, 1_000_000]);
}
