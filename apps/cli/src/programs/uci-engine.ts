import type { Action, Snapshot } from "@games/table";
import { ofSeat } from "@games/table/internal";
import type { ChildProgram } from "./child-program.js";
import { ProgramPlayer } from "./program-player.js";
import type { ProgramFlags } from "./flags.js";
import { engineOptions, UciSession, USUAL_MOVE_MS } from "./uci-session.js";

/** A chess engine in another process, as a player. */
export class UciEngine extends ProgramPlayer {
  readonly #flags: ProgramFlags;
  #session: UciSession | undefined;
  /** The score of its last move, and how many moves the game had after that one. */
  #lastScore: { value: number | undefined; moveCount: number } | undefined;

  constructor(command: string, flags: ProgramFlags) {
    super(engineOptions(command));
    this.#flags = flags;
  }

  protected onStart(program: ChildProgram, _snapshot: Snapshot, isNew: boolean): void {
    if (isNew || !this.#session) this.#session = new UciSession(program, this.name, this.#flags);
    this.#session.needsNewGame = true;
    this.#lastScore = undefined;
  }

  protected async onAsk(
    _program: ChildProgram,
    snapshot: Snapshot,
    signal: AbortSignal,
  ): Promise<Action> {
    const position = snapshot.turn?.uciPosition;
    const moveCount = snapshot.log.length;
    if (position === undefined || !this.#session) return this.#answerDrawOffer(moveCount);
    const { go, mostMs } = this.#limitsOf(snapshot, position);
    const { move, score } = await this.#session.search(position, go, mostMs, signal);
    this.#lastScore = { value: score?.value, moveCount: moveCount + 1 };
    return { type: "typed", text: move };
  }

  protected override onClose(program: ChildProgram): void {
    program.send("quit");
  }

  /** The engine accepts a draw if its last search said that it is not ahead. */
  #answerDrawOffer(moveCount: number): Action {
    // A score from before the opponent's latest move may have missed a blunder.
    const score = this.#lastScore?.moveCount === moveCount ? this.#lastScore.value : undefined;
    const accepts = score !== undefined && score <= 0;
    return { type: accepts ? "draw" : "decline" };
  }

  /** With a clock the engine shares out its own time, unless a time for each move was given. */
  #limitsOf({ clocks, mover = 1 }: Snapshot, position: string): { go: string; mostMs: number } {
    const { moveTime } = this.#flags;
    if (!clocks || moveTime !== undefined) {
      const mostMs = moveTime ?? USUAL_MOVE_MS;
      return { go: `go movetime ${mostMs}`, mostMs };
    }
    const { leftMs, incrementMs } = clocks;
    // The position starts with a FEN, and Player 1 is whoever is to move in that.
    const isWhiteFirst = position.includes(" w ");
    const [white, black] = isWhiteFirst ? leftMs : leftMs.toReversed();
    return {
      go: `go wtime ${white} btime ${black} winc ${incrementMs} binc ${incrementMs}`,
      mostMs: ofSeat(leftMs, mover),
    };
  }
}
