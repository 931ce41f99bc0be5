import { LineDecoder, TextInputError, type Line } from "@games/core/text";
import type { StartSession, Transcript } from "@games/grader/authoring";
import type { ExitStatus } from "../failure.js";
import { BatchedOutput, isTerminal, readChunks } from "./descriptors.js";

export interface ReplayOptions {
  /** Standard input when absent or "-". */
  readonly file?: string | undefined;
  readonly quiet?: boolean;
  readonly encoding?: string | undefined;
}

const ENCODING_ADVICE = "; save the script as UTF-8, or name its code page with --encoding";

/**
 * Flushes one stream before it writes to the other, so that they stay in order on a shared screen.
 */
class StandardTranscript implements Transcript {
  readonly stdout = new BatchedOutput(1);
  readonly stderr = new BatchedOutput(2);
  lineNumber: number | undefined;
  status: ExitStatus = 0;
  readonly #quiet: boolean;

  constructor(quiet: boolean) {
    this.#quiet = quiet;
  }

  print(text: string): void {
    this.stderr.flush();
    this.stdout.write(text);
  }

  note(message: string): void {
    if (!this.#quiet) this.#remark(message);
  }

  error(message: string): void {
    this.status = 1;
    this.#remark(message);
  }

  flush(): void {
    this.stdout.flush();
    this.stderr.flush();
  }

  #remark(message: string): void {
    this.stdout.flush();
    this.stderr.write(this.lineNumber ? `line ${this.lineNumber}: ${message}\n` : `${message}\n`);
  }
}

/** Runs a reference solution over a script, answering each line as it arrives. */
export async function replay(start: StartSession, options: ReplayOptions): Promise<ExitStatus> {
  const file = options.file === "-" ? undefined : options.file;
  const decoder = new LineDecoder(options.encoding);
  const transcript = new StandardTranscript(options.quiet ?? false);
  const isTyped = file === undefined && isTerminal(0);
  if (isTyped) {
    const endKey = process.platform === "win32" ? "Ctrl-C" : "Ctrl-D";
    transcript.note(`Waiting for commands, one a line. ${endKey} ends; --help lists them.`);
  }
  const session = start(transcript);

  /** False once the session wants no more input, or nobody reads the output. */
  function feed(lines: Iterable<Line>): boolean {
    for (const { text, number } of lines) {
      transcript.lineNumber = number;
      if (!session.feed(text) || transcript.stdout.closed) return false;
    }
    transcript.flush();
    return !transcript.stdout.closed;
  }

  try {
    if (file === undefined) transcript.flush();
    const chunks = isTyped ? (process.stdin as AsyncIterable<Buffer>) : readChunks(file);
    for await (const chunk of chunks) {
      if (!feed(decoder.push(chunk))) return transcript.status;
    }
    if (feed(decoder.end())) {
      transcript.lineNumber = undefined;
      session.end?.();
    }
    return transcript.status;
  } catch (error) {
    if (!(error instanceof TextInputError)) throw error;
    transcript.lineNumber = undefined;
    transcript.error(error.message + (error.code === "undecodable" ? ENCODING_ADVICE : ""));
    return 2;
  } finally {
    transcript.flush();
  }
}
