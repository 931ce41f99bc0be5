import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { check, fileOf } from "../grader.test-support.js";
import { onLinux, processesNamed, quickly, spawner } from "./runner.test-support.js";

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
  const name = randomUUID();
  expect(quickly(spawner(name), "--time-limit", "0.3").verdict).toBe("time-limit");
  expect(processesNamed(name)).toEqual([]);
});
