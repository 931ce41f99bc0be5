/**
 * The time that the sandbox adds to grading a class. It matters most for a short program, whose
 * time is nearly all start-up.
 */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { JUDGE, ROOT } from "../paths.js";
import { ENV, race, report, SCRATCH, timeProcess, type Run } from "./measure.js";

const STUDENTS = 20;
const FAULTY_EVERY = 5;
const ROUNDS = 3;

interface Solution {
  readonly example: string;
  /** The file and the text whose removal makes it wrong. */
  readonly fault: readonly [file: string, text: RegExp];
}

const SOLUTIONS: Readonly<Record<string, Solution>> = {
  Java: {
    example: "monsters-java",
    fault: ["models/battleFields/BattleFieldImpl.java", /prepare\(enemy\);/],
  },
  JavaScript: { example: "monsters-javascript", fault: ["main.mjs", /already /] },
};

function makeClass({ example, fault: [file, text] }: Solution): string {
  const folder = path.join(SCRATCH, `class-${example}`);
  mkdirSync(folder);
  for (let student = 0; student < STUDENTS; student++) {
    const own = path.join(folder, `${student}`);
    cpSync(path.join(ROOT, "examples", example), own, { recursive: true });
    if (student % FAULTY_EVERY !== 0) continue;
    const source = path.join(own, file);
    writeFileSync(source, readFileSync(source, "utf8").replace(text, ""));
  }
  return folder;
}

export function benchSandbox(): void {
  ENV.GAMES_HOME = path.join(SCRATCH, "home");
  for (const [language, solution] of Object.entries(SOLUTIONS)) {
    const folder = makeClass(solution);
    function grade(...flags: string[]): Run {
      const run = timeProcess([process.execPath, JUDGE, "grade", folder, "--fresh", ...flags]);
      if (run.stdout.match(/accepted/g)?.length !== STUDENTS - STUDENTS / FAULTY_EVERY) {
        throw new Error(`unexpected verdicts:\n${run.stdout}`);
      }
      return run;
    }
    const ms = race(ROUNDS, { held: () => grade(), free: () => grade("--no-sandbox") });
    report(
      `${STUDENTS} students in ${language}`,
      `${(ms.held / 1000).toFixed(1)} s, ${(ms.held / ms.free).toFixed(2)} × without the sandbox`,
    );
  }
}
