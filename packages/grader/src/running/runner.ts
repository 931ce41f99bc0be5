import { setMaxListeners } from "node:events";
import { Semaphore } from "async-mutex";
import { execute } from "./execute.js";
import type { Launch, Limits, Run } from "./launch.js";
import { probe } from "./sandbox/probe.js";
import type { Sandbox } from "./sandbox/sandbox.js";
import type { Enclosure } from "./start.js";
import { Workspace } from "./workspace.js";

/** What runtimes and shells say when the machine is out of processes, files or memory. */
const SHORTAGE =
  /Resource temporarily unavailable|Cannot fork|Too many open files|Cannot allocate memory|initialization of VM|pthread_create/i;

/** Whether other running programs could be the cause. Those that use up a limit do so by themselves. */
function mayBeDueToLoad({ limit, status, stdout, stderr }: Run): boolean {
  // Only on Linux can waiting for a core be told from other waiting.
  if (limit !== undefined) return limit === "waiting" && process.platform !== "linux";
  // SIGKILL is how a system that is short of memory ends a program.
  return status === "SIGKILL" || (status !== 0 && SHORTAGE.test(stderr || stdout));
}

/** What the marking of one submission is told, and is stopped by. */
export interface Oversight {
  readonly signal?: AbortSignal | undefined;
  /** Is called when one of its runs seems to hang. */
  readonly onLongRun?: (() => void) | undefined;
  /** Each of its runs is started through this, which may hold it back for others' sake. */
  readonly admit?: (<T>(run: () => Promise<T>) => Promise<T>) | undefined;
}

export interface RunnerSettings {
  readonly jobs: number;
  readonly limits: Limits;
  /** A command to run each solution under. */
  readonly wrapper: readonly string[];
  /** Absent under `--no-sandbox`. */
  readonly sandbox: Sandbox | undefined;
  /** Is told of each command, for `--verbose`. */
  readonly log: (line: string) => void;
}

export interface RunOptions {
  readonly limits?: Limits;
  /** A shorter time limit, which may change while the program runs. */
  readonly cutOff?: (() => number) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Runs programs under limits, no more at once than there are jobs. */
export class Runner {
  readonly jobs: number;
  readonly limits: Limits;
  readonly wrapper: readonly string[];
  readonly sandbox: Sandbox | undefined;
  readonly log: (line: string) => void;
  readonly workspace: Workspace;
  /** The grader's own runner, for work that all submissions share and that none of them may stop. */
  readonly shared: Runner;
  readonly onLongRun: Oversight["onLongRun"];
  readonly #slots: Semaphore;
  readonly #closing: AbortController;
  readonly #admit: NonNullable<Oversight["admit"]>;
  readonly #signal: AbortSignal | undefined;
  #probed: Promise<void> | undefined;

  constructor(settings: RunnerSettings, shared?: Runner, oversight: Oversight = {}) {
    this.jobs = settings.jobs;
    this.limits = settings.limits;
    this.wrapper = settings.wrapper;
    this.sandbox = settings.sandbox;
    this.log = settings.log;
    this.shared = shared ?? this;
    this.workspace = shared?.workspace ?? new Workspace();
    this.#slots = shared ? shared.#slots : new Semaphore(settings.jobs);
    this.#closing = shared ? shared.#closing : new AbortController();
    this.#signal = oversight.signal;
    this.#admit = oversight.admit ?? ((run) => run());
    this.onLongRun = oversight.onLongRun;
    // Each process that stays running listens for the end.
    setMaxListeners(0, this.closed);
  }

  /** Is aborted when the grader is closed. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** A runner for one submission. It shares the jobs, and the signal ends only its own runs. */
  forSubmission(oversight: Oversight): Runner {
    return new Runner(this, this.shared, oversight);
  }

  /** Throws if this work has been stopped, or the grader closed. */
  throwIfStopped(): void {
    this.#signal?.throwIfAborted();
    this.closed.throwIfAborted();
  }

  /** Throws a `NoSandboxError` if there should be a sandbox and none holds. */
  async checkSandbox(): Promise<void> {
    if (!this.sandbox) return;
    this.shared.#probed ??= probe(this.sandbox, this.workspace, this.log);
    await this.shared.#probed;
  }

  /** Every process gets its sandbox here, so none starts before the probe has passed. */
  async enclosureOf({ role, purpose }: Launch): Promise<Enclosure> {
    const { workspace, log } = this;
    const wrapper = role === undefined ? this.wrapper : [];
    const isUsersOwn = role === "question" || purpose === "in the user's folder";
    if (!isUsersOwn) await this.checkSandbox();
    return { workspace, log, wrapper, sandbox: isUsersOwn ? undefined : this.sandbox };
  }

  /** Runs a program. If a busy machine could explain its failure, runs it again with nothing beside it. */
  async run(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    const first = await this.attempt(launch, input, options);
    return mayBeDueToLoad(first) ? this.#alone(() => this.#execute(launch, input, options)) : first;
  }

  /** Runs a program once, for a caller whose failures cost nobody a point. */
  attempt(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    const job = (): Promise<Run> => this.#execute(launch, input, options);
    return launch.purpose === "in the user's folder" ? this.#alone(job) : this.inSlot(job);
  }

  /** For work that keeps a core busy in some other process. */
  inSlot<T>(work: () => Promise<T>): Promise<T> {
    return this.#admit(() => this.#slots.runExclusive(work));
  }

  /** Ends every program. `pending` is the work that may still be using the temporary folder. */
  async close(pending: Iterable<Promise<unknown>> = []): Promise<void> {
    this.#closing.abort(new Error("the grader is closed"));
    await Promise.allSettled(pending);
    await this.#slots.waitForUnlock(this.jobs, -1);
    this.workspace.close();
  }

  /** Takes every slot. It queues ahead of the work that needs only one, or it could wait for ever. */
  #alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#slots.runExclusive(work, this.jobs, 1);
  }

  async #execute(launch: Launch, input: string, options: RunOptions): Promise<Run> {
    const { limits = this.limits, cutOff, signal } = options;
    const signals = [signal, this.#signal, this.closed].filter((each) => each !== undefined);
    const { onLongRun } = this;
    return execute({
      launch,
      input,
      limits,
      cutOff,
      onLongRun,
      signals,
      ...(await this.enclosureOf(launch)),
    });
  }
}
