import { availableParallelism } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { Tinypool } from "tinypool";
import type { TaskName, TASKS } from "./tasks.js";

type Task<Name extends TaskName> = (typeof TASKS)[Name];

/** Threads that run the tasks of `tasks.ts`. Each starts when there is work for it. */
export class Pool {
  readonly #pool: Tinypool;

  constructor(threads = availableParallelism()) {
    this.#pool = new Tinypool({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 1,
      maxThreads: threads,
      // An idle thread is kept for a while, since its solver's transposition table speeds later
      // tasks.
      idleTimeout: 60_000,
    });
  }

  /**
   * Runs a task on a thread. Aborting ends the thread at once, whatever it is computing. Any port
   * in the input must be in `transferList`.
   */
  run<Name extends TaskName>(
    name: Name,
    input?: Parameters<Task<Name>>[0],
    signal?: AbortSignal,
    transferList?: MessagePort[],
  ): ReturnType<Task<Name>> {
    return this.#pool.run({ name, input }, { signal, transferList }) as ReturnType<Task<Name>>;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
