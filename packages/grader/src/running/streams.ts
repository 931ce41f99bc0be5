import { closeSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const OUTPUTS = ["stdout", "stderr", "times"] as const;
type Output = (typeof OUTPUTS)[number];

/**
 * A run's input and output as real files, as under a shell's `<` and `>`. Node's pipes are sockets:
 * `/dev/stdin` does not open on one, and what is unsent at a sudden exit is lost.
 */
export class Streams {
  readonly #folder: string;
  /** The files behind descriptors 0 to 2. */
  readonly files: readonly string[];

  constructor(folder: string, input: string) {
    this.#folder = folder;
    this.files = ["stdin", "stdout", "stderr"].map((name) => path.join(folder, name));
    writeFileSync(path.join(folder, "stdin"), input);
  }

  /**
   * Opens the files for descriptors 0 to 3, and passes them to `start`. They are closed as soon as
   * `start` returns, so the grader keeps no files open while the program runs.
   */
  open<T>(start: (descriptors: number[]) => T): T {
    const descriptors: number[] = [];
    try {
      descriptors.push(openSync(path.join(this.#folder, "stdin"), "r"));
      for (const name of OUTPUTS) descriptors.push(openSync(path.join(this.#folder, name), "a"));
      return start(descriptors);
    } finally {
      for (const descriptor of descriptors) closeSync(descriptor);
    }
  }

  size(name: Output): number {
    return statSync(path.join(this.#folder, name), { throwIfNoEntry: false })?.size ?? 0;
  }

  bytesPrinted(): number {
    return this.size("stdout") + this.size("stderr");
  }

  /**
   * Reads an output. If it is too long, keeps its start and its end: Java names an exception at the
   * start of a stack trace, and Python at the end.
   */
  readEnds(name: Output, mostBytes: number): string {
    const size = this.size(name);
    if (size <= mostBytes) return this.read(name, mostBytes);
    const half = mostBytes / 2;
    return `${this.read(name, half)}\n…\n${this.read(name, half, size - half)}`;
  }

  read(name: Output, mostBytes: number, from = 0): string {
    const bytes = Buffer.alloc(Math.min(this.size(name), Math.ceil(mostBytes)));
    const descriptor = openSync(path.join(this.#folder, name), "r");
    try {
      return bytes.toString("utf8", 0, readSync(descriptor, bytes, { position: from }));
    } finally {
      closeSync(descriptor);
    }
  }
}
