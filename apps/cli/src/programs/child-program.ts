/** Starting, limiting and ending another program that is spoken to line by line. */
import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
import { quote, reasonOf } from "@games/core/text";
import { PlayerError } from "@games/table";
import { time } from "../io/time.js";
import { splitCommand } from "./command.js";

const LONGEST_LINE = 65_536;
/** How long a program has to end by itself, after it has been told to. */
const GRACE_MS = 500;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== "win32";

export interface Question {
  readonly request: string;
  /** Lines that are not the answer are passed over. Without this, the first line is the answer. */
  readonly isAnswer?: (line: string) => boolean;
  readonly limitMs: number;
  /** The rest of the message if it is late, after the program's name: "did not answer". */
  readonly whenLate: string;
}

export interface ProgramOptions {
  /** To start a message: `the engine "stockfish"`. */
  readonly name: string;
  readonly command: string;
  /** Whether it may write when it has not been asked anything. */
  readonly mayWriteUnasked: boolean;
  readonly onStderr?: (text: string) => void;
}

/**
 * Starts a shell that kills the process group as soon as the shell's own input closes. That happens
 * whenever this program ends, even by SIGKILL, and it works from any thread. On Windows, Node ends
 * its children itself.
 */
function startWatchdog(group: number): ChildProcess {
  const script = 'read -r line; kill -s KILL -- "-$1"';
  const watchdog = spawn("/bin/sh", ["-c", script, "sh", `${group}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // The game can go on without it.
  return watchdog.on("error", () => undefined);
}

export class ChildProgram {
  readonly #options: ProgramOptions;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #watchdog: ChildProcess | undefined;
  readonly #closed: Promise<void>;
  #isKilled = false;
  #failure: Error | undefined;
  #unfinishedLine = "";
  #lastLine: string | undefined;
  /** Set while a question is open. It is called with each line, and without one on a failure. */
  #listener: ((line?: string) => void) | undefined;

  constructor(options: ProgramOptions) {
    this.#options = options;
    const [program, ...args] = splitCommand(options.command);
    // In a group of its own, so that ending it also ends whatever a wrapper script started.
    const child = spawn(program, args, { detached: HAS_GROUPS });
    this.#child = child;
    this.#watchdog = HAS_GROUPS && child.pid !== undefined ? startWatchdog(child.pid) : undefined;

    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      this.#read(chunk);
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => options.onStderr?.(text));
    child.on("error", (error) => {
      // The fault is the caller's and not the program's, so it is no PlayerError.
      this.#fail(new Error(`${options.name} cannot be started: ${reasonOf(error)}`));
    });
    // Its own children may hold its output open, which would put off the "close" event for ever.
    child.on("exit", () => {
      this.#killGroup();
    });
    this.#closed = new Promise((resolve) => {
      child.on("close", (status, signal) => {
        const cause = signal ?? `status ${status ?? 0}`;
        this.#blame(`ended with ${cause}`);
        resolve();
      });
    });
  }

  /** Whether it ended by itself, and without an error. */
  get hasFinished(): boolean {
    return this.#child.exitCode === 0;
  }

  send(line: string): void {
    if (!this.#failure) this.#child.stdin.write(`${line}\n`);
  }

  /**
   * Sends a question and waits for the answer. Ask one at a time. If it rejects, the program has
   * been ended.
   */
  async ask({ request, isAnswer, limitMs, whenLate }: Question): Promise<string> {
    const cancelLimit = time.after(limitMs, () => {
      this.#blame(whenLate);
    });
    try {
      const answer = await new Promise<string>((resolve, reject) => {
        if (this.#failure) reject(this.#failure);
        this.#listener = (line = "") => {
          if (this.#failure) {
            reject(this.#failure);
          } else if (!isAnswer || isAnswer(line)) {
            this.#listener = undefined;
            resolve(line);
          }
        };
        this.send(request);
      });
      // An extra line may have come with the answer. That fault must lose this game, not the next
      // one.
      if (this.#failure) throw this.#failure;
      return answer;
    } finally {
      cancelLimit();
    }
  }

  /** Ends its input, and kills the program if it does not then end by itself. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    const cancel = time.after(GRACE_MS, () => {
      this.kill();
    });
    await this.#closed;
    cancel();
  }

  kill(): void {
    this.#killGroup();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #killGroup(): void {
    // Kill only once, because the system may later give the same id to another process.
    if (this.#isKilled) return;
    this.#isKilled = true;
    const { pid } = this.#child;
    try {
      if (HAS_GROUPS && pid !== undefined) process.kill(-pid, "SIGKILL");
      else this.#child.kill();
    } catch {
      // It has ended already.
    }
    this.#watchdog?.kill("SIGKILL");
  }

  #read(chunk: string): void {
    const lines = (this.#unfinishedLine + chunk).split("\n");
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      if (this.#failure) return;
      const text = line.trim();
      if (this.#listener) {
        this.#listener(text);
      } else if (!this.#options.mayWriteUnasked) {
        // If a bot prints a note before its move, the note is read as the move. So show both lines.
        const after = this.#lastLine === undefined ? "" : `, after ${quote(this.#lastLine)}`;
        this.#blame(`wrote ${quote(text)} unasked${after}`);
      }
      this.#lastLine = text;
    }
    if (this.#unfinishedLine.length > LONGEST_LINE) this.#blame("wrote a line of over 64 KiB");
  }

  #blame(what: string): void {
    this.#fail(new PlayerError(`${this.#options.name} ${what}`));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.kill();
    this.#listener?.();
  }
}
