/** Starting a program: in its folder, under the user's wrapper, and inside the sandbox. */
import { itemAt } from "@games/core";
import { spawn, type ChildProcess, type IOType } from "node:child_process";
import { constants, cpSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import path from "node:path";
import { environmentFor } from "./environment.js";
import { JUDGE_FOLDER, TOOL_LIMITS, type Denial, type Launch, type Limits } from "./launch.js";
import { unbuffered } from "./pacing.js";
import type { ProcessTree } from "./process-tree.js";
import { reopenNullDevice, REQUESTS_DESCRIPTOR } from "./sandbox/launcher.js";
import { answerRequests } from "./sandbox/requests.js";
import type { Sandbox } from "./sandbox/sandbox.js";
import { supervised } from "./supervisor.js";
import type { Workspace } from "./workspace.js";

/** What a program is started inside: the user's wrapper command, the sandbox and the workspace. */
export interface Enclosure {
  /** A command to put in front, in which `{dir}` stands for the working folder. */
  readonly wrapper: readonly string[];
  readonly sandbox: Sandbox | undefined;
  readonly workspace: Workspace;
  readonly log: (line: string) => void;
}

export interface RunFolders {
  /** The launch's folder, or the copy of it. */
  readonly top: string;
  readonly cwd: string;
  readonly temporary: string;
}

export function createRunFolders(
  { folder, subfolder = "", purpose }: Launch,
  scratch: string,
): RunFolders {
  const top = purpose === "test" ? path.join(scratch, "work") : folder;
  if (purpose === "test") {
    const options = {
      verbatimSymlinks: true,
      preserveTimestamps: true,
      mode: constants.COPYFILE_FICLONE,
    };
    cpSync(folder, top, { recursive: true, ...options });
  }
  const cwd = path.resolve(top, subfolder);
  const judgeFolder = path.join(purpose === "in the user's folder" ? scratch : cwd, JUDGE_FOLDER);
  // A student's build may have left a link here, which the grader would follow out of the sandbox.
  if (lstatSync(judgeFolder, { throwIfNoEntry: false })?.isDirectory() === false) {
    rmSync(judgeFolder);
  }
  const temporary = path.join(judgeFolder, "tmp");
  mkdirSync(temporary, { recursive: true });
  return { top, cwd, temporary };
}

export interface Start extends Enclosure {
  readonly launch: Launch;
  readonly folders: RunFolders;
  /** For the grader's files about this run, which the program cannot reach. */
  readonly privateFolder: string;
  readonly tree: ProcessTree;
  /** Descriptors 0 to 3. */
  readonly stdio: readonly (number | IOType)[];
  /** The files behind the standard streams, where they are files. */
  readonly streamFiles?: readonly string[];
  /** Absent for a process that stays running, whose requests have limits of their own. */
  readonly limits?: Limits;
}

export interface Started {
  readonly child: ChildProcess;
  /** What the sandbox refused. Entries are added while the program runs. */
  readonly denials: readonly Denial[];
}

const TOOL_STACK_MEGABYTES = 64;

const asShellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word);

export function start(how: Start): Started {
  const { launch, wrapper, sandbox, tree, limits } = how;
  const { top, cwd, temporary } = how.folders;
  let command: readonly string[] = [
    ...wrapper.map((word) => word.replaceAll("{dir}", () => cwd)),
    ...launch.command,
  ];
  const shown = command.map(asShellWord).join(" ");
  if (sandbox) {
    const folders = { own: top, private: how.privateFolder, workspace: how.workspace.root };
    command = sandbox.enclose(command, launch, folders);
  }
  const { prefix = [], environment } = launch.isPaced ? unbuffered() : {};
  command = [...prefix, ...command];
  if (limits) {
    const usualStack = limits === TOOL_LIMITS ? TOOL_STACK_MEGABYTES : limits.memoryMegabytes;
    command = supervised(command, limits, launch.stackMegabytes ?? usualStack);
  }

  const stdio = [...how.stdio];
  const takesRequests = sandbox !== undefined && process.platform === "linux";
  if (takesRequests) stdio[REQUESTS_DESCRIPTOR] = "pipe";
  const program = itemAt(command, 0);
  const child = spawn(program, command.slice(1), {
    cwd,
    stdio,
    detached: process.platform !== "win32",
    windowsVerbatimArguments: /cmd(\.exe)?$/i.test(program),
    env: {
      ...environmentFor(temporary),
      ...launch.environment,
      ...environment,
      ...tree.environment,
    },
  });
  tree.adopt(child);
  if (sandbox) child.on("exit", reopenNullDevice);
  how.log(`process ${child.pid} runs ${sandbox ? "in" : "outside"} the sandbox: ${shown}`);
  // A child that could not be started has no streams, and reports that as an event.
  if (!takesRequests || child.pid === undefined) return { child, denials: [] };
  const requests = child.stdio[REQUESTS_DESCRIPTOR] as Socket;
  // This socket need not keep Node running: the grader is already waiting for the program itself.
  requests.unref();
  child.on("exit", () => requests.destroy());
  return { child, denials: answerRequests(requests, how.streamFiles ?? []) };
}
