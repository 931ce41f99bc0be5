/** One run of one program, in a folder of its own and under limits. */
import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import type { ChildProcess } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { MIB } from "../files/files.js";
import { JudgeError } from "../support/errors.js";
import type { Launch, LimitKind, Limits, Run } from "./launch.js";
import { Meter, POLL_MS } from "./meter.js";
import { inCharacters, pace } from "./pacing.js";
import { ProcessTree } from "./process-tree.js";
import { LAUNCHER_MEGABYTES } from "./sandbox/launcher.js";
import { createRunFolders, start, type Enclosure } from "./start.js";
import { Streams } from "./streams.js";
import { cpuSecondsIn, statusOf } from "./supervisor.js";
import { checkRoom, type Workspace } from "./workspace.js";

/** In bytes. */
const STDERR_KEPT = 16 * 1024;
const TIMES_KEPT = 256;
const LONG_SHARE_OF_LIMIT = 1 / 3;

export interface Job extends Enclosure {
  readonly launch: Launch;
  readonly input: string;
  readonly limits: Limits;
  /** A shorter time limit, which may change while the program runs. */
  readonly cutOff?: (() => number) | undefined;
  /** Is called while a run has used a large share of its time limit. */
  readonly onLongRun?: (() => void) | undefined;
  /** Each can end the run early, which then throws. */
  readonly signals: readonly AbortSignal[];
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

/**
 * Removes the run's folder from the paths in a text. The folder's name is different in every run,
 * and means nothing to a student.
 */
function withoutFolder(text: string, folder: string, workspace: Workspace): string {
  const inside = text
    .replaceAll(`${pathToFileURL(folder).href}/`, "")
    .replaceAll(folder + path.sep, "");
  return workspace.withoutNames(inside);
}

async function supervise(job: Job, scratch: string, streamFolder: string): Promise<Run> {
  const { launch, limits, signals, workspace } = job;
  const folders = createRunFolders(launch, scratch);
  const streams = new Streams(streamFolder, job.input);
  const tree = new ProcessTree([scratch, streamFolder], workspace.watchdog);
  const overhead = (launch.overheadMegabytes ?? 0) + (job.sandbox ? LAUNCHER_MEGABYTES : 0);
  const memoryMegabytes = limits.memoryMegabytes + overhead;
  let allowedSeconds = limits.seconds;
  const meter = new Meter(tree, () => {
    allowedSeconds = Math.min(limits.seconds, job.cutOff?.() ?? Infinity);
    return { ...limits, seconds: allowedSeconds, memoryMegabytes };
  });

  const { child, denials } = streams.open((stdio) =>
    start({
      ...job,
      folders,
      privateFolder: streamFolder,
      tree,
      stdio: launch.isPaced ? ["pipe", ...stdio.slice(1)] : stdio,
      streamFiles: streams.files,
    }),
  );
  const watched = {
    child,
    tree,
    bytesPrinted: () => streams.size("stdout"),
    onLine: () => {
      meter.forgetWaiting();
    },
  };
  const pacing =
    child.stdin && pace(watched, child.stdin, job.input + (launch.getsLastEnter ? "\n" : ""));
  let limit: LimitKind | undefined;
  const polling = setInterval(() => {
    meter.poll();
    if (meter.usedSeconds > LONG_SHARE_OF_LIMIT * limits.seconds) job.onLongRun?.();
    limit ??= meter.limitReached(streams.bytesPrinted());
    const isStopped = signals.some(({ aborted }) => aborted);
    if (isStopped || limit) tree.kill();
  }, POLL_MS);
  const status = await endOf(child, itemAt(launch.command, 0)).finally(() => {
    clearInterval(polling);
    tree.kill();
  });
  const waits = await pacing;
  for (const signal of signals) signal.throwIfAborted();

  meter.cpuSeconds = Math.max(meter.cpuSeconds, cpuSecondsIn(streams.read("times", TIMES_KEPT)));
  limit ??= meter.limitReached(streams.bytesPrinted());
  const ending = limit ? `met the ${limit} limit` : `ended with ${status}`;
  job.log(
    `process ${child.pid} ${ending}, after ${meter.cpuSeconds.toFixed(2)} s of processor time`,
  );
  if (limit !== "output") checkRoom(streamFolder);
  const stdout = streams.read("stdout", limits.outputMegabytes * MIB);
  return {
    stdout,
    waits: waits ? inCharacters(waits, stdout) : undefined,
    stderr: withoutFolder(streams.readEnds("stderr", STDERR_KEPT), folders.top, workspace),
    status,
    limit,
    cpuSeconds: meter.cpuSeconds,
    allowedSeconds,
    denials: denials.map((denial) => ({
      ...denial,
      target: withoutFolder(denial.target, folders.top, workspace),
    })),
  };
}

export async function execute(job: Job): Promise<Run> {
  const { signals, workspace } = job;
  for (const signal of signals) signal.throwIfAborted();
  // The output files get a folder of their own. So they survive even if the solution deletes
  // everything in its working folder.
  return workspace.lend((scratch) =>
    workspace.lend((streamFolder) => supervise(job, scratch, streamFolder)),
  );
}
