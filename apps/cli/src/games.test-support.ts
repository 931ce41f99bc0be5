import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

// Extra certificates slow every start of Node, and nothing here uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

export const GAMES = fileURLToPath(new URL("../dist/games.js", import.meta.url));

export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "games test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built bundle from another folder. */
export function games(args, input = "", home = scratch(), env = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [GAMES, ...(Array.isArray(args) ? args : args.split(" "))],
    {
      input,
      encoding: "utf8",
      cwd: home,
      env: { ...process.env, GAMES_HOME: home, ...env },
    },
  );
  return { status, stdout, stderr };
}
