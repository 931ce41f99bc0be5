/**
 * Tracks a solution's process and every process that it starts. Most of them are in its process
 * group. On Linux, a process that leaves the group is still found: by its parent, by the run's id
 * in its environment, or by the run's files that it has open.
 */
import { spawnSync, type ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import {
  hasVariable,
  isBusy,
  isOver,
  listProcesses,
  pathsInUseBy,
  peakMegabytes,
  stateOf,
  wantsCore,
  type ProcessState,
} from "./linux-processes.js";
import type { Watchdog } from "./watchdog.js";

const RUN_ID_VARIABLE = "GAMES_JUDGE_RUN";
const KILL_ROUNDS = 20;

export interface Usage {
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Create it before starting the solution: processes that exist by then are never examined. */
export class ProcessTree {
  readonly #runId = randomUUID();
  /** To be added to the first process's environment. */
  readonly environment = { [RUN_ID_VARIABLE]: this.#runId };
  readonly #folders: readonly string[];
  readonly #watchdog: Watchdog;
  #unrelated = new Set(listProcesses());
  #members = new Map<number, ProcessState>();
  #leader: ChildProcess | undefined;

  /** The folders are this run's alone, so any process that uses them belongs to it. */
  constructor(folders: readonly string[], watchdog: Watchdog) {
    this.#watchdog = watchdog;
    this.#folders = folders;
  }

  adopt(leader: ChildProcess): void {
    if (leader.pid === undefined) return;
    this.#leader = leader;
    this.#watchdog.watch(this, [-leader.pid]);
  }

  /** All zeros where it cannot be measured, which is everywhere but Linux. */
  measure(): Usage {
    this.#refresh();
    let cpuSeconds = 0;
    let megabytes = 0;
    for (const [pid, state] of this.#members) {
      cpuSeconds += state.cpuSeconds;
      megabytes += peakMegabytes(pid);
    }
    return { cpuSeconds, megabytes };
  }

  wantsCore(): boolean {
    return [...this.#members.keys()].some(wantsCore);
  }

  /** Whether it is alive, and only something from outside, such as input, could make it go on. */
  isStuck(): boolean {
    this.#refresh();
    const leader = this.#leader?.pid;
    return leader !== undefined && ![...this.#members.keys()].some(isBusy) && !isOver(leader);
  }

  kill(): void {
    const leader = this.#leader;
    if (leader?.pid === undefined) return;
    if (process.platform === "win32") killOnWindows(leader);
    else this.#killEverywhere(leader.pid);
    this.#leader = undefined;
    this.#watchdog.watch(this, []);
  }

  #killEverywhere(group: number): void {
    // Children are found through their parents, so look before any is ended.
    this.#refresh();
    kill(-group);
    const killed = new Set<number>();
    // A process may start a child just before it is killed, so look again after each round.
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const survivors = [...this.#members.keys()].filter((pid) => !killed.has(pid));
      if (survivors.length === 0) return;
      for (const pid of survivors) {
        killed.add(pid);
        kill(pid);
      }
      this.#refresh();
    }
  }

  #refresh(): void {
    const group = this.#leader?.pid;
    if (group === undefined) return;
    const unrelated = new Set<number>();
    const members = new Map<number, ProcessState>();
    for (const pid of listProcesses()) {
      const state = this.#unrelated.has(pid) ? undefined : stateOf(pid);
      if (state && this.#isMember(pid, state, members)) members.set(pid, state);
      else unrelated.add(pid);
    }
    this.#unrelated = unrelated;
    this.#members = members;
    const outsideGroup = [...members].filter(([, { session }]) => session !== group);
    this.#watchdog.watch(this, [-group, ...outsideGroup.map(([pid]) => pid)]);
  }

  #isMember(pid: number, state: ProcessState, found: ReadonlyMap<number, ProcessState>): boolean {
    if (state.session === this.#leader?.pid || found.has(state.parent)) return true;
    if (this.#members.get(pid)?.startedAt === state.startedAt) return true;
    const isOurs = (place: string): boolean =>
      this.#folders.some((folder) => `${place}/`.startsWith(`${folder}/`));
    return hasVariable(pid, RUN_ID_VARIABLE, this.#runId) || pathsInUseBy(pid).some(isOurs);
  }
}

export function killOnWindows(leader: ChildProcess): void {
  // Windows reuses an ended process's id at once.
  if (leader.exitCode !== null || leader.signalCode !== null) return;
  const { status } = spawnSync("taskkill", ["/pid", `${leader.pid}`, "/t", "/f"], {
    stdio: "ignore",
  });
  // Without taskkill its children cannot be reached, but the run itself still ends.
  if (status !== 0) leader.kill("SIGKILL");
}
