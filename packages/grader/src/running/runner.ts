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

/**
 * Whether a busy machine could have caused this failure. A program that passes its CPU, memory or
 * output limit would do that on an idle machine too.
 */
function mayBeDueToLoad({ limit, status, stdout, stderr }: Run): boolean {
  // Only on Linux can waiting for a core be told from other waiting.
  if (limit !== undefined) return limit === "waiting" && process.platform !== "linux";
  // SIGKILL is how a system that is short of memory ends a program.
  return status === "SIGKILL" || (status !== 0 && SHORTAGE.test(stderr || stdout));
}

/** Hooks with which a caller watches, delays or stops the marking of one submission. */
export interface Oversight {
  readonly signal?: AbortSignal | undefined;
  /** Is called when one of its runs seems to hang. */
  readonly onLongRun?: (() => void) | undefined;
  /**
   * Every run of this submission is started through this function. It may delay the run, so that
   * other submissions get their turn.
   */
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
  /**
   * The grader's own runner, for work that all submissions share and that none of them may stop.
   */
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

  /**
   * Makes a runner for one submission. It shares this runner's job slots, and its signal stops only
   * its own runs.
   */
  forSubmission(oversight: Oversight): Runner {
    return new Runner(this, this.shared, oversight);
  }

  /** Throws if this work has been stopped, or the grader closed. */
  throwIfStopped(): void {
    this.#signal?.throwIfAborted();
    this.closed.throwIfAborted();
  }

  /** Throws a `NoSandboxError` if the sandbox is switched on but does not work on this machine. */
  async checkSandbox(): Promise<void> {
    if (!this.sandbox) return;
    this.shared.#probed ??= probe(this.sandbox, this.workspace, this.log);
    await this.shared.#probed;
  }

  /**
   * Chooses the sandbox and the wrapper for a launch. All processes are started through this, so no
   * sandboxed process starts before the sandbox has been tested.
   */
  async enclosureOf({ role, purpose }: Launch): Promise<Enclosure> {
    const { workspace, log } = this;
    const wrapper = role === undefined ? this.wrapper : [];
    const isUsersOwn = role === "question" || purpose === "in the user's folder";
    if (!isUsersOwn) await this.checkSandbox();
    return { workspace, log, wrapper, sandbox: isUsersOwn ? undefined : this.sandbox };
  }

  /**
   * Runs a program. If a busy machine could explain its failure, runs it again while nothing else
   * is running.
   */
  async run(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    const first = await this.attempt(launch, input, options);
    return mayBeDueToLoad(first) ? this.#alone(() => this.#execute(launch, input, options)) : first;
  }

  /**
   * Like `run`, but never runs the program a second time. Use it when a failure cannot cost a
   * student any points.
   */
  attempt(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    const job = (): Promise<Run> => this.#execute(launch, input, options);
    return launch.purpose === "in the user's folder" ? this.#alone(job) : this.inSlot(job);
  }

  /**
   * Waits for a free job slot, and holds it while `work` runs. Use it for any work that keeps a
   * core busy in another process.
   */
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

  /**
   * Runs `work` while nothing else runs, by taking all the job slots. It goes to the front of the
   * queue, because otherwise all slots might never be free at the same time.
   */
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
