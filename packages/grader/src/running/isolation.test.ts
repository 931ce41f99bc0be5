import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  fileOf,
  folderOf,
  testWith,
} from "../grader.test-support.js";
import { JUDGE, judge, scratch } from "../../../../apps/judge/src/judge.test-support.js";

const onPosix = test.skipIf(process.platform === "win32");
const ECHO = 'const word = require("fs").readFileSync(0, "utf8").trim();';
const echo = () => fileOf("main.cjs", `${ECHO} console.log(word)`);
const NO_MARK = { status: 2, verdict: "judge-error", score: null, points: null };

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
])("a solution that %s is right", (_, source) => {
  const program = fileOf("main.cjs", `const fs = require("fs"); ${source}`);
  expect(check(program, ...echoTests("a", "b", "c\n".repeat(200_000))).score).toBe(100);
});

testWith("gcc", "--version")("tests that each build the program do not disturb each other", () => {
  const folder = folderOf({
    "main.c": "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }",
  });
  const flags = ["--cmd", "gcc main.c && ./a.out", "--jobs", "4", ...echoTests(..."abcdefghijkl")];
  expect([check(folder, ...flags).score, checkIn({ cwd: folder }, ...flags).score]).toEqual([
    100, 100,
  ]);
});

test("the grader's own environment does not reach a solution", () => {
  const program = fileOf("main.cjs", "console.log(7, process.env.SECRET ?? process.env.TZ)");
  const env = { FORCE_COLOR: "1", SECRET: "leaked", TZ: "Asia/Tokyo" };
  expect(checkIn({ env }, program, ...echoTests("7 UTC")).score).toBe(100);
});

onPosix("a limit counts only when a second run meets it too", () => {
  const marker = path.join(scratch(), "seen");
  const command = `if [ -e "${marker}" ]; then cat; else touch "${marker}"; while :; do :; done; fi`;
  expect(check("--cmd", command, "--time-limit", "0.2", ...echoTests("a")).score).toBe(100);
});

onPosix("one file descriptor is enough for each job", () => {
  const args = [
    JUDGE,
    "check",
    echo(),
    "--jobs",
    "32",
    "--time-limit",
    "0.5",
    ...echoTests(...Array(34).fill("a")),
  ];
  const { stdout, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -n 80; exec "$@"', "sh", process.execPath, ...args],
    { encoding: "utf8" },
  );
  expect([stdout.split("\n")[0], stderr]).toEqual([
    "accepted: 34 of 34 tests passed, score 100",
    "",
  ]);
});

test("a solution that empties its own folder has its row, and its score", () => {
  const vandal = `${ECHO} for (const name of require("fs").readdirSync(".")) require("fs").rmSync(name, { recursive: true }); console.log(word)`;
  const { status, stdout } = judge([
    "grade",
    folderOf({ "vandal.cjs": vandal }),
    ...echoTests("a", "b"),
  ]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^vandal +100 +accepted/)]);
});

describe("a broken machine gives no mark", () => {
  const withStub = (name, script) => {
    const stub = fileOf(name, `#!/bin/sh\n${script}\n`);
    chmodSync(stub, 0o755);
    return { env: { PATH: `${path.dirname(stub)}${path.delimiter}${process.env.PATH}` } };
  };

  test("a temporary folder that is missing", () => {
    const missing = path.join(scratch(), "missing");
    expect(
      checkIn({ env: { TMPDIR: missing, TEMP: missing } }, echo(), ...echoTests("a")),
    ).toMatchObject({
      ...NO_MARK,
      stderr: expect.stringContaining(`temporary folder ${missing}: no such file`),
    });
  });

  testWith(
    "bwrap",
    "--dev-bind",
    "/",
    "/",
    "--size",
    "4096",
    "--tmpfs",
    "/mnt",
    "true",
  )("a temporary folder that fills up", () => {
    const small = scratch();
    const program = fileOf(
      "main.cjs",
      'for (let n = 0; n < 4000; n++) console.log("x".repeat(1000))',
    );
    const sandbox = [
      "--dev-bind",
      "/",
      "/",
      "--size",
      `${2 ** 21}`,
      "--tmpfs",
      small,
      "--setenv",
      "TMPDIR",
      small,
    ];
    const { status, stderr } = spawnSync(
      "bwrap",
      [...sandbox, process.execPath, JUDGE, "check", program, ...echoTests("a")],
      { encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/judge-error: .*the disk is full\n$/),
    ]);
  });

  onPosix.each([
    [
      "javac",
      "Main.java",
      "echo No Java runtime present >&2; exit 1",
      [],
      /javac: No Java runtime/,
    ],
    ["javac", "Main.java", "exit 0", [], /javac: .*wrote no class/],
    ["python3", "main.py", "echo Install it from the Store", [], /python3: Install it/],
    [
      "python3",
      "main.py",
      "exit 9",
      ["--cmd", "python3 main.py"],
      /python3: it ended with status 9/,
    ],
  ])("a %s that is only a stub", (tool, file, script, flags, said) => {
    expect(
      checkIn(withStub(tool, script), fileOf(file, "class Main {}"), ...flags, ...echoTests("a")),
    ).toMatchObject({
      ...NO_MARK,
      stderr: expect.stringMatching(said),
    });
  });

  onPosix(
    "a wrapper that cannot see Node; grade still writes its report, with an empty cell",
    () => {
      const wrapper = fileOf(
        "wrap.sh",
        'case "$1" in *node*) echo "$1: not found" >&2; exit 127;; esac; exec "$@"',
      );
      const csv = path.join(scratch(), "grades.csv");
      const students = folderOf({ "ann.cjs": "", "bob.zip": "PK" });
      const { status, stderr } = judge([
        "grade",
        students,
        "--wrap",
        `sh "${wrapper}"`,
        "--csv",
        csv,
        ...echoTests("a"),
      ]);
      expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/1 of 2 have no mark: cannot run node under --wrap/),
      ]);
      expect(readFileSync(csv, "utf8")).toMatch(/\nann,,judge-error,.*\nbob,0,compile-error,/);
    },
  );
});
