import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  check,
  checkIn,
  echoTests,
  fileOf,
  testWith,
} from "../grader.test-support.js";
import { scratch, startJudge } from "../../../../apps/judge/src/judge.test-support.js";

const onPosix = test.skipIf(process.platform === "win32");
const ECHO = 'const word = require("fs").readFileSync(0, "utf8").trim();';

testWith("javac", "-version")("nor do JVM options and a Turkish locale", () => {
  const source = `class Main { public static void main(String[] args) {
    System.out.printf("%s %.1f%n", new java.util.Scanner(System.in).next().toLowerCase().toUpperCase(), 1.5); } }`;
  const env = { JAVA_TOOL_OPTIONS: "-XX:+UseG1GC -Duser.language=tr", LC_ALL: "tr_TR.UTF-8" };
  expect(checkIn({ env }, fileOf("Main.java", source), ...echoTests("INIЯ 1.5")).score).toBe(100);
});

onPosix("time counts when it is used, and waiting has a limit of its own", () => {
  const flags = ["--time-limit", "0.2", "--shrink-time", "0", ...echoTests("a")];
  const ending = (command) => check("--cmd", command, ...flags).counterexample?.ending;
  expect(["sleep 1; cat", "sleep 60", "while :; do :; done"].map(ending)).toEqual([
    undefined,
    expect.stringContaining("2.4 s of waiting"),
    expect.stringContaining("0.2 s of processor time"),
  ]);
});

onPosix("a grader that is stopped for a while blames nobody, even at first", async () => {
  const [log, go] = ["log", "go"].map((name) => path.join(scratch(), name));
  const command = `echo started >> "${log}"; until [ -e "${go}" ]; do sleep 0.2; done; sleep 0.2; cat`;
  const child = startJudge([
    "check",
    "--json",
    "--cmd",
    command,
    "--time-limit",
    "0.5",
    ...echoTests("a"),
  ]);
  await vi.waitUntil(() => existsSync(log), 60_000);
  child.kill("SIGSTOP");
  await sleep(3500);
  child.kill("SIGCONT");
  spawnSync("touch", [go]);
  expect([JSON.parse(await text(child.stdout)).score, readFileSync(log, "utf8")]).toEqual([
    100,
    "started\n",
  ]);
});

onPosix(
  "right, wrong, slow and hanging solutions get one report, under any jobs and any load",
  async () => {
    const spin = (ms) =>
      `while (Object.values(process.cpuUsage()).reduce((a, b) => a + b) < ${ms}000);`;
    const solutions = [
      "",
      'if (word === "b") process.exit(console.log("wrong"));',
      `if (word === "c" || word === "d") for (;;) ${spin(1)} else if (word === "e") ${spin(200)}`,
      "for (;;) console.log(word), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.01);",
    ];
    const flags = ["--time-limit", "0.5", ...echoTests(..."abcde")];
    const reportsOf = (jobs) =>
      solutions.map((fault) =>
        check(fileOf("main.cjs", `${ECHO} ${fault} console.log(word)`), ...flags, "--jobs", jobs),
      );
    const alone = reportsOf("1");
    expect(alone.map(({ score }) => score)).toEqual([100, 80, 60, 0]);
    expect(reportsOf("2")).toEqual(alone);
    const loops = [1, 2, 3].map(() =>
      spawn(process.execPath, ["-e", "for (const end = Date.now() + 120000; Date.now() < end;);"]),
    );
    onTestFinished(() => Promise.all(loops.map((loop) => loop.kill() && once(loop, "exit"))));
    expect(reportsOf("16")).toEqual(alone);
  },
);
