import { execute } from "./execute.js";
import type { Launch, Limits, Run } from "./launch.js";
import { probe } from "./sandbox/probe.js";
import type { Sandbox } from "./sandbox/sandbox.js";
import { Semaphore } from "./semaphore.js";
import type { Enclosure } from "./start.js";

/** What runtimes and shells say when the machine is out of processes, files or memory. */
const SHORTAGE =
  /Resource temporarily unavailable|Cannot fork|Too many open files|Cannot allocate memory|initialization of VM|pthread_create/i;

/** Whether other running programs could be the cause. SIGKILL is how a system short of memory kills. */
const mayBeDueToLoad = ({ limit, status, stdout, stderr }: Run): boolean =>
  limit !== undefined || status === "SIGKILL" || (status !== 0 && SHORTAGE.test(stderr || stdout));

export interface RunOptions {
  readonly limits?: Limits;
  readonly signal?: AbortSignal | undefined;
}

/** Runs programs under limits, no more at once than there are jobs. */
export class Runner {
  readonly #semaphore: Semaphore;
  #probed: Promise<void> | undefined;

  constructor(
    readonly jobs: number,
    readonly limits: Limits,
    /** A command to run each solution under. */
    readonly wrapper: readonly string[],
    /** Absent under `--no-sandbox`. */
    readonly sandbox: Sandbox | undefined,
  ) {
    this.#semaphore = new Semaphore(jobs);
  }

  /** Throws a `NoSandboxError` if there should be a sandbox and none holds. */
  async checkSandbox(): Promise<void> {
    if (!this.sandbox) return;
    this.#probed ??= probe(this.sandbox);
    await this.#probed;
  }

  /** Every process gets its sandbox here, so none starts before the probe has passed. */
  async enclosureOf({ role, purpose }: Launch): Promise<Enclosure> {
    const wrapper = role === undefined ? this.wrapper : [];
    const isUsersOwn = role === "question" || purpose === "in the user's folder";
    if (isUsersOwn) return { wrapper, sandbox: undefined };
    await this.checkSandbox();
    return { wrapper, sandbox: this.sandbox };
  }

  /** Runs a program. If a busy machine could explain its failure, runs it again with nothing beside it. */
  async run(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    return this.confirm(await this.attempt(launch, input, options), launch, input, options);
  }

  /** The first half of `run`, for a caller that may turn out not to need the second. */
  attempt(launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    const job = this.#job(launch, input, options);
    return launch.purpose === "in the user's folder"
      ? this.#semaphore.exclusive(job)
      : this.#semaphore.shared(job);
  }

  async confirm(first: Run, launch: Launch, input: string, options: RunOptions = {}): Promise<Run> {
    return mayBeDueToLoad(first)
      ? this.#semaphore.exclusive(this.#job(launch, input, options))
      : first;
  }

  /** For work that keeps a core busy in some other process. */
  inSlot<T>(work: () => Promise<T>): Promise<T> {
    return this.#semaphore.shared(work);
  }

  #job(
    launch: Launch,
    input: string,
    { limits = this.limits, signal }: RunOptions,
  ): () => Promise<Run> {
    return async () =>
      execute({ launch, input, limits, signal, ...(await this.enclosureOf(launch)) });
  }
}
