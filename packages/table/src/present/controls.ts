import type { CellRef, ViewGrid } from "@games/core";
import type { Action, Reply } from "../actions.js";
import type { Hint } from "../advice.js";
import { HotSeat, type HandOver } from "../hot-seat.js";
import { Picker } from "../picker.js";
import type { MoverInfo, Snapshot } from "../snapshot.js";
import type { TableAccess } from "../table-access.js";
import { moveLabel, sceneOf } from "./scene.js";

/** A line for the player, which stands until the game changes. */
export interface Notice {
  /** One or two whole sentences. */
  readonly text: string;
  /** Whether something went wrong, so that it should stand out. */
  readonly isWarning?: boolean | undefined;
  /** Whether it tells of a hint, whose move is then one pick away. */
  readonly isHint?: boolean | undefined;
}

/** What a screen does when something happens that it did not ask for. */
export interface ControlsListener {
  /**
   * Time to draw again. `previous` is the scene before the game changed, and is absent where only a
   * hint or a reply came.
   */
  changed(previous?: Snapshot): void;
  /** A computer player, a hint or the connection has failed. */
  failed(error: unknown): void;
}

/** What to tell a host or a guest who asks for a hint. */
export const NO_HINTS = "There are no hints in a game against a friend.";

/** "e4", or "" on a board whose columns have no labels. */
function cellName(grids: readonly ViewGrid[], { grid, row, column }: CellRef): string {
  const columnLabel = grids[grid]?.columnLabels[column];
  return columnLabel ? `${columnLabel}${grids[grid]?.rowLabels[row] ?? ""}` : "";
}

function legalMoveTypedAs(
  { typedMoves, legalMoves }: MoverInfo,
  typed: string,
): string | undefined {
  const at = typedMoves.findIndex((move) => move.toLowerCase() === typed.toLowerCase());
  return at === -1 ? undefined : legalMoves[at];
}

/** All that a person does at a board on a screen, whatever draws it: pointing, typing and hints. */
export class Controls {
  /** The screen moves its cursor, and then calls `pick` here. */
  readonly picker = new Picker();
  /** What to draw now. */
  scene: Snapshot;
  /** What to tell the player now, if anything. */
  notice: Notice | undefined;
  /** While this is set, the board must be hidden. */
  handOver: HandOver | undefined;
  readonly #hotSeat: HotSeat;
  readonly #listener: ControlsListener;
  readonly #unsubscribe: () => void;
  #hint: Hint | undefined;
  #hinting = new AbortController();

  /** It follows the table until `stop` is called. */
  constructor(table: TableAccess, listener: ControlsListener) {
    this.#hotSeat = new HotSeat(table);
    this.#listener = listener;
    this.#hotSeat.holdForLastLook();
    this.scene = this.#startTurn();
    this.#unsubscribe = table.subscribe((event) => {
      if (event.type === "failed") listener.failed(event.error);
      else this.#onChange(event.warning);
    });
  }

  /** Whether the last mover is still looking at the board, before it goes to the other. */
  get isLastLook(): boolean {
    return this.#hotSeat.isLastLook;
  }

  /** Stops following the table, and calls off a hint. The table stays open. */
  stop(): void {
    this.#unsubscribe();
    this.#hinting.abort();
  }

  /** Reads the clocks again. */
  refresh(): void {
    this.scene = sceneOf(this.#hotSeat.snapshot(this.#hint?.overlay));
  }

  /**
   * Takes a hand-over one step on: from the last look to the hidden board, and from there to the
   * next player's.
   */
  continueHandOver(): void {
    if (this.handOver) {
      this.#hotSeat.finishHandOver();
      this.handOver = undefined;
    } else {
      this.handOver = this.#hotSeat.passToMover();
    }
    this.notice = undefined;
    this.#startTurn();
  }

  /** Sets the notice. */
  say(text: string, isWarning = false): void {
    this.notice = { text, isWarning };
  }

  /** Acts for the person at the screen. The table's reply becomes the notice. */
  act(action: Action): void {
    if (this.scene.connection === "lost") this.say("That will be sent when the host is back.");
    this.#send(action, ({ refused, message }) => {
      const isWarning = refused !== undefined && refused !== "nothing-to-do";
      if (message !== undefined) this.say(message, isWarning);
    });
  }

  /** Picks the cell under the cursor. */
  pick(): void {
    if (!this.scene.turn) return;
    const attempt = this.picker.attempt();
    const picked = this.picker.pick();
    if (picked === "partial") this.notice = undefined;
    else if (picked === "nothing") this.#explain(attempt);
    else this.act({ type: "move", move: picked.move });
  }

  /** Shows on the board the move that is being typed, once it is a whole one. */
  preview(typed: string): void {
    const { turn } = this.scene;
    const move = turn && legalMoveTypedAs(turn, typed);
    if (move === undefined) this.picker.cancel();
    else this.picker.suggest(move);
  }

  /** Turns the board round, or says that it cannot be turned. */
  flip(): void {
    if (!this.#hotSeat.flip()) {
      this.say("This board has only one way up.");
      return;
    }
    this.picker.cursor = undefined;
    this.#startTurn();
  }

  /** Finds a hint, and leaves its move one pick away. */
  async askForHint(): Promise<void> {
    if (this.scene.connection) {
      this.say(NO_HINTS);
      return;
    }
    if (!this.scene.turn) {
      this.say("That is for when it is your turn.");
      return;
    }
    this.say("Looking for a hint...");
    this.#hinting.abort();
    this.#hinting = new AbortController();
    const { signal } = this.#hinting;
    try {
      const hint = await this.#hotSeat.hint(signal);
      if (hint) this.#showHint(hint);
    } catch (error) {
      if (!signal.aborted) this.#listener.failed(error);
    }
  }

  #showHint(hint: Hint): void {
    this.#hint = hint;
    this.notice = {
      text: `Hint: ${moveLabel(this.scene.view, hint.text)}${hint.verdict}`,
      isHint: true,
    };
    this.picker.suggest(hint.move);
    this.refresh();
    this.#listener.changed();
  }

  /**
   * Says why a pick made no move. The rules explain only typed moves, so the picked cells are spelt
   * as one.
   */
  #explain(attempt: readonly CellRef[] | undefined): void {
    const names = attempt?.map((cell) => cellName(this.scene.view.grids, cell)) ?? [];
    const text = `${names.join("")} ${this.picker.variant ?? ""}`.trim();
    const isSpelt = names.length > 0 && !names.includes("");
    this.say("There is no such move.", true);
    this.picker.showStarts();
    if (!isSpelt) return;
    this.#send({ type: "check", text }, ({ refused, message }) => {
      if (refused === "illegal-move" && message !== undefined) this.say(message, true);
    });
  }

  #send(action: Action, onReply: (reply: Reply) => void): void {
    const reply = this.#hotSeat.act(action);
    if (!(reply instanceof Promise)) {
      onReply(reply);
      return;
    }
    void reply.then((late) => {
      onReply(late);
      this.#listener.changed();
    });
  }

  #onChange(warning: string | undefined): void {
    const previous = this.scene;
    this.notice = warning === undefined ? undefined : { text: warning, isWarning: true };
    this.#hotSeat.holdForLastLook();
    this.#startTurn();
    this.#listener.changed(previous);
  }

  #startTurn(): Snapshot {
    this.#hinting.abort();
    this.#hint = undefined;
    this.refresh();
    const { turn, view } = this.scene;
    this.picker.offer(turn?.gestures ?? [], view.grids);
    return this.scene;
  }
}
