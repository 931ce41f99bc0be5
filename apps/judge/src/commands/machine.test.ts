import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import {
  echoTests,
  fileOf,
  folderOf,
  ONE_TEST,
  onPosix,
  scratch,
  testWith,
} from "../../../../packages/grader/src/grader.test-support.js";
import {
  onLinux,
  processesNamed,
  spawner,
} from "../../../../packages/grader/src/running/runner.test-support.js";
import { JUDGE, judge, startJudge } from "../judge.test-support.js";

const echo = () => fileOf("main.cjs", "process.stdin.pipe(process.stdout)");

onPosix("one file descriptor is enough for each job", () => {
  const args = [
    JUDGE,
    "check",
    echo(),
    "--jobs",
    "32",
    "--time-limit",
    "0.5",
    "--tests",
    echoTests(...Array(34).fill("a")),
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
    [...sandbox, process.execPath, JUDGE, "check", program, "--tests", echoTests("a")],
    { encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/judge-error: .*the disk is full\n$/),
  ]);
});

onPosix("a wrapper that cannot see Node; grade still writes its report, with an empty cell", () => {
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
    "--tests",
    echoTests("a"),
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/1 of 2 have no mark: cannot run node under --wrap/),
  ]);
  expect(readFileSync(csv, "utf8")).toMatch(/\nann,,judge-error,.*\nbob,0,compile-error,/);
});

onLinux.each([
  ["SIGINT", [130, null]],
  ["SIGKILL", [null, "SIGKILL"]],
])("%s ends the whole tree, and leaves no scratch folder", async (signal, exit) => {
  const [name, TMPDIR] = [randomUUID(), scratch()];
  const child = startJudge(
    ["check", fileOf("main.cjs", spawner(name)), "--tests", ONE_TEST, "--time-limit", "60"],
    { env: { ...process.env, TMPDIR } },
  );
  await vi.waitUntil(() => processesNamed(name).length === 2, 60_000);
  // The grader has to have seen the child, which it looks for several times a second.
  await sleep(500);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual(exit);
  await vi.waitUntil(() => processesNamed(name).length === 0, 10_000);
  await expect.poll(() => readdirSync(TMPDIR), { timeout: 10_000 }).toEqual([]);
});
