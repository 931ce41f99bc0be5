import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect, test } from "vitest";
import { check, echoTests, folderOf } from "../grader.test-support.js";
import { killOnWindows } from "./process-tree.js";
import { onLinux, processesNamed, quickly } from "./runner.test-support.js";

test("a crash shows the solution's stderr", async () => {
  expect((await quickly('throw new Error("boom")')).counterexample).toMatchObject({
    verdict: "runtime-error",
    stderr: expect.stringContaining("boom"),
  });
});

test("endless output is stopped", async () => {
  const source = 'for (;;) try { require("fs").writeSync(1, "x".repeat(4096)); } catch {}';
  expect((await quickly(source, { outputLimit: 1 })).verdict).toBe("output-limit");
});

onLinux("memory outside the heap counts too", async () => {
  const source = "const held = Buffer.alloc(300e6, 1); setTimeout(() => held, 60000)";
  expect((await quickly(source, { memoryLimit: 32 })).verdict).toBe("memory-limit");
});

onLinux("so does a child that leaves with no parent, no session and no environment", async () => {
  const name = randomUUID();
  const child = `setsid env -i sh -c "echo > started; sleep 60; : ${name}" </dev/null >/dev/null 2>&1`;
  const folder = folderOf({
    "run.sh": `(${child} &); until [ -e started ]; do sleep 0.01; done; cat`,
  });
  expect((await check(folder, { cmd: "sh run.sh", tests: echoTests("a") })).score).toBe(100);
  expect(processesNamed(name)).toEqual([]);
});

onLinux("a run still ends where taskkill fails", async () => {
  const child = spawn("sleep", ["60"]);
  killOnWindows(child);
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
});
