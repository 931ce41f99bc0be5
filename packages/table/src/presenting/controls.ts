import type { CellRef, Gesture, Seat } from "@games/core";
import { isMove, type Action, type Reply } from "../playing/actions.js";
import type { Hint } from "../playing/advice.js";
import { isSamePosition } from "../playing/moment.js";
import type { Snapshot } from "../playing/snapshot.js";
import type { TableAccess } from "../playing/table-access.js";
import { HotSeat, type HandOver } from "./hot-seat.js";
import { cellMarker, type MarkCell } from "./marked.js";
import { Picker } from "./picker.js";
import { questionBefore, type Answer, type Question } from "./questions.js";
import { moveLabel, sceneOf } from "./scene.js";
import { legalMoveTypedAs, spell } from "./spelling.js";
import { requestOf, type Request } from "./typed-line.js";

/** A line for the player, which stands until the game changes. */
export interface Notice {
  /** One or two whole sentences. */
  readonly text: string;
  /** Whether something went wrong, so that it should stand out. */
  readonly isWarning?: boolean | undefined;
  /** Whether it gives a hint. One more pick then plays the hint's move. */
  readonly isHint?: boolean | undefined;
}

/** What a screen does when something happens that it did not ask for. */
export interface ControlsListener {
  /**
   * Called when the screen must draw again. `previous` is the scene before the game changed. It is
   * absent if the game did not change, such as when a hint or a reply arrives.
   */
  changed(previous?: Snapshot): void;
  /** A computer player, a hint or the connection has failed. */
  failed(error: unknown): void;
}

/** An earlier position, which a player is looking at while the game goes on. */
export interface LookBack {
  /** How many moves had been made. */
  readonly ply: number;
  /** What to draw. It has no `turn`. */
  readonly scene: Snapshot;
}

/**
 * Whether the same person has the same moves in both snapshots. If so, a half-made move is kept.
 */
function offerSameMoves(a: Snapshot, b: Snapshot): boolean {
  const haveSameTurn = (a.turn === undefined) === (b.turn === undefined);
  return isSamePosition(a.moment, b.moment) && a.viewer === b.viewer && haveSameTurn;
}

/**
 * Handles all that a person does at a board: pointing, typing and asking for hints. It does no
 * drawing, so the terminal and the web site both use it.
 */
export class Controls {
  /**
   * Holds the cursor. The screen moves the cursor there, and then calls `pick` on these controls.
   */
  readonly picker = new Picker();
  /** What to draw now. */
  scene: Snapshot;
  /** What to tell the player now, if anything. */
  notice: Notice | undefined;
  /** While this is set, the board must be hidden. */
  handOver: HandOver | undefined;
  /** While this is set, the screen offers its answers, and calls `answer`. */
  question: Question | undefined;
  /** While this is set, the screen draws its board in place of the scene's. */
  earlier: LookBack | undefined;
  readonly #hotSeat: HotSeat;
  readonly #listener: ControlsListener;
  readonly #unsubscribe: () => void;
  #hint: Hint | undefined;
  #hinting = new AbortController();
  #lastPicked: Gesture | undefined;

  /** It follows the table until `stop` is called. */
  constructor(table: TableAccess, listener: ControlsListener) {
    this.#hotSeat = new HotSeat(table);
    this.#listener = listener;
    this.#hotSeat.holdForLastLook();
    this.scene = this.#startTurn();
    // A resumed game skips the last look, because the player who moved last does not have the
    // screen.
    if (this.isLastLook) this.continueHandOver();
    this.#unsubscribe = table.subscribe((event) => {
      if (event.type === "failed") listener.failed(event.error);
      else this.#onChange(event.warning);
    });
  }

  /**
   * Whether the player who moved last is still looking at the result of that move. After this "last
   * look", the screen is handed over to the other player.
   */
  get isLastLook(): boolean {
    return this.#hotSeat.isLastLook;
  }

  /**
   * A text that changes whenever a tap in the same place would do something else. Give it to a
   * `DoubleTapGuard`.
   */
  get screen(): string {
    const { scene, handOver, question, picker, earlier, isLastLook } = this;
    const state = [scene.moment, scene.sending, handOver?.to, isLastLook, question?.text];
    return JSON.stringify([...state, picker.isAsking, earlier !== undefined]);
  }

  /**
   * Like `screen`, but for keys. A player often presses a key twice on purpose, so this changes
   * only when the screen is handed over.
   */
  get holder(): string {
    return JSON.stringify([this.handOver !== undefined, this.scene.viewer]);
  }

  /** The cells of the hint's move, while there is a hint. */
  get hinted(): Gesture | undefined {
    return this.scene.turn?.gestures.find(({ move }) => move === this.#hint?.move);
  }

  /** Returns a function that adds the cursor and other marks to each cell. Use it for one frame. */
  marker(): MarkCell {
    if (this.earlier) return (cell) => cell;
    const { sending } = this.scene;
    const sent = sending?.type === "move" ? this.#lastPicked : undefined;
    return cellMarker(this.scene, this.picker, { sent });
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
   * Does the next step of a hand-over. The first call hides the board, and the second call shows
   * the next player's board.
   */
  continueHandOver(): void {
    if (this.handOver) {
      this.#hotSeat.finishHandOver();
      this.handOver = undefined;
    } else {
      this.handOver = this.#hotSeat.passToMover();
    }
    this.notice = undefined;
    this.question = undefined;
    this.#startTurn();
  }

  /** Sets the notice. */
  say(text: string, isWarning = false): void {
    this.notice = { text, isWarning };
  }

  /**
   * Acts on the scene that is shown, and asks nothing first. The table's reply becomes the notice.
   */
  act(action: Action, seat?: Seat): void {
    this.question = undefined;
    if (this.handOver) return;
    if (this.earlier && isMove(action)) {
      this.#refuseEarlierMove();
      return;
    }
    this.#send(action, seat, ({ refused, message }) => {
      const isWarning = refused !== undefined && refused !== "nothing-to-do";
      if (message !== undefined) this.say(message, isWarning);
    });
  }

  /**
   * Carries out a button's action. If an accidental tap could lose the game, it sets `question` and
   * waits for the answer instead.
   */
  press(action: Action): void {
    this.#actOrAsk(action, true);
  }

  /** Takes an answer to the `question`. Without one, the question is dropped. */
  answer(answer?: Answer): void {
    const wasAsked = answer !== undefined && this.question?.answers.includes(answer) === true;
    this.question = undefined;
    if (wasAsked) this.act(answer.action, answer.seat);
  }

  /**
   * Does what a typed line asks. If the screen must do the work itself (show a list, show the help,
   * or quit), it returns that request.
   */
  type(line: string): Request | undefined {
    const request = requestOf(line, this.scene);
    switch (request.kind) {
      case "act":
        if (request.seat) this.act(request.action, request.seat);
        else this.#actOrAsk(request.action, false);
        return undefined;
      case "refuse":
        this.say(request.reason);
        return undefined;
      case "hint":
        void this.askForHint();
        return undefined;
      case "flip":
        this.flip();
        return undefined;
      default:
        return request;
    }
  }

  /** Picks the cell under the cursor. */
  pick(): void {
    const { turn, outcome, sending } = this.scene;
    if (this.earlier) {
      this.#refuseEarlierMove();
      return;
    }
    if (!turn) {
      const isWaiting = !outcome && !sending && !this.isLastLook;
      if (isWaiting) this.say("It is not your turn yet.");
      return;
    }
    if (turn.gestures.length === 0) {
      this.say("In this game, moves are typed.");
      return;
    }
    const attempt = this.picker.attempt();
    const picked = this.picker.pick();
    if (picked === "partial") {
      this.notice = undefined;
    } else if (picked === "nothing") {
      this.#explain(attempt);
    } else {
      this.#lastPicked = picked;
      this.act({ type: "move", move: picked.move });
    }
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

  /**
   * Shows the position after `ply` moves. If that is the last move or later, it shows the live
   * game.
   */
  async lookBack(ply: number): Promise<void> {
    const { log } = this.scene;
    const { turnCount } = this.picker;
    const isEarlier = ply < log.length;
    const snapshot = isEarlier ? await this.#hotSeat.lookBack(Math.max(0, ply)) : undefined;
    // A new turn may have begun while waiting, and another player may have the screen now.
    if (turnCount !== this.picker.turnCount) return;
    this.earlier = snapshot && { ply: Math.max(0, ply), scene: sceneOf(snapshot) };
    this.picker.cancel();
    this.notice = undefined;
    this.#listener.changed();
  }

  /** Finds a hint, and moves the cursor so that one more pick plays its move. */
  async askForHint(): Promise<void> {
    const request = requestOf("hint", this.scene);
    if (request.kind === "refuse") {
      this.say(request.reason);
      return;
    }
    this.earlier = undefined;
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

  #actOrAsk(action: Action, isTapped: boolean): void {
    const { isShared } = this.#hotSeat;
    this.question = questionBefore(action, this.scene, { isShared, isTapped });
    if (!this.question) this.act(action);
  }

  #refuseEarlierMove(): void {
    this.earlier = undefined;
    this.picker.cancel();
    this.say("That was an earlier position, so nothing was played. This is the game now.");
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
   * Says why a pick made no move. The rules can explain only a typed move, so the picked cells are
   * turned into text (such as "e2e5") and the table is asked to check that.
   */
  #explain(attempt: readonly CellRef[] | undefined): void {
    const spelt = spell(this.scene.view.grids, attempt ?? []);
    this.say(attempt ? "There is no such move." : "No move starts there.", true);
    this.picker.showStarts();
    if (spelt === undefined) return;
    const text = `${spelt} ${this.picker.variant ?? ""}`.trim();
    this.#send({ type: "check", text }, undefined, ({ refused, message }) => {
      if (refused === "illegal-move" && message !== undefined) this.say(message, true);
    });
  }

  #send(action: Action, seat: Seat | undefined, onReply: (reply: Reply) => void): void {
    const reply = this.#hotSeat.act(action, this.scene.moment, seat);
    if (!(reply instanceof Promise)) {
      onReply(reply);
      return;
    }
    // The scene now shows that the action is on its way.
    if (action.type !== "check") this.notice = undefined;
    this.#follow();
    void reply.then((late) => {
      this.#follow();
      onReply(late);
      this.#listener.changed();
    });
  }

  #onChange(warning: string | undefined): void {
    const previous = this.scene;
    this.#hotSeat.holdForLastLook();
    this.#follow();
    const { moment, outcome, connection } = this.scene;
    const hasChanged =
      JSON.stringify(moment) !== JSON.stringify(previous.moment) ||
      connection !== previous.connection;
    if (hasChanged) this.notice = undefined;
    if (warning !== undefined) this.say(warning, true);
    if (outcome || moment.game !== previous.moment.game) this.question = undefined;
    this.#listener.changed(previous);
  }

  /** Reads the table again. If only a name or an offer has changed, a picked piece stays picked. */
  #follow(): void {
    const previous = this.scene;
    this.refresh();
    if (!offerSameMoves(previous, this.scene)) this.#startTurn();
  }

  #startTurn(): Snapshot {
    this.#hinting.abort();
    this.#hint = undefined;
    this.earlier = undefined;
    this.refresh();
    const { turn, view } = this.scene;
    this.picker.offer(turn?.gestures ?? [], view.grids);
    return this.scene;
  }
}
