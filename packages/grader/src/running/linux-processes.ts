/** What Linux tells of its processes, as proc(5) describes it. Elsewhere there are none to list. */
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
  /** With the id, this tells a process from a later one that was given the same id. */
  readonly startedAt: number;
  /** Its own, and that of the children it has waited for. */
  readonly cpuSeconds: number;
}

/** A process may end at any moment, or be somebody else's. */
const readProcessFile = (pid: number, name: string): string =>
  orUndefined(() => readFileSync(`/proc/${pid}/${name}`, "latin1")) ?? "";

/** From the state on. The program's name before it is cut off, as it may hold spaces and brackets. */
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

/** Whether it goes on by itself: it runs, waits for the disk, or sleeps for a set time. */
export const isBusy = (pid: number): boolean =>
  threadStatesOf(pid).some((state) => state === "R" || state === "D") ||
  readProcessFile(pid, "wchan").includes("nanosleep");

/** Its parent may not have been told yet. */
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
