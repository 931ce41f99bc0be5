import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { check, fileOf } from "../grader.test-support.js";
import { scratch } from "../judge.test-support.js";
import { isAlive, onLinux, quickly, spawner } from "./runner.test-support.js";

test("a solution that hangs on everything is not run on everything", () => {
  const { tests, counterexample, score } = check(
    fileOf("main.js", "for (;;);"),
    "--time-limit",
    "0.5",
  );
  expect(tests.filter(({ verdict }) => verdict !== "skipped")).toHaveLength(2);
  expect([score, counterexample.verdict, counterexample.input]).toEqual([
    0,
    "time-limit",
    "Exit\n",
  ]);
});

onLinux("the whole tree ends at a limit", () => {
  const pidFile = path.join(scratch(), "pids");
  expect(quickly(spawner(pidFile), "--time-limit", "0.3").verdict).toBe("time-limit");
  expect(readFileSync(pidFile, "utf8").split(" ").map(isAlive)).toEqual([false, false]);
});
