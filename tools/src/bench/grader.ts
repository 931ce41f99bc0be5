import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { JUDGE, ROOT } from "../paths.js";
import { report, SCRATCH, timeProcess, type Run } from "./measure.js";

const judge = (status: number, ...args: string[]): Run =>
  timeProcess([process.execPath, JUDGE, ...args], undefined, status);
const seconds = ({ ms }: Run): string => `${(ms / 1000).toFixed(1)} s`;

/** The example, and a copy that never gives the enemy's bonus, each as a zip. */
function makeZips(): { right: string; faulty: string } {
  const zips = { right: path.join(SCRATCH, "right.zip"), faulty: path.join(SCRATCH, "faulty.zip") };
  const folder = path.join(SCRATCH, "solution");
  cpSync(path.join(ROOT, "examples/monsters-java"), folder, { recursive: true });
  judge(0, "check", folder, "--pack", zips.right);
  const file = path.join(folder, "models/battleFields/BattleFieldImpl.java");
  writeFileSync(file, readFileSync(file, "utf8").replace("prepare(enemy);", ""));
  judge(1, "check", folder, "--pack", zips.faulty, "--shrink-time", "0");
  return zips;
}

export function benchCheck(): void {
  const { right, faulty } = makeZips();
  report("a right Java zip", seconds(judge(0, "check", right)));
  const shrunk = judge(1, "check", faulty);
  if (!shrunk.stdout.includes("Smallest script"))
    throw new Error("the failure was not shrunk to the end");
  report("a faulty one, shrunk", seconds(shrunk));
}

export function benchGrade(): void {
  const { right, faulty } = makeZips();
  // Three tests a student keep this to minutes. Compiling and shrinking are as in any run.
  const tests = path.join(SCRATCH, "tests");
  judge(0, "generate", "--out", tests, "--count", "3");
  for (const size of [10, 100]) {
    const folder = path.join(SCRATCH, `class-${size}`);
    mkdirSync(folder);
    for (let student = 0; student < size; student++)
      cpSync(student % 5 === 0 ? faulty : right, path.join(folder, `${student}.zip`));
    const run = judge(0, "grade", folder, "--tests", tests, "--shrink-time", "2");
    if (run.stdout.match(/accepted/g)?.length !== 0.8 * size)
      throw new Error(`unexpected verdicts:\n${run.stdout}`);
    report(
      `a class of ${size}, a fifth of them faulty`,
      `${seconds(run)}, ${(run.ms / size / 1000).toFixed(2)} s a student`,
    );
  }
}
