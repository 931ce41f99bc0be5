/** One run of one program, in a folder of its own and under limits. */
import { spawn, type ChildProcess } from "node:child_process";
import { constants, cpSync, mkdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import { MIB } from "../files/files.js";
import { JudgeError } from "../model/judge-error.js";
import { environmentFor } from "./environment.js";
import { JUDGE_FOLDER, type Launch, type Limits, type Run } from "./launch.js";
import { Meter, POLL_MS } from "./meter.js";
import { ProcessTree } from "./process-tree.js";
import { checkRoom, withScratch } from "./scratch.js";
import { Streams } from "./streams.js";
import { cpuSecondsIn, statusOf, supervised } from "./supervisor.js";

/** In bytes. */
const STDERR_KEPT = 16 * 1024;
const TIMES_KEPT = 256;

export interface Job {
  readonly launch: Launch;
  readonly input: string;
  readonly limits: Limits;
  /** A command to put in front, in which `{dir}` stands for the working folder. */
  readonly wrapper: readonly string[];
  /** Ends the run early, which then throws. */
  readonly signal?: AbortSignal | undefined;
}

interface RunFolders {
  /** The launch's folder, or the copy of it. */
  readonly top: string;
  readonly cwd: string;
  readonly temporary: string;
}

export const wrapped = (
  wrapper: readonly string[],
  command: readonly string[],
  cwd: string,
): string[] => [...wrapper.map((word) => word.replaceAll("{dir}", () => cwd)), ...command];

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
  const temporaryParent = purpose === "in the user's folder" ? scratch : cwd;
  const temporary = path.join(temporaryParent, JUDGE_FOLDER, "tmp");
  mkdirSync(temporary, { recursive: true });
  return { top, cwd, temporary };
}

function start(
  job: Job,
  { cwd, temporary }: RunFolders,
  streams: Streams,
  tree: ProcessTree,
): ChildProcess {
  const { launch, limits, wrapper } = job;
  const command = supervised(wrapped(wrapper, launch.command, cwd), limits);
  const program = itemAt(command, 0);
  return streams.open((stdio) =>
    spawn(program, command.slice(1), {
      cwd,
      stdio,
      detached: process.platform !== "win32",
      windowsVerbatimArguments: /cmd(\.exe)?$/i.test(program),
      env: { ...environmentFor(temporary), ...launch.environment, ...tree.environment },
    }),
  );
}

function endOf(child: ChildProcess, program: string): Promise<Run["status"]> {
  return new Promise((resolve, reject) => {
    child.on("exit", (code, signal) => {
      if (code === null) resolve(signal ?? "a signal");
      else resolve(statusOf(code));
    });
    child.on("error", (error) => {
      reject(new JudgeError(`cannot run ${program}: ${reasonOf(error)}`));
    });
  });
}

/** The scratch folder's name differs from run to run, and means nothing to a student. */
function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(`${pathToFileURL(folder).href}/`, "").replaceAll(folder + path.sep, "");
}

async function supervise(job: Job, scratch: string, streamFolder: string): Promise<Run> {
  const { launch, limits, signal } = job;
  const folders = createRunFolders(launch, scratch);
  const streams = new Streams(streamFolder, job.input);
  const tree = new ProcessTree([scratch, streamFolder]);
  const memoryMegabytes = limits.memoryMegabytes + (launch.overheadMegabytes ?? 0);
  const meter = new Meter(tree, { ...limits, memoryMegabytes });

  const child = start(job, folders, streams, tree);
  tree.adopt(child);
  const polling = setInterval(() => {
    meter.poll();
    if (signal?.aborted || meter.limitReached(streams.bytesPrinted())) tree.kill();
  }, POLL_MS);
  const status = await endOf(child, itemAt(launch.command, 0)).finally(() => {
    clearInterval(polling);
    tree.kill();
  });
  signal?.throwIfAborted();

  meter.cpuSeconds = Math.max(meter.cpuSeconds, cpuSecondsIn(streams.read("times", TIMES_KEPT)));
  const limit = meter.limitReached(streams.bytesPrinted());
  if (limit !== "output") checkRoom(streamFolder);
  return {
    stdout: streams.read("stdout", limits.outputMegabytes * MIB),
    stderr: withoutFolder(streams.read("stderr", STDERR_KEPT), folders.top),
    status,
    limit,
    cpuSeconds: meter.cpuSeconds,
  };
}

export async function execute(job: Job): Promise<Run> {
  job.signal?.throwIfAborted();
  // Two folders, so that a solution that deletes all around it still leaves its output.
  return withScratch((scratch) =>
    withScratch((streamFolder) => supervise(job, scratch, streamFolder)),
  );
}
