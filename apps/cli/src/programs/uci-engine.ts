import { spawn, type ChildProcessByStdio } from "node:child_process";
import { addAbortListener } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Match } from "@games/core";
import { errorCode, quote, reasonOf } from "@games/core/text";
import { parseArgsStringToArgv } from "string-argv";

const THINK_MS = 1000;
/** On top of its thinking time, and for starting up. */
const PATIENCE_MS = 8000;
const LONGEST_LINE = 65_536;

/** A chess engine in another process, spoken to in the Universal Chess Interface. */
export class UciEngine {
  readonly #name: string;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #ready: Promise<unknown> | undefined;
  #failure: Error | undefined;
  #onEvent: ((line?: string) => void) | undefined;

  constructor(command: string) {
    const [program = "", ...args] = parseArgsStringToArgv(command);
    this.#name = `the engine ${quote(command)}`;
    // In a group of its own, so that closing it also ends whatever a wrapper script started.
    this.#child = spawn(program, args, {
      stdio: ["pipe", "pipe", "ignore"],
      detached: process.platform !== "win32",
    });
    this.#child.stdin.on("error", () => undefined);
    this.#child.on("error", (error) => {
      this.#fail(
        `cannot be started: ${errorCode(error) === "ENOENT" ? "it is not installed, or not on PATH" : reasonOf(error)}`,
      );
    });
    this.#child.on("close", (status, signal) => {
      this.#fail(`ended with ${signal ?? `status ${status ?? 0}`}`);
    });
    let rest = "";
    this.#child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
      for (const line of lines) this.#onEvent?.(line.trim());
    });
    process.on("exit", this.close);
  }

  /** After an abort the engine may still be thinking, so it must be closed. */
  async chooseMove(match: Match, signal?: AbortSignal): Promise<string> {
    await (this.#ready ??= this.#ask("uci", "uciok", signal).then(() =>
      this.#ask("ucinewgame\nisready", "readyok", signal),
    ));
    const position = match.definition.uciPosition?.(match.game) ?? "";
    const [, answer = ""] = await this.#ask(
      `position ${position}\ngo movetime ${THINK_MS}`,
      "bestmove",
      signal,
    );
    const parsed = match.parse(answer);
    if ("moves" in parsed && parsed.moves[0] !== undefined) return parsed.moves[0];
    throw new Error(`${this.#name} answered ${quote(answer)}, which is not a legal move`);
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    const { pid } = this.#child;
    try {
      if (pid !== undefined && process.platform !== "win32") process.kill(-pid, "SIGKILL");
      else this.#child.kill();
    } catch {
      // It has ended already.
    }
  };

  #fail(what: string): void {
    this.#failure ??= new Error(`${this.#name} ${what}`);
    this.#onEvent?.();
  }

  /** Resolves with the words of the first line that starts with the reply. */
  async #ask(request: string, reply: string, signal: AbortSignal | undefined): Promise<string[]> {
    const timer = setTimeout(() => {
      this.#fail(`did not answer with ${reply} within ${(THINK_MS + PATIENCE_MS) / 1000} s`);
    }, THINK_MS + PATIENCE_MS);
    const listening =
      signal &&
      addAbortListener(signal, () => {
        this.#fail("was interrupted");
      });
    try {
      return await new Promise((resolve, reject) => {
        this.#onEvent = (line = "") => {
          const words = line.split(/\s+/);
          if (this.#failure) reject(this.#failure);
          else if (words[0] === reply) resolve(words);
        };
        this.#onEvent();
        this.#child.stdin.write(`${request}\n`);
      });
    } finally {
      clearTimeout(timer);
      listening?.[Symbol.dispose]();
    }
  }
}
