/**
 * Bytes to lines, however the file was saved. Only whole lines are decoded, so a fault is pinned to
 * its line and the lines before it are still delivered.
 */
import { quote } from "./characters.js";
import { sniff } from "./sniff.js";

const MAX_LINE_BYTES = 64 * 1024;
const LF = 10;
const CR = 13;

/** One line that is not empty, without its ending. */
export interface Line {
  /** The line itself. */
  readonly text: string;
  /** Counted from 1, empty lines included. */
  readonly number: number;
}

/** Input that cannot be read as text. The message starts with the line, where there is one. */
export class TextInputError extends Error {
  /** Tells this error from others. */
  override readonly name = "TextInputError";

  constructor(
    /** What is wrong with it. */
    readonly code: "unknown-encoding" | "undecodable" | "not-text" | "line-too-long",
    message: string,
  ) {
    super(message);
  }
}

function strictDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new TextInputError(
      "unknown-encoding",
      `unknown encoding ${quote(encoding)}; try windows-1251, windows-1252 or utf-16le`,
    );
  }
}

/**
 * Reads UTF-8, UTF-16 of either byte order or a named encoding, with LF, CRLF, CR or CR CR LF.
 * A byte order mark wins over the name. A line over 64 KiB is refused.
 */
export class LineDecoder {
  #decoder: TextDecoder;
  #sniffed = false;
  /** The bytes of one code unit: 2 in UTF-16. */
  #unitSize = 1;
  #pending = new Uint8Array(0);
  #lineNumber = 1;
  /** Carriage returns since the last text: each ends a line, unless a line feed follows them. */
  #returns = 0;

  constructor(encoding = "utf-8") {
    this.#decoder = strictDecoder(encoding);
  }

  /** The lines that this chunk completes. Iterating throws a {@link TextInputError} at a fault. */
  push(chunk: Uint8Array): Iterable<Line> {
    const joined = new Uint8Array(this.#pending.length + chunk.length);
    joined.set(this.#pending);
    joined.set(chunk, this.#pending.length);
    this.#pending = joined;
    return this.#drain(false);
  }

  /** The last line, when the input ends without a newline. */
  end(): Iterable<Line> {
    return this.#drain(true);
  }

  *#drain(ended: boolean): Generator<Line> {
    if (!this.#sniffed && !this.#sniff(ended)) return;
    const whole = this.#pending.subarray(0, ended ? undefined : this.#endOfLastLine());
    this.#pending = this.#pending.subarray(whole.length);

    const decoded = this.#decode(whole);
    const text = decoded ?? this.#decodeUpToFault(whole);
    const lines: Line[] = [];
    const fault = this.#split(text, lines);
    yield* lines;
    if (fault) throw fault;
    if (decoded === undefined) {
      throw this.#fault(
        "undecodable",
        `the bytes are not valid ${this.#decoder.encoding.toUpperCase()}`,
      );
    }
    const pendingUnits = Math.floor(this.#pending.length / this.#unitSize);
    if (pendingUnits > MAX_LINE_BYTES) throw this.#tooLong();
  }

  #sniff(ended: boolean): boolean {
    const found = sniff(this.#pending, ended);
    if (found === undefined) return false;
    if ("refusal" in found) throw this.#fault("not-text", found.refusal);
    if (found.encoding !== undefined) this.#decoder = strictDecoder(found.encoding);
    this.#unitSize = this.#decoder.encoding.startsWith("utf-16") ? 2 : 1;
    this.#pending = this.#pending.subarray(found.skip);
    this.#sniffed = true;
    return true;
  }

  #isLineEnd(bytes: Uint8Array, at: number): boolean {
    const first = bytes[at] ?? 0;
    if (this.#unitSize === 1) return first === LF || first === CR;
    const second = bytes[at + 1] ?? 0;
    const unit =
      this.#decoder.encoding === "utf-16le" ? first + 256 * second : 256 * first + second;
    return unit === LF || unit === CR;
  }

  #endOfLastLine(): number {
    const bytes = this.#pending;
    let end = bytes.length - (bytes.length % this.#unitSize);
    while (end > 0 && !this.#isLineEnd(bytes, end - this.#unitSize)) end -= this.#unitSize;
    return end;
  }

  #decode(bytes: Uint8Array): string | undefined {
    try {
      // Some Node releases read Windows-1252 as Latin-1, except when streaming.
      return this.#decoder.decode(bytes, { stream: this.#decoder.encoding === "windows-1252" });
    } catch {
      return undefined;
    }
  }

  #decodeUpToFault(bytes: Uint8Array): string {
    let text = "";
    let start = 0;
    for (let at = 0; at < bytes.length; at += this.#unitSize) {
      if (!this.#isLineEnd(bytes, at)) continue;
      const line = this.#decode(bytes.subarray(start, at + this.#unitSize));
      if (line === undefined) break;
      text += line;
      start = at + this.#unitSize;
    }
    return text;
  }

  /** Adds the lines of the text, up to the first that is refused. */
  #split(text: string, lines: Line[]): TextInputError | undefined {
    let nextReturn = -1;
    let nextFeed = -1;
    for (let start = 0; start < text.length;) {
      if (nextReturn < start) nextReturn = indexOrEnd(text, "\r", start);
      if (nextFeed < start) nextFeed = indexOrEnd(text, "\n", start);
      const end = Math.min(nextReturn, nextFeed);
      if (end > start) {
        const line = text.slice(start, end);
        if (line.includes("\0")) {
          return this.#fault(
            "not-text",
            "a NUL byte: the file is binary, or mixes UTF-16 with another encoding",
          );
        }
        if (isTooLong(line)) return this.#tooLong();
        this.#lineNumber += this.#returns;
        this.#returns = 0;
        lines.push({ text: line, number: this.#lineNumber });
      }
      if (nextFeed < nextReturn) {
        this.#lineNumber++;
        this.#returns = 0;
      } else if (nextReturn < nextFeed) {
        this.#returns++;
      }
      start = end + 1;
    }
    return undefined;
  }

  #tooLong(): TextInputError {
    return this.#fault("line-too-long", "the line is longer than 64 KiB");
  }

  #fault(code: TextInputError["code"], reason: string): TextInputError {
    return new TextInputError(code, `line ${this.#lineNumber + this.#returns}: ${reason}`);
  }
}

/** Measured in UTF-8, so that the limit is the same however the script was saved. */
function isTooLong(line: string): boolean {
  return line.length * 3 > MAX_LINE_BYTES && new TextEncoder().encode(line).length > MAX_LINE_BYTES;
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index === -1 ? text.length : index;
}
