import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { check, example, fileOf, folderOf, oneTest, testWith } from "../grader.test-support.js";
import { EXAMPLES, scratch, startJudge } from "../judge.test-support.js";

const onLinux = test.runIf(process.platform === "linux");
const quickly = (source, ...flags) =>
  check(fileOf("main.cjs", source), ...oneTest(), "--shrink-time", "0", ...flags);

/** A zombie has ended, whether or not anybody has collected it. */
const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

/** Hangs, after starting a child that leaves its process group. */
const spawner = (pidFile) => `
  const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached: true, stdio: "inherit" });
  require("fs").writeFileSync(${JSON.stringify(pidFile)}, process.pid + " " + child.pid);
  setTimeout(() => {}, 60000);`;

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
  expect(quickly(spawner(pidFile), "--time-limit", "3").verdict).toBe("time-limit");
  expect(readFileSync(pidFile, "utf8").split(" ").map(isAlive)).toEqual([false, false]);
});

onLinux("Ctrl-C ends the whole tree, and leaves no scratch folder", async () => {
  const [pidFile, TMPDIR] = [path.join(scratch(), "pids"), scratch()];
  const child = startJudge(
    ["check", fileOf("main.cjs", spawner(pidFile)), ...oneTest(), "--time-limit", "60"],
    { env: { ...process.env, TMPDIR } },
  );
  await vi.waitUntil(() => existsSync(pidFile), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  await vi.waitUntil(() => !readFileSync(pidFile, "utf8").split(" ").some(isAlive), 10_000);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

testWith(
  "bwrap",
  "--unshare-all",
  "--ro-bind",
  "/",
  "/",
  "true",
)("under the example sandbox, a solution runs but cannot write outside", () => {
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
