import { spawn } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { itemAt } from "@games/core";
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

export const EXAMPLE = path.join(ROOT, "examples/monsters-java");
const BUILT_IN_TESTS = 27;
const TIME_LIMIT_MS = 3000;
const CLASS_SIZE = 100;
const ROUNDS = 5;

export const judge = (status: number, ...args: string[]): Run =>
  timeProcess([process.execPath, JUDGE, ...args], undefined, status);
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** A change to make in a solution: the file, the text to find, and its replacement. */
type Edit = readonly [file: string, from: string, to: string];

const FIELD = "models/battleFields/BattleFieldImpl.java";
const ENDLESS_FIGHT: Edit = [FIELD, "prepare(enemy);", "while (enemy != null) {}"];
const NO_BONUS: Edit = [FIELD, "prepare(enemy);", ""];

/**
 * Ten students, as in a real class: three are right, five wrong, one does not compile and one
 * hangs.
 */
const TEN_STUDENTS: readonly (readonly [verdict: string, edit?: Edit])[] = [
  ["time-limit", ENDLESS_FIGHT],
  ["accepted"],
  ["wrong-answer", NO_BONUS],
  ["wrong-answer", [FIELD, "BEGINNER_DAMAGE_BONUS = 30", "BEGINNER_DAMAGE_BONUS = 40"]],
  ["accepted"],
  ["wrong-answer", [FIELD, "attacker.isDead() || enemy.isDead()", "attacker.isDead()"]],
  ["compile-error", [FIELD, "int enemyDamage", "enemyDamage"]],
  ["wrong-answer", ["core/ManagerControllerImpl.java", "Successfully", "Succesfully"]],
  ["accepted"],
  [
    "runtime-error",
    [
      FIELD,
      "damage += card.getDamagePoints();",
      "damage += 600 / (card.getHealthPoints() - 80) * 0 + card.getDamagePoints();",
    ],
  ],
];

function writeSolution(folder: string, edit?: Edit): string {
  cpSync(EXAMPLE, folder, { recursive: true });
  if (!edit) return folder;
  const [name, from, to] = edit;
  const file = path.join(folder, name);
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  return folder;
}

function benchEndlessFight(): void {
  const folder = writeSolution(path.join(SCRATCH, "endless"), ENDLESS_FIGHT);
  function check(): Run {
    const run = judge(1, "check", folder);
    if (!run.stdout.includes("does not get past Fight")) throw new Error(run.stdout);
    return run;
  }
  const ms = race(ROUNDS, { check }).check;
  report(
    "a fight that never ends, shrunk",
    `${seconds(ms)}, ${(ms / TIME_LIMIT_MS).toFixed(1)} time limits`,
  );
}

export function benchCheck(): void {
  const right = writeSolution(path.join(SCRATCH, "right"));
  const faulty = writeSolution(path.join(SCRATCH, "faulty"), NO_BONUS);
  if (!judge(1, "check", faulty).stdout.includes("Smallest script")) {
    throw new Error("the failure was not shrunk to the end");
  }
  const plainMs = plainCostMs();
  for (const [label, zip, status] of [
    ["a right Java exam", right, 0],
    ["a faulty one, shrunk", faulty, 1],
  ] as const) {
    const ours = (): Run => judge(status, "check", zip);
    const { ours: ms } = race(ROUNDS, { ours });
    report(
      label,
      `${seconds(ms)}, ${(ms / plainMs).toFixed(2)} × a javac and a java for each test`,
    );
  }
  benchEndlessFight();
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

/** Writes a class of solutions. Each student has the same number with or without `hasHangers`. */
export function writeClass(
  name: string,
  hasHangers: boolean,
): { folder: string; verdicts: string[] } {
  const folder = path.join(SCRATCH, name);
  const verdicts: string[] = [];
  for (let student = 0; student < CLASS_SIZE; student++) {
    const [verdict, edit] = itemAt(TEN_STUDENTS, student % TEN_STUDENTS.length);
    if (edit === ENDLESS_FIGHT && !hasHangers) continue;
    writeSolution(path.join(folder, `${student}`), edit);
    verdicts.push(verdict);
  }
  return { folder, verdicts };
}

/** The time at which each student's mark was ready, from the first to the last. */
async function timeMarks(name: string, hasHangers: boolean): Promise<number[]> {
  const { folder, verdicts } = writeClass(name, hasHangers);
  const start = performance.now();
  const child = spawn(process.execPath, [JUDGE, "grade", folder, "--fresh", "--json"], {
    env: ENV,
  });
  const output = text(child.stdout);
  const finished: number[] = [];
  // A mark is written to the cache as soon as it is known.
  const marks = path.join(SCRATCH, "home", "marks");
  mkdirSync(marks, { recursive: true });
  const watcher = watch(marks, (_event, file) => {
    if (file?.endsWith(".json")) finished.push(performance.now() - start);
  });
  const { students } = JSON.parse(await output) as { students: { verdict: string }[] };
  watcher.close();
  if (students.map(({ verdict }) => verdict).join() !== verdicts.join()) {
    throw new Error(`unexpected verdicts: ${students.map(({ verdict }) => verdict).join(" ")}`);
  }
  return finished;
}

export async function benchGrade({ solutions }: BenchOptions): Promise<void> {
  ENV.GAMES_HOME = path.join(SCRATCH, "home");
  const plainMs = plainCostMs();
  report(`javac and ${BUILT_IN_TESTS} starts of java`, `${seconds(plainMs)} a student`);
  const alone = await timeMarks("without", false);
  const aloneMs = itemAt(alone, alone.length - 1);
  const ratio = (aloneMs / alone.length / plainMs).toFixed(2);
  report(
    `${alone.length} students who do not hang`,
    `${seconds(aloneMs)}, ${ratio} × that a student`,
  );

  const all = await timeMarks("with", true);
  const restMs = itemAt(all, alone.length - 1);
  report(
    `the same, beside ${all.length - alone.length} who hang`,
    `${seconds(restMs)}, ${(restMs / alone.length / plainMs).toFixed(2)} × that a student`,
  );
  report("the whole class", seconds(itemAt(all, all.length - 1)));
  const again = withPeakMemory([JUDGE, "grade", path.join(SCRATCH, "with")]);
  report(
    "again, from what was remembered",
    `${seconds(again.ms)}, peak ${again.peakMegabytes} MiB`,
  );
  if (solutions === undefined) return;
  const run = judge(0, "grade", solutions, "--fresh");
  report(`${run.stdout.trimEnd().split("\n").length} solutions of your own`, seconds(run.ms));
}
