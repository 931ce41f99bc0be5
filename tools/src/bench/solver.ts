import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GAMES, OUTSIDE_CASES } from "../paths.js";
import {
  race,
  report,
  SCRATCH,
  timeProcess,
  type BenchOptions,
  type CommandLine,
  type Run,
} from "./measure.js";

const SAMPLES = [
  { set: "L2_R2", count: 1000, rounds: 3 },
  { set: "L1_R2", count: 100, rounds: 3 },
  { set: "L1_R3", count: 5, rounds: 1 },
];

const ours = (...flags: string[]): CommandLine => [
  process.execPath,
  GAMES,
  "solve",
  "connect-four",
  ...flags,
];

export function benchSolver({ peer }: BenchOptions): void {
  for (const { set, count, rounds } of SAMPLES) {
    const source = path.join(OUTSIDE_CASES, "connect-four", `Test_${set}`);
    if (!existsSync(source)) {
      report(set, `skipped: ${source} is not there`);
      continue;
    }
    const expected = readFileSync(source, "utf8").split(/\r?\n/).slice(0, count);
    const input = path.join(SCRATCH, set);
    writeFileSync(input, expected.map((line) => `${line.replace(/ .*/, "")}\n`).join(""));

    const checked = (command: CommandLine) => (): Run => {
      const run = timeProcess(command, input);
      const answers = run.stdout.split(/\r?\n/).map((line) => line.split(" ", 2).join(" "));
      const wrong = expected.find((line, at) => answers[at] !== line);
      if (wrong !== undefined) throw new Error(`${command.join(" ")} did not print "${wrong}"`);
      return run;
    };
    const ms = race<string>(rounds, {
      "all cores": checked(ours()),
      "one thread": checked(ours("--jobs", "1")),
      ...(peer !== undefined && { peer: checked(["sh", "-c", peer]) }),
    });
    for (const [name, time = NaN] of Object.entries(ms)) {
      const ratio =
        ms.peer === undefined ? "" : `, ${(time / ms.peer).toFixed(2)} × the peer's time`;
      report(`${set}, first ${count}, ${name}`, `${(time / 1000).toFixed(1)} s${ratio}`);
    }
  }
}
