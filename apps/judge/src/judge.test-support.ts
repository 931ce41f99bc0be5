import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, onTestFinished } from "vitest";

// Extra certificates slow every start of Node, and nothing here uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

// No test may read or write the marks that this user's own runs have remembered.
beforeEach(() => {
  process.env.GAMES_HOME = scratch();
});

export const JUDGE = fileURLToPath(new URL("../dist/games-judge.cjs", import.meta.url));
export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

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

export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "judge test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
