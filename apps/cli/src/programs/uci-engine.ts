import { addAbortListener } from "node:events";
import { ofSeat, type Action, type Snapshot } from "@games/table";
import type { ChildProgram } from "./child-program.js";
import { quoteCommand } from "./command.js";
import { ProgramPlayer } from "./program-player.js";

const USUAL_MOVE_MS = 1000;
/** On top of its thinking time, and for starting up. */
const SLACK_MS = 8000;

/** A chess engine in another process, spoken to in the Universal Chess Interface. */
export class UciEngine extends ProgramPlayer {
  readonly #moveMs: number | undefined;
  #needsGreeting = false;
  #needsNewGame = false;
  /** From its own side, in its last search. Only the sign is used. */
  #lastScore: number | undefined;
  /** How many moves the game had once the move of that search was made. */
  #scoredAfter: number | undefined;

  constructor(command: string, moveMs: number | undefined) {
    super({ name: `the engine ${quoteCommand(command)}`, command, mayChatter: true });
    this.#moveMs = moveMs;
  }

  /** It may still be searching, and so is told of the new game only when it is next asked. */
  protected onStart(_program: ChildProgram, _snapshot: Snapshot, isNew: boolean): void {
    this.#needsGreeting ||= isNew;
    this.#needsNewGame = true;
    this.#scoredAfter = undefined;
  }

  protected async onAsk(
    program: ChildProgram,
    snapshot: Snapshot,
    signal: AbortSignal,
  ): Promise<Action> {
    const position = snapshot.turn?.uciPosition;
    if (position === undefined) {
      // An older score may predate a blunder.
      const score = this.#scoredAfter === snapshot.log.length ? this.#lastScore : undefined;
      return { type: score !== undefined && score <= 0 ? "draw" : "decline" };
    }
    await this.#prepare(program);
    signal.throwIfAborted();

    this.#lastScore = undefined;
    this.#scoredAfter = snapshot.log.length + 1;
    const { go, mostMs } = this.#limitsOf(snapshot, position);
    const stopping = addAbortListener(signal, () => {
      program.send("stop");
    });
    try {
      const [, text = ""] = await this.#ask(
        program,
        `position ${position}\n${go}`,
        "bestmove",
        mostMs,
      );
      return { type: "typed", text };
    } finally {
      stopping[Symbol.dispose]();
    }
  }

  protected override onClose(program: ChildProgram): void {
    program.send("quit");
  }

  async #prepare(program: ChildProgram): Promise<void> {
    if (this.#needsGreeting) {
      this.#needsGreeting = false;
      await this.#ask(program, "uci", "uciok");
    }
    if (this.#needsNewGame) {
      this.#needsNewGame = false;
      await this.#ask(program, "ucinewgame\nisready", "readyok");
    }
  }

  /** With a clock the engine shares out its own time, unless a time for each move was given. */
  #limitsOf({ clocks, mover = 1 }: Snapshot, position: string): { go: string; mostMs: number } {
    if (!clocks || this.#moveMs !== undefined) {
      const mostMs = this.#moveMs ?? USUAL_MOVE_MS;
      return { go: `go movetime ${mostMs}`, mostMs };
    }
    const { leftMs, incrementMs } = clocks;
    // Player 1 is whoever is to move in the position's FEN.
    const [white, black] = position.includes(" w ") ? leftMs : leftMs.toReversed();
    return {
      go: `go wtime ${white} btime ${black} winc ${incrementMs} binc ${incrementMs}`,
      mostMs: ofSeat(leftMs, mover),
    };
  }

  /** Resolves with the words of the first line that starts with the reply. */
  async #ask(
    program: ChildProgram,
    request: string,
    reply: string,
    thinkMs = 0,
  ): Promise<string[]> {
    const limitMs = thinkMs + SLACK_MS;
    const answer = await program.ask({
      request,
      isAnswer: (line) => {
        this.#noteScore(line);
        return line.split(/\s/, 1)[0] === reply;
      },
      limitMs,
      whenLate: `did not answer with ${reply} within ${limitMs / 1000} s`,
    });
    return answer.split(/\s+/);
  }

  #noteScore(line: string): void {
    const score = /^info\b.*\sscore\s+(?:cp|mate)\s+(-?\d+)/.exec(line)?.[1];
    const isSecondBest = /\smultipv\s+(?!1\b)/.test(line);
    if (score !== undefined && !isSecondBest) this.#lastScore = Number(score);
  }
}
