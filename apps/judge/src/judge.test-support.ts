import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

// Extra certificates slow every start of Node, and nothing here uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

export const JUDGE = fileURLToPath(new URL("../dist/games-judge.cjs", import.meta.url));

export function judge(args, input = "", options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [JUDGE, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function startJudge(args = [], options = {}) {
  const child = spawn(process.execPath, [JUDGE, ...args], options);
  child.stdin.on("error", () => undefined);
  onTestFinished(() => void child.kill());
  return child;
}

/** A busy machine must not turn a right answer into a time-out. */
export const PATIENT = ["--time-limit", "60", "--shrink-time", "600"];

/** What `check --json` prints, with the status and the error output. */
export function checkJson(options, ...args) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = judge(["check", "--json", ...args], "", { ...options, env });
  return { status, stderr, ...JSON.parse(stdout) };
}
