import { readFileSync } from "node:fs";
import { test } from "vitest";
import { check, echoTests, fileOf } from "../grader.test-support.js";
import { orUndefined } from "../support/errors.js";
import { listProcesses } from "./linux-processes.js";

export const onLinux = test.runIf(process.platform === "linux");
export const quickly = (source, options) =>
  check(fileOf("main.cjs", source), { tests: echoTests("a"), shrinkTime: 0, ...options });

/** The command lines that hold a word. A zombie has none, since it has ended. */
export function processesNamed(word) {
  const commandLines = listProcesses().map((pid) =>
    orUndefined(() => readFileSync(`/proc/${pid}/cmdline`, "utf8")),
  );
  return commandLines.filter((line) => line?.includes(word));
}

/** Hangs, after starting a child that leaves its process group. Both are known by the name. */
export const spawner = (name) => `
  require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)", "${name}"], { detached: true, stdio: "inherit" });
  process.title = "${name}";
  setTimeout(() => {}, 60000);`;
