/**
 * The order in which uploads are marked. Students take turns, so nobody can keep the others
 * waiting.
 */
import { Semaphore } from "async-mutex";
import type { MarkOptions, Progress } from "../marking/mark.js";
import type { Oversight } from "../running/runner.js";

/**
 * Work that seems to hang normally waits until the other work is done. After waiting this long, one
 * such job is run beside the others.
 */
const LONGEST_POSTPONEMENT_MS = 120_000;

export interface Task {
  /** Who sent the work. Senders take turns in the queue. */
  readonly sender: string;
  /** The student's id. One student's attempts are marked one at a time. */
  readonly student: string;
  /**
   * True if nobody is watching a page for this result, as in a regrade. Such work goes after new
   * uploads.
   */
  readonly canWait: boolean;
  /** It throws only when its signal stops it. */
  run(options: Oversight & Pick<MarkOptions, "onProgress">): Promise<void>;
}

/** Where an attempt is on its way to a mark. */
export interface Waiting {
  /** Its position in the queue, from 1. Absent once it is being marked. */
  readonly place?: number | undefined;
  /** Absent until it is being marked. */
  readonly progress?: Progress | undefined;
}

interface Job extends Task {
  readonly key: object;
  readonly turn: number;
  readonly listeners: Set<() => void>;
  /** When it was found to hang. */
  slowSince?: number;
  progress?: Progress | undefined;
}

const laneOf = ({ slowSince, canWait }: Job): number =>
  Number(canWait) + (slowSince === undefined ? 0 : 2);

export class MarkingQueue {
  readonly #width: number;
  /**
   * How many slow jobs may run at once. One place is kept free, so that a new upload can start at
   * once, unless there is only one place.
   */
  readonly #mostSlow: number;
  /**
   * Limits the programs of slow jobs while other work is being marked, so that the other work gets
   * a core.
   */
  readonly #slowRuns: Semaphore;
  readonly #jobs = new Map<object, Job>();
  /** In the order in which they will start. */
  readonly #waiting: Job[] = [];
  readonly #running = new Set<Job>();
  readonly #closing = new Set<AbortController>();
  #turn = 0;
  #isClosed = false;

  /** `width` is how many are marked at once, and `jobs` how many programs run at once. */
  constructor(width: number, jobs: number) {
    this.#slowRuns = new Semaphore(Math.max(1, jobs - 1));
    this.#width = width;
    this.#mostSlow = Math.max(1, width - 1);
  }

  /** It does nothing if this key is in the queue already. */
  add(key: object, task: Task): void {
    if (this.#jobs.has(key)) return;
    const earlier = [...this.#jobs.values()].filter(
      ({ sender, canWait }) => sender === task.sender && canWait === task.canWait,
    );
    const turn = Math.max(this.#turn, ...earlier.map((job) => job.turn)) + 1;
    const job = { ...task, key, turn, listeners: new Set<() => void>() };
    this.#jobs.set(key, job);
    this.#enqueue(job);
  }

  /** Undefined unless it is in the queue. */
  stateOf(key: object): Waiting | undefined {
    const job = this.#jobs.get(key);
    if (!job) return undefined;
    if (this.#running.has(job)) return { progress: job.progress };
    return { place: this.#waiting.indexOf(job) + 1 };
  }

  has(key: object): boolean {
    return this.#jobs.has(key);
  }

  /** Ends when it has left the queue, or after so many milliseconds. */
  async whenDone(key: object, milliseconds: number): Promise<void> {
    const listeners = this.#jobs.get(key)?.listeners;
    if (!listeners) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(end, milliseconds);
      function end(): void {
        clearTimeout(timer);
        listeners?.delete(end);
        resolve();
      }
      listeners.add(end);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const stopping of this.#closing) stopping.abort();
  }

  #enqueue(job: Job): void {
    const comesBefore = (other: Job): boolean =>
      (laneOf(other) - laneOf(job) || other.turn - job.turn) <= 0;
    this.#waiting.splice(this.#waiting.findLastIndex(comesBefore) + 1, 0, job);
    this.#startSome();
  }

  #slowRunning(): number {
    return [...this.#running].filter(({ slowSince }) => slowSince !== undefined).length;
  }

  #next(): Job | undefined {
    const slow = this.#slowRunning();
    const isOverdue = ({ slowSince = Infinity }: Job): boolean =>
      Date.now() - slowSince > LONGEST_POSTPONEMENT_MS;
    const busy = new Set([...this.#running].map(({ student }) => student));
    const free = this.#waiting.filter(({ student }) => !busy.has(student));
    const overdue = slow === 0 ? free.find(isOverdue) : undefined;
    const [first] = free;
    return overdue ?? (first?.slowSince === undefined || slow < this.#mostSlow ? first : undefined);
  }

  #startSome(): void {
    while (!this.#isClosed && this.#running.size < this.#width) {
      const job = this.#next();
      if (!job) return;
      this.#waiting.splice(this.#waiting.indexOf(job), 1);
      this.#running.add(job);
      if (laneOf(job) === 0) this.#turn = Math.max(this.#turn, job.turn - 1);
      void this.#run(job);
    }
  }

  async #run(job: Job): Promise<void> {
    const stopping = new AbortController();
    const onLongRun = (): void => {
      if (job.slowSince !== undefined) return;
      const slow = this.#slowRunning();
      job.slowSince = Date.now();
      const othersWait = this.#waiting.some(
        ({ slowSince, student }) => slowSince === undefined && student !== job.student,
      );
      if (othersWait || slow >= this.#mostSlow) stopping.abort();
    };
    const onProgress = (progress: Progress): void => {
      job.progress = progress;
    };
    const admit = <T>(run: () => Promise<T>): Promise<T> => {
      const mustYield = job.slowSince !== undefined && this.#slowRunning() < this.#running.size;
      return mustYield ? this.#slowRuns.runExclusive(run) : run();
    };
    this.#closing.add(stopping);
    const hasEnded = await job.run({ signal: stopping.signal, onLongRun, onProgress, admit }).then(
      () => true,
      () => !stopping.signal.aborted,
    );
    this.#closing.delete(stopping);
    this.#running.delete(job);
    job.progress = undefined;
    if (!hasEnded) {
      this.#enqueue(job);
      return;
    }
    this.#jobs.delete(job.key);
    for (const listener of job.listeners) listener();
    this.#startSome();
  }
}
