/** Talks to a chess engine in the Universal Chess Interface (UCI). */
import { addAbortListener } from "node:events";
import { quote } from "@games/core/text";
import type { ChildProgram, ProgramOptions } from "./child-program.js";
import { quoteCommand } from "./command.js";
import type { ProgramFlags } from "./flags.js";

export const USUAL_MOVE_MS = 1000;
/** How late an engine may be with any answer, which also gives it time to start. */
const SLACK_MS = 8000;

/** An engine's answer. */
export interface UciResult {
  readonly move: string;
  /** For the mover: `cp` is in hundredths of a pawn, and `mate` in moves. */
  readonly score: { readonly unit: string; readonly value: number } | undefined;
}

export function engineOptions(command: string): ProgramOptions {
  return { name: `the engine ${quoteCommand(command)}`, command, mayWriteUnasked: true };
}

/** The score in an `info` line, unless the line is about a move other than the best. */
function scoreIn(line: string): UciResult["score"] {
  const [, unit, value] = /^info\b.*\sscore\s+(cp|mate)\s+(-?\d+)/.exec(line) ?? [];
  const isLesserMove = /\smultipv\s+(?!1\b)/.test(line);
  if (unit === undefined || isLesserMove) return undefined;
  return { unit, value: Number(value) };
}

export class UciSession {
  readonly #program: ChildProgram;
  readonly #name: string;
  readonly #options: NonNullable<ProgramFlags["uciOption"]>;
  #needsGreeting = true;
  /**
   * Set this when a game starts. The engine may still be searching, so it is told at the next
   * request.
   */
  needsNewGame = true;

  constructor(program: ChildProgram, name: string, { uciOption = [] }: ProgramFlags) {
    this.#program = program;
    this.#name = name;
    this.#options = uciOption;
  }

  /**
   * `mostMs` is the longest that `go` lets it think. When the signal aborts, it is told to stop.
   */
  async search(
    position: string,
    go: string,
    mostMs: number,
    signal?: AbortSignal,
  ): Promise<UciResult> {
    await this.#prepare();
    signal?.throwIfAborted();
    const stopping =
      signal &&
      addAbortListener(signal, () => {
        this.#program.send("stop");
      });
    let score: UciResult["score"];
    try {
      const answer = await this.#ask(`position ${position}\n${go}`, "bestmove", mostMs, (line) => {
        score = scoreIn(line) ?? score;
      });
      const [, move = ""] = answer.split(/\s+/);
      return { move, score };
    } finally {
      stopping?.[Symbol.dispose]();
    }
  }

  async #prepare(): Promise<void> {
    if (this.#needsGreeting) {
      this.#needsGreeting = false;
      const offered = new Map<string, string>();
      await this.#ask("uci", "uciok", 0, (line) => {
        const name = /^option\s+name\s+(.+?)\s+type\s/.exec(line)?.[1];
        if (name !== undefined) offered.set(name.toLowerCase(), line);
      });
      this.#setOptions(offered);
    }
    if (this.needsNewGame) {
      this.needsNewGame = false;
      await this.#ask("ucinewgame\nisready", "readyok", 0);
    }
  }

  /**
   * Throws for an option or a value that the engine does not have. The engine itself would ignore
   * it, and play at the wrong strength.
   */
  #checkOption(name: string, value: string, description: string | undefined): void {
    if (description === undefined) throw new Error(`${this.#name} has no option ${quote(name)}`);
    const [, least, most] = /\smin\s+(-?\d+)\s+max\s+(-?\d+)/.exec(description) ?? [];
    if (least === undefined) return;
    if (Number(value) >= Number(least) && Number(value) <= Number(most)) return;
    throw new Error(
      `${this.#name} takes ${quote(name)} from ${least} to ${most}, not ${quote(value)}`,
    );
  }

  /** `offered` has the line that describes each option. An engine that lists none is trusted. */
  #setOptions(offered: ReadonlyMap<string, string>): void {
    if (offered.size > 0) {
      for (const [name, value] of this.#options) {
        this.#checkOption(name, value, offered.get(name.toLowerCase()));
      }
    }
    const setsElo = this.#options.some(([name]) => name.toLowerCase() === "uci_elo");
    // UCI_Elo works only with UCI_LimitStrength. That is sent first, so the user can override it.
    if (setsElo && offered.has("uci_limitstrength")) {
      this.#program.send("setoption name UCI_LimitStrength value true");
    }
    for (const [name, value] of this.#options) {
      this.#program.send(`setoption name ${name} value ${value}`);
    }
  }

  /** Resolves with the first line that starts with the reply. */
  #ask(
    request: string,
    reply: string,
    thinkMs: number,
    onLine?: (line: string) => void,
  ): Promise<string> {
    const limitMs = thinkMs + SLACK_MS;
    return this.#program.ask({
      request,
      isAnswer(line) {
        onLine?.(line);
        return line.split(/\s/, 1)[0] === reply;
      },
      limitMs,
      whenLate: `did not answer with ${reply} within ${limitMs / 1000} s`,
    });
  }
}
