/**
 * Reads information about processes from Linux's /proc, as the manual page proc(5) describes it. On
 * other systems the list of processes is empty.
 */
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { orUndefined } from "../support/errors.js";

const TICKS_A_SECOND = 100;
/** The fields of /proc/PID/stat, by their numbers in the manual. */
const STAT = {
  state: 3,
  parent: 4,
  session: 6,
  userTicks: 14,
  systemTicks: 15,
  childrenUserTicks: 16,
  childrenSystemTicks: 17,
  startedAt: 22,
};

export interface ProcessState {
  readonly parent: number;
  readonly session: number;
  /**
   * When the process started. Ids are reused, so this tells it from a later process with the same
   * id.
   */
  readonly startedAt: number;
  /** The CPU time of the process itself, plus that of the ended children that it has waited for. */
  readonly cpuSeconds: number;
}

/**
 * Gives "" if the file cannot be read: the process may have just ended, or belong to another user.
 */
const readProcessFile = (pid: number, name: string): string =>
  orUndefined(() => readFileSync(`/proc/${pid}/${name}`, "latin1")) ?? "";

/**
 * The fields of a stat line, starting with the state. The program's name comes before the state,
 * and is cut off because it may contain spaces and brackets.
 */
const fieldsOf = (stat: string): string[] => stat.slice(stat.lastIndexOf(")") + 2).split(" ");

export function listProcesses(): number[] {
  if (process.platform !== "linux") return [];
  const names = orUndefined(() => readdirSync("/proc")) ?? [];
  return names.map(Number).filter((pid) => pid > 0);
}

export function stateOf(pid: number): ProcessState | undefined {
  const stat = readProcessFile(pid, "stat");
  if (stat === "") return undefined;
  const fields = fieldsOf(stat);
  const field = (number: number): number => Number(fields[number - STAT.state]);
  const ownTicks = field(STAT.userTicks) + field(STAT.systemTicks);
  const childrenTicks = field(STAT.childrenUserTicks) + field(STAT.childrenSystemTicks);
  return {
    parent: field(STAT.parent),
    session: field(STAT.session),
    startedAt: field(STAT.startedAt),
    cpuSeconds: (ownTicks + childrenTicks) / TICKS_A_SECOND,
  };
}

export function peakMegabytes(pid: number): number {
  const kilobytes = /^VmHWM:\s*(\d+)/m.exec(readProcessFile(pid, "status"))?.[1];
  return kilobytes === undefined ? 0 : Number(kilobytes) / 1024;
}

/** Whether it has any of root's powers. */
export const hasCapabilities = (pid: number): boolean =>
  /^CapEff:\s*0*[1-9a-f]/m.test(readProcessFile(pid, "status"));

function threadStatesOf(pid: number): (string | undefined)[] {
  const threads = orUndefined(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.map((thread) => fieldsOf(readProcessFile(pid, `task/${thread}/stat`))[0]);
}

/** Whether any of its threads is running, or would be if a core were free. */
export const wantsCore = (pid: number): boolean => threadStatesOf(pid).includes("R");

/**
 * Whether the process will continue without any input: it is running, waiting for the disk, or
 * sleeping for a fixed time.
 */
export const isBusy = (pid: number): boolean =>
  threadStatesOf(pid).some((state) => state === "R" || state === "D") ||
  readProcessFile(pid, "wchan").includes("nanosleep");

/**
 * Whether the process has ended, even if its parent has not been told yet. Always false outside
 * Linux.
 */
export const isOver = (pid: number): boolean =>
  process.platform === "linux" && threadStatesOf(pid).every((state) => state === "Z");

export const hasVariable = (pid: number, name: string, value: string): boolean =>
  readProcessFile(pid, "environ").includes(`${name}=${value}\0`);

/** Its working folder, and the files behind its standard streams. */
export function pathsInUseBy(pid: number): string[] {
  return ["cwd", "fd/0", "fd/1", "fd/2"].flatMap(
    (link) => orUndefined(() => readlinkSync(`/proc/${pid}/${link}`)) ?? [],
  );
}
