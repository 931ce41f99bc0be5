import { SingleBar } from "cli-progress";

/** A progress bar on stderr, drawn only when that is a terminal that can erase it. */
export class Progress {
  readonly #bar: SingleBar | undefined;
  #done = 0;
  #total = 0;

  constructor(noun: string, wanted = true) {
    if (!wanted || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.#bar = new SingleBar({
      format: `[{bar}] {value}/{total} ${noun}`,
      barsize: 30,
      clearOnComplete: true,
      linewrap: true,
    });
    this.#bar.start(0, 0);
  }

  /** Adds to the total, which may grow while the work is under way. */
  expect(count = 1): void {
    this.#total += count;
    this.#bar?.setTotal(this.#total);
  }

  advance(count = 1): void {
    this.#done += count;
    this.#bar?.update(this.#done);
  }

  /** Lets `print` write whole lines without the bar in their way. */
  around(print: () => void): void {
    this.#bar?.stop();
    print();
    this.#bar?.start(this.#total, this.#done);
  }

  stop(): void {
    this.#bar?.stop();
  }
}
