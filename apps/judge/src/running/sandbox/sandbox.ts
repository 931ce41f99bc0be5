/** What a solution may touch: it reads its toolchain, and reads and writes its own folder. */
import { writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { canonical, isInside, ownFolder } from "../../files/paths.js";
import { getOrCreate } from "../../support/collections.js";
import { JudgeError } from "../../support/errors.js";
import type { Launch } from "../launch.js";
import { filesNamedBy } from "../programs.js";
import { scratchRoot } from "../scratch.js";
import { LAUNCHER_PACKAGE, launcherCommand, policyOf, underLauncher } from "./launcher.js";
import { outermost, realPathsOf, without } from "./paths.js";
import { machineToolchains, toolchainOf } from "./toolchains.js";

export interface SandboxOptions {
  /** From `--allow-read`. */
  readonly allowed: readonly string[];
  /** The programs and scripts that the user's own commands name. */
  readonly named: readonly string[];
  /** The problem, the class and the reports. They stay hidden inside a folder that is readable. */
  readonly secret: readonly string[];
}

/** Nothing is run, since nothing would hold it in. */
export class NoSandboxError extends JudgeError {
  constructor(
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

export class Sandbox {
  readonly #options: SandboxOptions;
  readonly #launcher = launcherCommand();
  /** By the program that is started, and the toolchain that its language names. */
  readonly #readable = new Map<string, readonly string[]>();

  constructor(options: SandboxOptions) {
    this.#options = options;
  }

  /** The command that runs another inside the sandbox. The policy is written to `privateFolder`. */
  enclose(
    command: readonly string[],
    launch: Launch,
    own: string,
    privateFolder: string,
  ): string[] {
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
      this.#findReadable([...filesNamedBy([program]).flatMap(toolchainOf), ...toolchain]),
    );
    const policyFile = path.join(privateFolder, "policy.json");
    writeFileSync(policyFile, policyOf(readable, own));
    return underLauncher(launcher, policyFile, command);
  }

  #findReadable(toolchain: readonly string[]): string[] {
    const { allowed, named } = this.#options;
    const graders = [scratchRoot(), ownFolder("cache"), ownFolder("data")];
    const secret = [...this.#options.secret, ...graders, ...KERNEL_FOLDERS].map(canonical);
    // A folder that the user asked for may hold these. One that was found for them may not.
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
      path.join(scratchRoot(), "package.json"),
    ]);
    return readable.filter((each) => !isOpenOnWindows(each));
  }
}
