/**
 * Turns bytes into lines, whatever encoding and line endings the file has. Only whole lines are
 * decoded. So an error can name its line, and the lines before it are still delivered.
 */
import { decodeAs, encodingName } from "./decode.js";
import { sniff } from "./sniff.js";
import { TextInputError } from "./text-input-error.js";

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

/**
 * Reads a stream as `decodeText` reads a file, with LF, CRLF, CR or CR CR LF. A named code page
 * applies from the first line that is not UTF-8. A line over 64 KiB is refused.
 */
export class LineDecoder {
  #encoding = "utf-8";
  /** What to go on with when the bytes turn out not to be UTF-8. */
  #codePage: string | undefined;
  #sniffed = false;
  /** The bytes of one code unit: 2 in UTF-16. */
  #unitSize = 1;
  #pending = new Uint8Array(0);
  #lineNumber = 1;
  /** How many CRs have come since the last text. Each ends a line, unless an LF follows them. */
  #returns = 0;

  constructor(encoding?: string) {
    const name = encoding === undefined ? undefined : encodingName(encoding);
    // UTF-16 writes line ends as two bytes, so the decoder cannot switch to it in the middle.
    if (name?.startsWith("utf-16")) this.#encoding = name;
    else this.#codePage = name;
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

    const { text, isWhole } = this.#decode(whole);
    const lines: Line[] = [];
    const fault = this.#split(text, lines);
    yield* lines;
    if (fault) throw fault;
    if (!isWhole) {
      throw this.#fault("undecodable", `the bytes are not valid ${this.#encoding.toUpperCase()}`);
    }
    const pendingUnits = Math.floor(this.#pending.length / this.#unitSize);
    if (pendingUnits > MAX_LINE_BYTES) throw this.#tooLong();
  }

  #sniff(ended: boolean): boolean {
    const found = sniff(this.#pending, ended);
    if (found === undefined) return false;
    if ("refusal" in found) throw this.#fault("not-text", found.refusal);
    if (found.encoding !== undefined) {
      this.#encoding = found.encoding;
      this.#codePage = undefined;
    }
    this.#unitSize = this.#encoding.startsWith("utf-16") ? 2 : 1;
    this.#pending = this.#pending.subarray(found.skip);
    this.#sniffed = true;
    return true;
  }

  #isLineEnd(bytes: Uint8Array, at: number): boolean {
    const first = bytes[at] ?? 0;
    if (this.#unitSize === 1) return first === LF || first === CR;
    const second = bytes[at + 1] ?? 0;
    const unit = this.#encoding === "utf-16le" ? first + 256 * second : 256 * first + second;
    return unit === LF || unit === CR;
  }

  #endOfLastLine(): number {
    const bytes = this.#pending;
    let end = bytes.length - (bytes.length % this.#unitSize);
    while (end > 0 && !this.#isLineEnd(bytes, end - this.#unitSize)) end -= this.#unitSize;
    return end;
  }

  /** The text, up to the first line that cannot be read. */
  #decode(bytes: Uint8Array): { text: string; isWhole: boolean } {
    const whole = decodeAs(bytes, this.#encoding);
    if (whole !== undefined) return { text: whole, isWhole: true };
    let text = "";
    let start = 0;
    for (let at = 0; at < bytes.length; at += this.#unitSize) {
      if (!this.#isLineEnd(bytes, at)) continue;
      const line = decodeAs(bytes.subarray(start, at + this.#unitSize), this.#encoding);
      if (line === undefined) break;
      text += line;
      start = at + this.#unitSize;
    }
    if (this.#codePage === undefined) return { text, isWhole: false };
    this.#encoding = this.#codePage;
    this.#codePage = undefined;
    const rest = this.#decode(bytes.subarray(start));
    return { text: text + rest.text, isWhole: rest.isWhole };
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
