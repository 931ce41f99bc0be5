import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import {
  echoTests,
  onPosix,
  scratch,
} from "../../../../packages/grader/src/grader.test-support.js";
import { startJudge } from "../judge.test-support.js";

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
    "--tests",
    echoTests("a"),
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
