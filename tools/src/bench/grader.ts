import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { JUDGE, ROOT } from "../paths.js";
import {
  ENV,
  race,
  report,
  SCRATCH,
  timeProcess,
  withPeakMemory,
  type BenchOptions,
  type Run,
} from "./measure.js";

const EXAMPLE = path.join(ROOT, "examples/monsters-java");
const BUILT_IN_TESTS = 27;
const FAULTY_EVERY = 5;
const ROUNDS = 5;

const judge = (status: number, ...args: string[]): Run =>
  timeProcess([process.execPath, JUDGE, ...args], undefined, status);
const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** The example, and a copy that never gives the enemy's bonus, each as a zip. */
function makeZips(): { right: string; faulty: string } {
  const zips = { right: path.join(SCRATCH, "right.zip"), faulty: path.join(SCRATCH, "faulty.zip") };
  const folder = path.join(SCRATCH, "solution");
  cpSync(EXAMPLE, folder, { recursive: true });
  judge(0, "check", folder, "--pack", zips.right);
  const file = path.join(folder, "models/battleFields/BattleFieldImpl.java");
  writeFileSync(file, readFileSync(file, "utf8").replace("prepare(enemy);", ""));
  judge(1, "check", folder, "--pack", zips.faulty, "--shrink-time", "0");
  return zips;
}

export function benchCheck({ baseline }: BenchOptions): void {
  const { right, faulty } = makeZips();
  if (!judge(1, "check", faulty).stdout.includes("Smallest script")) {
    throw new Error("the failure was not shrunk to the end");
  }
  for (const [label, zip, status] of [
    ["a right Java zip", right, 0],
    ["a faulty one, shrunk", faulty, 1],
  ] as const) {
    const ours = (): Run => judge(status, "check", zip);
    if (baseline === undefined) {
      report(label, seconds(race(ROUNDS, { ours }).ours));
      continue;
    }
    const theirs = (): Run =>
      timeProcess([process.execPath, baseline, "check", zip], undefined, status);
    const ms = race(ROUNDS, { ours, theirs });
    const ratio = (ms.ours / ms.theirs).toFixed(2);
    report(label, `${seconds(ms.ours)}, ${ratio} × the baseline's ${seconds(ms.theirs)}`);
  }
}

/** What a student costs with one `javac`, and one `java` for each test, on every core at once. */
function plainCostMs(): number {
  const sources = readdirSync(EXAMPLE, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".java"),
  );
  const script = path.join(SCRATCH, "plain.sh");
  const cores = availableParallelism();
  writeFileSync(
    script,
    `cd "${EXAMPLE}"
    for core in $(seq ${cores}); do (
      javac -d "${SCRATCH}/plain$core" ${sources.join(" ")} &&
      for test in $(seq ${BUILT_IN_TESTS}); do java -cp "${SCRATCH}/plain$core" Main < ../scripts/duel.in.txt; done
    ) & done
    wait`,
  );
  return race(3, { plain: () => timeProcess(["sh", script]) }).plain / cores;
}

export function benchGrade(): void {
  const { right, faulty } = makeZips();
  ENV.GAMES_HOME = path.join(SCRATCH, "home");
  const plainMs = plainCostMs();
  report(`javac and ${BUILT_IN_TESTS} starts of java`, `${seconds(plainMs)} a student`);
  for (const size of [100, 1000]) {
    const folder = path.join(SCRATCH, `class-${size}`);
    mkdirSync(folder);
    for (let student = 0; student < size; student++) {
      cpSync(student % FAULTY_EVERY === 0 ? faulty : right, path.join(folder, `${student}.zip`));
    }
    const run = withPeakMemory([
      JUDGE,
      "grade",
      folder,
      "--fresh",
      "--html",
      path.join(SCRATCH, "class.html"),
    ]);
    if (run.stdout.match(/accepted/g)?.length !== size - size / FAULTY_EVERY) {
      throw new Error(`unexpected verdicts:\n${run.stdout}`);
    }
    const ratio = (run.ms / size / plainMs).toFixed(2);
    report(
      `a class of ${size}, a fifth of them faulty`,
      `${seconds(run.ms)}, ${ratio} × that a student, peak ${run.peakMegabytes} MiB`,
    );
    report("again, from what was remembered", seconds(judge(0, "grade", folder).ms));
  }
}
