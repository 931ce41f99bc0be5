import { cpSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { UNFINISHED } from "../../../../packages/grader/src/files/files.js";
import { finishSwap } from "../../../../packages/grader/src/files/replace.js";
import {
  fileOf,
  folderOf,
  scratch,
  snapshotOf,
} from "../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../judge.test-support.js";

/** Counts the changes to files in the current folder, and at the chosen one kills the judge or fills the disk. */
const SABOTEUR = `
const fs = require("fs"), path = require("path");
let count = 0;
for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    const isCounted = typeof file === "string" && path.resolve(file).startsWith(process.cwd()) && (process.env.HOW === "kill" || name === "writeFileSync");
    if (!isCounted || ++count < Number(process.env.AT)) return real(file, ...rest);
    if (name === "writeFileSync") real(file, rest[0].slice(0, 1));
    if (process.env.HOW === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  };
}
require("module").syncBuiltinESMExports();`;

const ECHO = 'process.stdout.write(require("fs").readFileSync(0, "utf8"))';
const FILES = {
  "echo.cjs": ECHO,
  "examples/1.in": "1\n",
  "examples/1.out": "1\n",
  "exam/grading.yaml": "commands: { Say: { form: Say <n> } }\nkinds: { n: { from: 1, to: 999 } }",
  "exam/submissions/accepted/echo.cjs": ECHO,
  "exam/data/secret/mine.in": "Say 1\n",
  "exam/data/secret/mine.ans": "Say 1\n",
  "class/ann.cjs": ECHO,
  "class/bob.cjs": ECHO,
};

/** A file's text or a folder's files, as the next run finds them. */
function stateOf(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && snapshotOf(path.dirname(file))[path.basename(file)];
  finishSwap(file);
  const files = Object.entries(snapshotOf(file));
  return Object.fromEntries(files.filter(([name]) => !name.startsWith(UNFINISHED)));
}

const GRADE = "grade class --force --csv a.csv --feedback pages --extract sources";

describe.skipIf(process.platform === "win32").each(["kill", "full disk"])(
  "after a %s at any step",
  (how) => {
    test.each([
      [
        "generate --problem exam --count 3",
        "generate --problem exam --count 2 --seed 2 --force",
        ["exam/data/secret"],
      ],
      ["generate --out t.zip", "generate --out t.zip --seed 2 --force", ["t.zip"]],
      ["--version", "init new --reference echo.cjs --examples examples --count 1", ["new"]],
      [
        `${GRADE} --tests examples --cmd true`,
        `${GRADE} --tests examples`,
        ["a.csv", "pages", "sources"],
      ],
    ])("%s, and then %s, leaves the old or the new", (first, second, outputs) => {
      const start = folderOf(FILES);
      judge(first.split(" "), "", { cwd: start });
      const saboteur = fileOf("saboteur.cjs", SABOTEUR);
      function runUpTo(step) {
        const cwd = scratch();
        cpSync(start, cwd, { recursive: true });
        const env = { ...process.env, NODE_OPTIONS: `-r "${saboteur}"`, HOW: how, AT: `${step}` };
        const { status, stderr } = judge(second.split(" "), "", { cwd, env });
        if (status === 2) {
          expect(stderr).toMatch(/the disk is full\n$/);
          expect(readdirSync(cwd, { recursive: true }).join()).not.toContain(UNFINISHED);
        }
        return {
          isDone: status === 0,
          states: outputs.map((name) => stateOf(path.join(cwd, name))),
        };
      }
      const old = outputs.map((name) => stateOf(path.join(start, name)));
      const fresh = runUpTo(Infinity).states;
      expect(fresh[0]).not.toEqual(old[0]);

      for (let step = 1; ; step++) {
        const { isDone, states } = runUpTo(step);
        for (const [at, state] of states.entries()) {
          if (!isDeepStrictEqual(state, old[at])) expect(state, `step ${step}`).toEqual(fresh[at]);
        }
        if (!isDone) continue;
        expect(step).toBeGreaterThan(1);
        break;
      }
    });
  },
);
