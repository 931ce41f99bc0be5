import { chmodSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  check,
  echoTests,
  fileOf,
  folderOf,
  markOf,
  moveTo,
  onPosix,
  scratch,
  testWith,
} from "../grader.test-support.js";

const ECHO = 'const word = require("fs").readFileSync(0, "utf8").trim();';
const echo = () => fileOf("main.cjs", `${ECHO} console.log(word)`);
const NO_MARK = { verdict: "judge-error", score: null, points: null };

onPosix.each([
  [
    "opens /dev/stdin and /dev/stdout",
    'fs.writeFileSync("/dev/stdout", fs.readFileSync("/dev/stdin"))',
  ],
  [
    "asks for its input's size",
    "const all = Buffer.alloc(fs.fstatSync(0).size); fs.readSync(0, all); fs.writeSync(1, all)",
  ],
  [
    "throws its chatter into /dev/null",
    'fs.writeSync(fs.openSync("/dev/null", fs.constants.O_WRONLY), "x"); fs.writeSync(1, fs.readFileSync(0))',
  ],
  ["exits at once", "process.stdout.write(fs.readFileSync(0)); process.exit(0)"],
  [
    "appends to a file of its own",
    'fs.appendFileSync("seen", fs.readFileSync(0)); fs.writeSync(1, fs.readFileSync("seen"))',
  ],
  [
    "appends to a temporary file",
    'const seen = require("os").tmpdir() + "/seen"; fs.appendFileSync(seen, fs.readFileSync(0)); fs.writeSync(1, fs.readFileSync(seen))',
  ],
])("a solution that %s is right", async (_, source) => {
  const program = fileOf("main.cjs", `const fs = require("fs"); ${source}`);
  expect((await check(program, { tests: echoTests("a", "b", "c\n".repeat(200_000)) })).score).toBe(
    100,
  );
});

testWith("gcc", "--version")(
  "tests that each build the program do not disturb each other",
  async () => {
    const folder = folderOf({
      "main.c":
        "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }",
    });
    const options = { cmd: "gcc main.c && ./a.out", jobs: 4, tests: echoTests(..."abcdefghijkl") };
    expect((await check(folder, options)).score).toBe(100);
    moveTo(folder);
    expect((await check(undefined, options)).score).toBe(100);
  },
);

test("the grader's own environment does not reach a solution", async () => {
  const program = fileOf("main.cjs", "console.log(7, process.env.SECRET ?? process.env.TZ)");
  const env = { FORCE_COLOR: "1", SECRET: "leaked", TZ: "Asia/Tokyo" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect((await check(program, { tests: echoTests("7 UTC") })).score).toBe(100);
});

onPosix.each([
  ["is killed from outside is made again", "kill -9 $$", 100],
  ["uses up its time is not", "while :; do :; done", 0],
])("a run that %s", async (_, first, score) => {
  const marker = path.join(scratch(), "seen");
  const cmd = `if [ -e "${marker}" ]; then cat; else touch "${marker}"; ${first}; fi`;
  expect((await check(undefined, { cmd, timeLimit: 0.2, tests: echoTests("a") })).score).toBe(
    score,
  );
});

test("a solution that empties its own folder has its score", async () => {
  const vandal = `${ECHO} for (const name of require("fs").readdirSync(".")) require("fs").rmSync(name, { recursive: true }); console.log(word)`;
  expect((await check(fileOf("main.cjs", vandal), { tests: echoTests("a", "b") })).score).toBe(100);
});

describe("a broken machine gives no mark", () => {
  test("a temporary folder that is missing", async () => {
    const [source, tests, missing] = [echo(), echoTests("a"), path.join(scratch(), "missing")];
    for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, missing);
    expect(await markOf(source, { tests })).toMatchObject({
      ...NO_MARK,
      fault: expect.stringContaining(`temporary folder ${missing}: no such file`),
    });
  });

  onPosix.each([
    [
      "javac",
      "Main.java",
      "echo No Java runtime present >&2; exit 1",
      undefined,
      /javac: No Java runtime/,
    ],
    ["javac", "Main.java", "exit 0", undefined, /javac: .*wrote no class/],
    ["python3", "main.py", "echo Install it from the Store", undefined, /python3: Install it/],
    ["python3", "main.py", "exit 9", "python3 main.py", /python3: it ended with status 9/],
  ])("a %s that is only a stub", async (tool, file, script, cmd, said) => {
    const stub = fileOf(tool, `#!/bin/sh\n${script}\n`);
    chmodSync(stub, 0o755);
    vi.stubEnv("PATH", `${path.dirname(stub)}${path.delimiter}${process.env.PATH}`);
    const result = await markOf(fileOf(file, "class Main {}"), { cmd, tests: echoTests("a") });
    expect(result).toMatchObject({ ...NO_MARK, fault: expect.stringMatching(said) });
  });
});
