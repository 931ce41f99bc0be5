import type { Action, Player, Snapshot } from "@games/table";
import { ChildProgram, type ProgramOptions } from "./child-program.js";

/** What bots and engines share: one process for game after game, and a new one after a fault. */
export abstract class ProgramPlayer implements Player {
  readonly name: string;
  readonly #options: ProgramOptions;
  #program: ChildProgram | undefined;
  /**
   * The start of this game, kept until the first move. A process that played the last game may have
   * quit since then, and its replacement must be told of the start again.
   */
  #startToRepeat: Snapshot | undefined;
  /** Settles when the last question is answered, also one whose answer is no longer wanted. */
  #idle: Promise<unknown> = Promise.resolve();

  protected constructor(options: ProgramOptions) {
    this.name = options.name;
    this.#options = options;
  }

  start(snapshot: Snapshot): void {
    const isNew = this.#program === undefined;
    this.#startToRepeat = isNew ? undefined : snapshot;
    this.#program ??= new ChildProgram(this.#options);
    this.onStart(this.#program, snapshot, isNew);
  }

  answer(snapshot: Snapshot, signal: AbortSignal): Promise<Action> {
    const answer = this.#idle.then(() => this.#ask(snapshot, signal));
    this.#idle = answer.catch(() => undefined);
    return answer;
  }

  end(snapshot: Snapshot): void {
    const { outcome, viewer } = snapshot;
    const endedInFault = outcome?.by === "forfeit" || outcome?.by === "time";
    const wasAtFault = endedInFault && outcome.winner !== viewer;
    if (wasAtFault) {
      this.#program?.kill();
      this.#program = undefined;
    } else if (this.#program) {
      this.onEnd?.(this.#program, snapshot);
    }
  }

  async close(): Promise<void> {
    const program = this.#program;
    if (!program) return;
    this.#program = undefined;
    this.onClose?.(program);
    await program.close();
  }

  async #ask(snapshot: Snapshot, signal: AbortSignal): Promise<Action> {
    signal.throwIfAborted();
    const program = this.#program;
    const start = this.#startToRepeat;
    if (!program) throw new Error(`${this.name} was asked before its game began`);
    try {
      const action = await this.onAsk(program, snapshot, signal);
      if (snapshot.turn) this.#startToRepeat = undefined;
      return action;
    } catch (error) {
      if (!start || !program.hasFinished || signal.aborted) throw error;
      // It quit cleanly after the last game. That is no fault, so a new process takes over.
      this.#program = undefined;
      this.start(start);
      return this.#ask(snapshot, signal);
    }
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
