import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import {
  check,
  echoTests,
  fileOf,
  folderOf,
  oneTest,
} from "../grader.test-support.js";
import { scratch, startJudge } from "../../../../apps/judge/src/judge.test-support.js";
import { killOnWindows } from "./process-tree.js";
import { onLinux, processesNamed, quickly, spawner } from "./runner.test-support.js";

test("a crash shows the solution's stderr", () => {
  expect(quickly('throw new Error("boom")').counterexample).toMatchObject({
    verdict: "runtime-error",
    stderr: expect.stringContaining("boom"),
  });
});

test("endless output is stopped", () => {
  const source = 'for (;;) try { require("fs").writeSync(1, "x".repeat(4096)); } catch {}';
  expect(quickly(source, "--output-limit", "1").verdict).toBe("output-limit");
});

onLinux("memory outside the heap counts too", () => {
  const source = "const held = Buffer.alloc(300e6, 1); setTimeout(() => held, 60000)";
  expect(quickly(source, "--memory-limit", "32").verdict).toBe("memory-limit");
});

onLinux("so does a child that leaves with no parent, no session and no environment", () => {
  const name = randomUUID();
  const child = `setsid env -i sh -c "echo > started; sleep 60; : ${name}" </dev/null >/dev/null 2>&1`;
  const folder = folderOf({
    "run.sh": `(${child} &); until [ -e started ]; do sleep 0.01; done; cat`,
  });
  expect(check(folder, "--cmd", "sh run.sh", ...echoTests("a")).score).toBe(100);
  expect(processesNamed(name)).toEqual([]);
});

onLinux("a run still ends where taskkill fails", async () => {
  const child = spawn("sleep", ["60"]);
  killOnWindows(child);
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
});

onLinux.each([
  ["SIGINT", [130, null]],
  ["SIGKILL", [null, "SIGKILL"]],
])("%s ends the whole tree, and leaves no scratch folder", async (signal, exit) => {
  const [name, TMPDIR] = [randomUUID(), scratch()];
  const child = startJudge(
    ["check", fileOf("main.cjs", spawner(name)), ...oneTest(), "--time-limit", "60"],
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
