import { otherSeat, type LogEntry, type Overlay, type Seat } from "@games/core";
import { nothingToDo, type Action, type Reply } from "../playing/actions.js";
import type { Hint } from "../playing/advice.js";
import { isSamePosition, type Moment } from "../playing/moment.js";
import { humanSeats, isHuman, onlyHuman } from "../playing/players.js";
import { openOffer, type MoverInfo, type Snapshot } from "../playing/snapshot.js";
import type { TableAccess } from "../playing/table-access.js";
import { canFlip, flipSnapshot, withOverlay } from "./views.js";

/**
 * A step in which the keyboard goes to the other player, before that player's secrets are shown.
 */
export interface HandOver {
  /** Who gets the screen. */
  readonly to: Seat;
  /** The last move, if it had a result such as "hit". */
  readonly lastResult: LogEntry | undefined;
}

/** The seat of the one person at this screen. In a remote game, the snapshot says which it is. */
const youIn = (shared: Snapshot): Seat | undefined => shared.you ?? onlyHuman(shared);

/** The people at one screen. It decides whose secrets the screen shows, and for whom it acts. */
export class HotSeat {
  readonly #table: TableAccess;
  /** In a game with secrets between two people, the one whose secrets are on the screen now. */
  #holder: Seat | undefined;
  #isLastLook = false;
  #isFlipped = false;

  /** The table may be on this machine or on another. */
  constructor(table: TableAccess) {
    this.#table = table;
  }

  /** What the screen may show now, with a hint's overlay if there is one. */
  snapshot(overlay?: Overlay): Snapshot {
    const shared = this.#table.snapshot();
    const you = youIn(shared);
    const viewer = you ?? this.#holder;
    const seen = viewer === undefined ? shared : this.#table.snapshot(viewer);
    const view = overlay ? withOverlay(seen.view, overlay) : seen.view;
    const turn = viewer === undefined ? this.moversTurn() : seen.turn;
    const canUndo = seen.canUndo === true && this.#mayUndoAlone(shared);
    return this.#turned({ ...seen, you, view, turn, canUndo });
  }

  /** Like `snapshot`, but after only `ply` moves. Undefined if a remote table does not answer. */
  async lookBack(ply: number): Promise<Snapshot | undefined> {
    const viewer = youIn(this.#table.snapshot()) ?? this.#holder;
    const view = await this.#table.lookBack(viewer, ply);
    return view && this.#turned({ ...this.snapshot(), view, isTurned: false, turn: undefined });
  }

  /** Whether two people share this screen, and nothing tells which of them is at the keyboard. */
  get isShared(): boolean {
    const shared = this.#table.snapshot();
    return !shared.you && humanSeats(shared).length === 2 && this.#holder === undefined;
  }

  /** What a person who is to move may do, whoever has the screen now. */
  moversTurn(): MoverInfo | undefined {
    const mover = this.#humanMover();
    return mover && this.#table.snapshot(mover).turn;
  }

  /** Whether the last mover still has the screen, although it is the other's turn. */
  get isLastLook(): boolean {
    return this.#isLastLook;
  }

  /**
   * Call this when the game has changed. If the turn has passed to the other person, the player who
   * moved keeps the screen for a last look, to see whether their shot hit. The clock is stopped
   * until the hand-over is done.
   */
  holdForLastLook(): void {
    const shared = this.#table.snapshot();
    const wasLastLook = this.#isLastLook;
    const next = this.#nextHolder(shared);
    const isFirst = this.#isUnheld(shared);
    if (next && isFirst) this.#holder = next;
    this.#isLastLook = next !== undefined && !isFirst;
    if (this.#isLastLook) this.#table.close();
    else if (wasLastLook) this.#table.open();
  }

  /**
   * Gives the screen to the mover. If the players must swap places first, it returns the hand-over,
   * and the clock is stopped until `finishHandOver`. A screen that cannot be cleared never calls
   * this, so it shows only what both players know.
   */
  passToMover(): HandOver | undefined {
    const shared = this.#table.snapshot();
    const mover = this.#nextHolder(shared);
    if (mover === undefined) return undefined;
    this.#isLastLook = false;
    const isFirst = this.#isUnheld(shared);
    this.#holder = mover;
    if (isFirst) return undefined;
    this.#table.close();
    const last = shared.log.at(-1);
    return { to: mover, lastResult: last?.outcome ? last : undefined };
  }

  /** The next player has the screen, so the clock runs again. */
  finishHandOver(): void {
    this.#table.open();
  }

  /** Turns the board round. False for a board that has only one way up. */
  flip(): boolean {
    if (!canFlip(this.#table.snapshot().view)) return false;
    this.#isFlipped = !this.#isFlipped;
    return true;
  }

  /**
   * Acts for the person at the keyboard, who saw the moment `seen`. Where the screen is shared,
   * `named` says which of the two that is.
   */
  act(action: Action, seen?: Moment, named?: Seat): Reply | Promise<Reply> {
    const shared = this.#table.snapshot();
    if (action.type === "rematch") {
      const isCurrent = seen === undefined || isSamePosition(seen, shared.moment);
      if (isCurrent) this.#holder = undefined;
      return this.#table.act(shared.you ?? 1, action, seen);
    }
    const seat = this.#actor(shared, action, named);
    if (!seat) return nothingToDo("You are only watching this game.");
    if (named !== undefined && named !== seat) {
      return nothingToDo("You cannot do that for the other player.");
    }
    if (action.type === "undo" && !this.#mayUndoAlone(shared)) {
      return nothingToDo(
        "While the other player looks away, you can take back only a secret move of your own.",
      );
    }
    return this.#table.act(seat, action, seen);
  }

  /** The best move for the mover. Undefined unless a person is to move. */
  async hint(signal?: AbortSignal): Promise<Hint | undefined> {
    const mover = this.#humanMover();
    return mover && this.#table.hint(mover, signal);
  }

  #turned(snapshot: Snapshot): Snapshot {
    return this.#isFlipped ? flipSnapshot(snapshot) : snapshot;
  }

  /**
   * Whether the person who holds the screen may undo while the other looks away. They may undo only
   * a secret move of their own. Otherwise they could try shot after shot, and take each back.
   */
  #mayUndoAlone({ log, outcome }: Snapshot): boolean {
    const last = log.at(-1);
    if (this.#holder === undefined || !last || outcome) return true;
    return last.seat === this.#holder && last.isSecret;
  }

  #humanMover(): Seat | undefined {
    const shared = this.#table.snapshot();
    const { mover } = shared;
    return mover && isHuman(shared, mover) ? mover : undefined;
  }

  /** Before the first move nobody has had the screen, so there is nothing to hand over. */
  #isUnheld({ log }: Snapshot): boolean {
    return log.length === 0 && this.#holder === undefined;
  }

  /** The player who must get the screen next, or undefined if no hand-over is needed. */
  #nextHolder(shared: Snapshot): Seat | undefined {
    const needsHandOvers = shared.hasSecrets && humanSeats(shared).length === 2 && !shared.you;
    return needsHandOvers && shared.mover !== this.#holder ? shared.mover : undefined;
  }

  /** Whom an action is from. At a shared screen it is the mover, unless it answers an offer. */
  #actor(shared: Snapshot, { type }: Action, named: Seat | undefined): Seat | undefined {
    if (shared.you) return shared.you;
    const humans = humanSeats(shared);
    if (humans.length < 2) return humans[0];
    const known = this.#holder ?? named;
    if (known) return known;
    const offer = openOffer(shared.offers);
    if (offer && (type === offer.kind || type === "decline")) return otherSeat(offer.by);
    return shared.mover ?? 1;
  }
}
