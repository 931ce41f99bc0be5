import { existsSync, readFileSync } from "node:fs";
import { test } from "vitest";
import { check, fileOf, oneTest } from "../grader.test-support.js";

export const onLinux = test.runIf(process.platform === "linux");
export const quickly = (source, ...flags) =>
  check(fileOf("main.cjs", source), ...oneTest(), "--shrink-time", "0", ...flags);

/** A zombie has ended, whether or not anybody has collected it. */
export const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

/** Hangs, after starting a child that leaves its process group. */
export const spawner = (pidFile) => `
  const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached: true, stdio: "inherit" });
  require("fs").writeFileSync(${JSON.stringify(pidFile)}, process.pid + " " + child.pid);
  setTimeout(() => {}, 60000);`;
