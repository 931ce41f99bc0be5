import type { Action, Player, Snapshot } from "@games/table";
import { ChildProgram, type ProgramOptions } from "./child-program.js";

/** What bots and engines share: one process for game after game, and a new one after a fault. */
export abstract class ProgramPlayer implements Player {
  readonly name: string;
  readonly #options: ProgramOptions;
  #program: ChildProgram | undefined;
  /** Settles when the last question is answered, also one whose answer is no longer wanted. */
  #idle: Promise<unknown> = Promise.resolve();

  protected constructor(options: ProgramOptions) {
    this.name = options.name;
    this.#options = options;
  }

  start(snapshot: Snapshot): void {
    const isNew = this.#program === undefined;
    this.#program ??= new ChildProgram(this.#options);
    this.onStart(this.#program, snapshot, isNew);
  }

  answer(snapshot: Snapshot, signal: AbortSignal): Promise<Action> {
    const answer = this.#idle.then(() => {
      signal.throwIfAborted();
      if (!this.#program) throw new Error(`${this.name} was asked before its game began`);
      return this.onAsk(this.#program, snapshot, signal);
    });
    this.#idle = answer.catch(() => undefined);
    return answer;
  }

  end(snapshot: Snapshot): void {
    const { outcome, viewer } = snapshot;
    const wasAtFault =
      (outcome?.by === "forfeit" || outcome?.by === "time") && outcome.winner !== viewer;
    if (wasAtFault) {
      this.#program?.kill();
      this.#program = undefined;
    } else if (this.#program) this.onEnd?.(this.#program, snapshot);
  }

  async close(): Promise<void> {
    const program = this.#program;
    if (!program) return;
    this.#program = undefined;
    this.onClose?.(program);
    await program.close();
  }

  protected abstract onStart(program: ChildProgram, snapshot: Snapshot, isNew: boolean): void;
  protected abstract onAsk(
    program: ChildProgram,
    snapshot: Snapshot,
    signal: AbortSignal,
  ): Promise<Action>;
  protected onEnd?(program: ChildProgram, snapshot: Snapshot): void;
  protected onClose?(program: ChildProgram): void;
}
