/**
 * Cleans up if the grader is killed. The grader starts a small shell, and keeps telling it which
 * processes are running. When the grader ends, the shell's input closes. The shell then kills those
 * processes and removes the scratch folder.
 */
import { spawn } from "node:child_process";
import type { Socket } from "node:net";

const SCRIPT = `
while read -r line; do targets=$line; done
[ -z "$targets" ] || kill -s KILL -- $targets
rm -rf "$1"`;

export class Watchdog {
  #input: Socket | undefined;
  readonly #targets = new Map<object, string>();

  start(scratchFolder: string): void {
    if (process.platform === "win32") return;
    const child = spawn("/bin/sh", ["-c", SCRIPT, "sh", scratchFolder], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    // If the watchdog cannot start, grading continues without it.
    child.on("error", () => undefined).unref();
    if (child.pid === undefined) return;
    this.#input = child.stdin as Socket;
    this.#input.on("error", () => undefined).unref();
  }

  /**
   * Sets the processes that the watchdog must kill for one run. A negative id is a process group.
   */
  watch(run: object, ids: readonly number[]): void {
    const line = ids.join(" ");
    if (line === (this.#targets.get(run) ?? "")) return;
    if (line === "") this.#targets.delete(run);
    else this.#targets.set(run, line);
    this.#input?.write(`${[...this.#targets.values()].join(" ")}\n`);
  }

  stop(): void {
    this.#input?.end();
    this.#input = undefined;
  }
}
