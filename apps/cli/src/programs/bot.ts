/** A player in any language: JSON lines in, moves out. docs/bots.md has the protocol. */
import type { Action, Snapshot } from "@games/table";
import { ofSeat } from "@games/table/internal";
import type { ChildProgram } from "./child-program.js";
import { quoteCommand } from "./command.js";
import { ProgramPlayer } from "./program-player.js";

const PROTOCOL = 1;
const USUAL_MOVE_MS = 5000;
/** Extra time for a new process's first move, since a JVM takes a while to start. */
const START_UP_MS = 2000;
/** How many characters of its stderr are shown in each game, so that it cannot fill a disk. */
const STDERR_SHOWN = 65_536;

/** A message as one line of JSON. It is all ASCII, so it reads the same in any encoding. */
function toLine(message: object): string {
  return JSON.stringify(message).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export class Bot extends ProgramPlayer {
  readonly #moveMs: number;
  readonly #stderr: { allowance: number };
  #isStarting = false;

  constructor(command: string, moveMs: number | undefined, showStderr: (text: string) => void) {
    const name = `the bot ${quoteCommand(command)}`;
    const stderr = { allowance: STDERR_SHOWN };
    const onStderr = (text: string): void => {
      if (stderr.allowance <= 0) return;
      showStderr(text.slice(0, stderr.allowance));
      stderr.allowance -= text.length;
      if (stderr.allowance <= 0) {
        showStderr(`\n(No more is shown of what ${name} writes in this game.)\n`);
      }
    };
    super({ name, command, mayWriteUnasked: false, onStderr });
    this.#moveMs = moveMs ?? USUAL_MOVE_MS;
    this.#stderr = stderr;
  }

  protected onStart(program: ChildProgram, snapshot: Snapshot, isNew: boolean): void {
    const { game, viewer: seat, options } = snapshot;
    if (isNew) this.#isStarting = true;
    this.#stderr.allowance = STDERR_SHOWN;
    program.send(toLine({ type: "start", protocol: PROTOCOL, game, seat, options }));
  }

  protected async onAsk(program: ChildProgram, snapshot: Snapshot): Promise<Action> {
    const { turn, mover, view, log, clocks } = snapshot;
    // The protocol has no draw offers, so a bot plays on.
    if (!turn || !mover) return { type: "decline" };
    const clockMs = clocks ? ofSeat(clocks.leftMs, mover) : Infinity;
    const timeMs = Math.min(this.#moveMs, clockMs);
    const limitMs = this.#moveMs + (this.#isStarting ? START_UP_MS : 0);
    this.#isStarting = false;
    const move = await program.ask({
      request: toLine({ type: "turn", legalMoves: turn.legalMoves, view, log, timeMs }),
      limitMs,
      whenLate: `did not answer within ${this.#moveMs / 1000} s`,
    });
    return { type: "move", move };
  }

  protected override onEnd(program: ChildProgram, { outcome }: Snapshot): void {
    program.send(toLine({ type: "end", ...outcome }));
  }
}
