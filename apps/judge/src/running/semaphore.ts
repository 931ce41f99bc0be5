interface Waiter {
  readonly needed: number;
  start(): void;
}

/** Lets some number of jobs run at once, or one job run alone. */
export class Semaphore {
  readonly #count: number;
  readonly #waiting: Waiter[] = [];
  #free: number;

  constructor(count: number) {
    this.#count = count;
    this.#free = count;
  }

  shared<T>(job: () => Promise<T>): Promise<T> {
    return this.#run(job, 1, this.#waiting.length);
  }

  /** Takes every slot. It queues ahead of the jobs that share, or it could wait for ever. */
  exclusive<T>(job: () => Promise<T>): Promise<T> {
    const place = this.#waiting.findLastIndex(({ needed }) => needed === this.#count) + 1;
    return this.#run(job, this.#count, place);
  }

  async #run<T>(job: () => Promise<T>, needed: number, place: number): Promise<T> {
    await new Promise<void>((start) => {
      this.#waiting.splice(place, 0, { needed, start });
      this.#startNext();
    });
    try {
      return await job();
    } finally {
      this.#free += needed;
      this.#startNext();
    }
  }

  #startNext(): void {
    while (true) {
      const [next] = this.#waiting;
      if (!next || next.needed > this.#free) return;
      this.#waiting.shift();
      this.#free -= next.needed;
      next.start();
    }
  }
}
