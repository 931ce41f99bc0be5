import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import {
  check,
  example,
  fileOf,
  folderOf,
  oneTest,
  testWithSandbox,
} from "../grader.test-support.js";
import { EXAMPLES, scratch, startJudge } from "../judge.test-support.js";
import { killOnWindows } from "./process-tree.js";
import { isAlive, onLinux, quickly, spawner } from "./runner.test-support.js";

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
  const pidFile = path.join(scratch(), "pid");
  const command = `(setsid env -i sleep 60 </dev/null >/dev/null 2>&1 & echo $! > "${pidFile}"); sleep 0.1`;
  check(folderOf({ "a.txt": "" }), "--cmd", command, ...oneTest(), "--shrink-time", "0");
  expect(isAlive(readFileSync(pidFile, "utf8").trim())).toBe(false);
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
  const [pidFile, TMPDIR] = [path.join(scratch(), "pids"), scratch()];
  const child = startJudge(
    ["check", fileOf("main.cjs", spawner(pidFile)), ...oneTest(), "--time-limit", "60"],
    { env: { ...process.env, TMPDIR } },
  );
  await vi.waitUntil(() => existsSync(pidFile), 60_000);
  // The grader has to have seen the child, which it looks for several times a second.
  await sleep(500);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual(exit);
  await vi.waitUntil(() => !readFileSync(pidFile, "utf8").split(" ").some(isAlive), 10_000);
  await expect.poll(() => readdirSync(TMPDIR), { timeout: 10_000 }).toEqual([]);
});

testWithSandbox()("under the example sandbox, a solution runs but cannot write outside", () => {
  const outside = path.join(scratch(), "escaped");
  const folder = folderOf({
    "run.sh": `touch "${outside}"; cat answer`,
    answer: example("scripts")["duel.out.txt"],
  });
  const flags = [folder, "--cmd", "sh run.sh", ...oneTest()];
  expect(check(...flags, "--wrap", `sh "${path.join(EXAMPLES, "sandbox.sh")}"`).verdict).toBe(
    "accepted",
  );
  expect(existsSync(outside)).toBe(false);
  check(...flags);
  expect(existsSync(outside)).toBe(true);
});
