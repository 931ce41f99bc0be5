import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { check, echoTests, fileOf, onPosix, testWith } from "../grader.test-support.js";

const ECHO = 'const word = require("fs").readFileSync(0, "utf8").trim();';

testWith("javac", "-version")(
  "JVM options and a Turkish locale do not reach a solution",
  async () => {
    const source = `class Main { public static void main(String[] args) {
    System.out.printf("%s %.1f%n", new java.util.Scanner(System.in).next().toLowerCase().toUpperCase(), 1.5); } }`;
    vi.stubEnv("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Duser.language=tr");
    vi.stubEnv("LC_ALL", "tr_TR.UTF-8");
    expect((await check(fileOf("Main.java", source), { tests: echoTests("INIЯ 1.5") })).score).toBe(
      100,
    );
  },
);

onPosix.each([
  ["sleep 1; cat", undefined],
  ["sleep 60", expect.stringContaining("2.4 s of waiting")],
  ["while :; do :; done", expect.stringContaining("0.2 s of processor time")],
])("time counts when it is used, and waiting has a limit of its own: %s", async (cmd, ending) => {
  const options = { cmd, timeLimit: 0.2, shrinkTime: 0, tests: echoTests("a") };
  expect((await check(undefined, options)).counterexample?.ending).toEqual(ending);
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
    const options = { timeLimit: 0.5, tests: echoTests(..."abcde") };
    async function reportsOf(jobs) {
      const results = [];
      for (const fault of solutions) {
        results.push(
          await check(fileOf("main.cjs", `${ECHO} ${fault} console.log(word)`), {
            ...options,
            jobs,
          }),
        );
      }
      return results;
    }
    const alone = await reportsOf(1);
    expect(alone.map(({ score }) => score)).toEqual([100, 80, 60, 0]);
    expect(await reportsOf(2)).toEqual(alone);
    const loops = [1, 2, 3].map(() =>
      spawn(process.execPath, ["-e", "for (const end = Date.now() + 120000; Date.now() < end;);"]),
    );
    onTestFinished(() => Promise.all(loops.map((loop) => loop.kill() && once(loop, "exit"))));
    expect(await reportsOf(16)).toEqual(alone);
  },
);
