/**
 * A solution and all that it starts. Its process group holds most of them. On Linux, those that
 * leave the group are still known by a mark in the environment that they inherit.
 */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export const MARK_VARIABLE = "GAMES_JUDGE_RUN";

function readProcessFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return ""; // it has ended, or is somebody else's
  }
}

function marked(mark: string): string[] {
  if (process.platform !== "linux") return [];
  const entry = `${MARK_VARIABLE}=${mark}\0`;
  return readdirSync("/proc").filter(
    (pid) => /^\d+$/.test(pid) && readProcessFile(pid, "environ").includes(entry),
  );
}

/** 0 where it cannot be measured, which is everywhere but Linux. */
export function treeMegabytes(mark: string): number {
  const kilobytes = marked(mark).map((pid) =>
    Number(/^VmRSS:\s*(\d+)/m.exec(readProcessFile(pid, "status"))?.[1] ?? 0),
  );
  return kilobytes.reduce((sum, each) => sum + each, 0) / 1024;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

const KILL_ROUNDS = 20;

export function killTree(leader: number, mark: string, leaderHasEnded: boolean): void {
  if (process.platform === "win32") {
    // Windows reuses an ended process's id at once.
    if (!leaderHasEnded)
      spawnSync("taskkill", ["/pid", `${leader}`, "/t", "/f"], { stdio: "ignore" });
    return;
  }
  kill(-leader);
  // One that is being killed may start another first.
  const killed = new Set<string>();
  for (let round = 0; round < KILL_ROUNDS; round++) {
    const strays = marked(mark).filter((pid) => !killed.has(pid));
    if (strays.length === 0) return;
    for (const pid of strays) {
      killed.add(pid);
      kill(Number(pid));
    }
  }
}
