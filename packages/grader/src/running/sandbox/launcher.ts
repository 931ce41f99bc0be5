/**
 * landstrip, the program that puts another in a sandbox: Landlock and seccomp on Linux, Seatbelt on
 * macOS, and AppContainer on Windows. Each platform's binary is an optional dependency.
 */
import { chmodSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { orUndefined } from "../../support/errors.js";
import { hasCapabilities } from "../linux-processes.js";
import { findProgram } from "../programs.js";

export const LAUNCHER_PACKAGE = `@landstrip/landstrip-${process.platform}-${process.arch}`;
/**
 * On Linux the launcher asks on this descriptor about each access that its policy does not allow.
 */
export const REQUESTS_DESCRIPTOR = 4;
/** The launcher stays running beside the program, and its memory is not the student's. */
export const LAUNCHER_MEGABYTES = 8;

const IS_WINDOWS = process.platform === "win32";
const NULL_DEVICE = "/dev/null";
const DEVICES: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  linux: [NULL_DEVICE],
  darwin: [NULL_DEVICE, "/dev/fd"],
};
const OPEN_TO_ALL = 0o666;

export function findLauncher(): string | undefined {
  const file = `${LAUNCHER_PACKAGE}/bin/landstrip${IS_WINDOWS ? ".exe" : ""}`;
  return orUndefined(() => createRequire(import.meta.url).resolve(file));
}

/**
 * The sandbox policy as JSON. The program may read `readable`, and may read and write its `own`
 * folder. Other files and the network are refused.
 */
export function policyOf(readable: readonly string[], own: string): string {
  // Java opens /dev/null to close System.in, in a way that the launcher never asks the grader
  // about.
  const devices = DEVICES[process.platform] ?? [];
  return JSON.stringify({
    filesystem: {
      // Once `denyRead` has an entry, the launcher allows reading only what `allowRead` lists.
      denyRead: [IS_WINDOWS ? homedir() : "/"],
      allowRead: [...readable, own, ...devices],
      allowWrite: [own, ...devices],
    },
    network: { allowNetwork: false, allowLocalBinding: false },
    // The stricter kind of container cannot read programs in Program Files.
    windows: { appContainerMode: "standard" },
  });
}

/**
 * Restores the permissions of /dev/null. When the grader runs as root, a sandboxed program owns
 * that file, and could change its mode so that other users cannot use it.
 */
export function reopenNullDevice(): void {
  if (process.getuid?.() !== 0) return;
  orUndefined(() => {
    if ((statSync(NULL_DEVICE).mode & OPEN_TO_ALL) !== OPEN_TO_ALL) {
      chmodSync(NULL_DEVICE, OPEN_TO_ALL);
    }
  });
}

/**
 * A command prefix that drops root's special powers (capabilities). Without it, a program inside
 * the sandbox could, for example, make a device file for the whole disk.
 */
function withoutCapabilities(): string[] {
  const setpriv = hasCapabilities(process.pid) ? findProgram("setpriv") : undefined;
  return setpriv === undefined ? [] : [setpriv, "--bounding-set=-all", "--inh-caps=-all", "--"];
}

/** The words that start the launcher, or undefined if it is not installed. */
export function launcherCommand(): string[] | undefined {
  const launcher = findLauncher();
  return launcher === undefined ? undefined : [...withoutCapabilities(), launcher];
}

export function underLauncher(
  launcher: readonly string[],
  policyFile: string,
  command: readonly string[],
): string[] {
  const start = [...launcher, "run", "--policy", policyFile];
  if (IS_WINDOWS) {
    // The launcher puts quotes around a shell's command line by itself.
    const isShell = path.basename(command[0] ?? "") === "cmd.exe";
    return [
      ...start,
      "--",
      ...command.map((word) => (isShell ? word.replace(/^"(.*)"$/s, "$1") : word)),
    ];
  }
  if (process.platform === "linux") start.push("--trap", `${REQUESTS_DESCRIPTOR}`);
  return [...start, "--", ...command];
}

/**
 * The launcher reports its own failure as a line of JSON. Any other text is given back as it is.
 */
export function withPlainFailure(stderr: string): string {
  const failure = orUndefined(
    () => JSON.parse(stderr) as { message?: string; program?: string } | null,
  );
  if (failure?.message === undefined) return stderr;
  return failure.program === undefined ? failure.message : `${failure.program}: ${failure.message}`;
}
