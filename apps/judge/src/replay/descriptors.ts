/**
 * Blocking reads and writes on file descriptors. Node's streams cost several milliseconds to load,
 * and a write that blocks is all it takes to respect a slow reader. Terminals alone go through
 * streams, because a Windows console needs them for anything but ASCII.
 */
import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { errorCode, printable, reasonOf } from "@games/core/text";

/**
 * Larger chunks are slower: their lines live long enough for the garbage collector to copy them.
 */
const CHUNK_BYTES = 8 * 1024;
const RETRY_MS = 2;

export function isTerminal(descriptor: number): boolean {
  // Asking the file first saves loading the tty module. But Windows may refuse to describe a file
  // that is open only for writing.
  const mayBeOne = process.platform === "win32" || fstatSync(descriptor).isCharacterDevice();
  return mayBeOne && process.getBuiltinModule("node:tty").isatty(descriptor);
}

/**
 * Repeats a read or a write until it succeeds, as if it were blocking. A parent process may have
 * left a shared pipe in non-blocking mode.
 */
function blocking(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      // Waiting on memory that nobody changes is the way to sleep without the event loop.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** The bytes of a file or of standard input, as they arrive. A chunk is valid until the next. */
export function* readChunks(file: string | undefined): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  let descriptor = 0;
  try {
    if (file !== undefined) descriptor = openSync(file, "r");
    while (true) {
      const length = blocking(() => readSync(descriptor, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } catch (error) {
    if (errorCode(error) === "EOF") return; // how Windows reports the end of a pipe
    throw new Error(`${file ?? "standard input"}: ${reasonOf(error)}`, { cause: error });
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Standard output or error, written in batches. */
export class BatchedOutput {
  /** The reader has gone away, and what is written is dropped. */
  closed = false;
  readonly #descriptor: 1 | 2;
  #terminal: boolean | undefined;
  #batch = "";

  constructor(descriptor: 1 | 2) {
    this.#descriptor = descriptor;
  }

  write(text: string): void {
    this.#batch += text;
    if (this.#batch.length >= CHUNK_BYTES) this.flush();
  }

  flush(): void {
    const text = this.#batch;
    this.#batch = "";
    if (text === "" || this.closed) return;
    this.#terminal ??= isTerminal(this.#descriptor);
    if (this.#terminal) {
      const stream = this.#descriptor === 1 ? process.stdout : process.stderr;
      stream.write(printable(text));
      return;
    }
    const bytes = Buffer.from(text);
    try {
      let sent = 0;
      while (sent < bytes.length) {
        sent += blocking(() => writeSync(this.#descriptor, bytes, sent));
      }
    } catch (error) {
      this.closed = true;
      if (["EPIPE", "ECONNRESET", "EOF"].includes(errorCode(error) ?? "")) return;
      throw new Error(`cannot write the output: ${reasonOf(error)}`, { cause: error });
    }
  }
}
