/** What a solution may touch: it reads its toolchain, and reads and writes its own folder. */
import { writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { canonical, isInside, ownFolder } from "../../files/paths.js";
import { getOrCreate } from "../../support/collections.js";
import type { Launch } from "../launch.js";
import { filesNamedBy } from "../programs.js";
import { LAUNCHER_PACKAGE, launcherCommand, policyOf, underLauncher } from "./launcher.js";
import { outermost, realPathsOf, without } from "./paths.js";
import { machineToolchains, toolchainOf } from "./toolchains.js";

export interface SandboxOptions {
  /** From `--allow-read`. */
  readonly allowed: readonly string[];
  /** The programs and scripts that the user's own commands name. */
  readonly named: readonly string[];
}

/** Thrown when no sandbox works on this machine. No student code has been run. */
export class NoSandboxError extends Error {
  /** `cure` says what to do about it. */
  constructor(
    /** What went wrong with the sandbox, in a few words. */
    readonly reason: string,
    cure: string,
  ) {
    super(
      `nothing was run, since no sandbox holds here: ${reason}; ${cure}, or give --no-sandbox, which runs the code as you`,
    );
  }
}

/** Through these a program could read other processes, and the disk itself. */
const KERNEL_FOLDERS = ["/proc", "/dev"];

/** Windows lets every container read these, and only an administrator may change their rights. */
function isOpenOnWindows(file: string): boolean {
  const { SystemRoot, ProgramFiles } = process.env;
  return realPathsOf([SystemRoot ?? "", ProgramFiles ?? ""].filter((folder) => folder !== "")).some(
    (folder) => isInside(file, folder),
  );
}

interface EnclosedFolders {
  /** The one that the program may write in. */
  readonly own: string;
  /** For the policy, which the program must not reach. */
  readonly private: string;
  readonly workspace: string;
}

export class Sandbox {
  readonly #options: SandboxOptions;
  readonly #secret = new Set<string>();
  readonly #launcher = launcherCommand();
  /**
   * A cache of the readable paths. The key is the program together with its language's toolchain.
   */
  readonly #readable = new Map<string, readonly string[]>();

  constructor(options: SandboxOptions) {
    this.#options = options;
  }

  /** The problem, the class and the reports stay hidden even inside a folder that is readable. */
  hide(files: readonly string[]): void {
    for (const file of files.map(canonical)) {
      this.#secret.add(file);
      const overlaps = (each: string): boolean => each === file || isInside(file, each);
      for (const [key, readable] of this.#readable) {
        if (readable.some(overlaps)) this.#readable.delete(key);
      }
    }
  }

  /** The command that runs another inside the sandbox. */
  enclose(command: readonly string[], launch: Launch, folders: EnclosedFolders): string[] {
    const launcher = this.#launcher;
    if (launcher === undefined) {
      throw new NoSandboxError(
        `the package ${LAUNCHER_PACKAGE} is not installed`,
        "install the judge again with its optional dependencies",
      );
    }
    const [program = ""] = launch.command;
    const { toolchain = [] } = launch;
    const readable = getOrCreate(this.#readable, [program, ...toolchain].join("\0"), () =>
      this.#findReadable(
        [...filesNamedBy([program]).flatMap(toolchainOf), ...toolchain],
        folders.workspace,
      ),
    );
    const policyFile = path.join(folders.private, "policy.json");
    writeFileSync(policyFile, policyOf(readable, folders.own));
    return underLauncher(launcher, policyFile, command);
  }

  #findReadable(toolchain: readonly string[], workspace: string): string[] {
    const { allowed, named } = this.#options;
    const graders = [workspace, ownFolder("cache"), ownFolder("data")];
    const secret = [...this.#secret, ...[...graders, ...KERNEL_FOLDERS].map(canonical)];
    // The home, current and temporary folders are removed from the toolchain folders that we found.
    // They are not removed from folders that the user allowed with `--allow-read`.
    const hidden = [...secret, ...[homedir(), process.cwd(), tmpdir()].map(canonical)];
    const found = realPathsOf([
      ...machineToolchains(),
      ...named.flatMap(toolchainOf),
      ...toolchain,
    ]);
    const readable = outermost([
      ...found.filter((each) => !hidden.includes(each)).flatMap((each) => without(each, hidden)),
      ...realPathsOf(allowed).flatMap((each) => without(each, secret)),
      // Node looks upwards for this file.
      path.join(workspace, "package.json"),
    ]);
    return readable.filter((each) => !isOpenOnWindows(each));
  }
}
