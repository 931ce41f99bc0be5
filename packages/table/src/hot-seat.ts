import { otherSeat, type LogEntry, type Overlay, type Seat } from "@games/core";
import { nothingToDo, type Action, type Reply } from "./actions.js";
import type { Hint } from "./advice.js";
import { humanSeats, isHuman, onlyHuman } from "./players.js";
import type { MoverInfo, Snapshot } from "./snapshot.js";
import type { TableAccess } from "./table-access.js";
import { canFlip, flipSnapshot, withOverlay } from "./views.js";

/** The keyboard must change hands before the next player's secrets are shown. */
export interface HandOver {
  /** Who gets the screen. */
  readonly to: Seat;
  /** The last move, if something came of it. */
  readonly lastResult: LogEntry | undefined;
}

/** A table that is shared with someone far away says which seat is this screen's. */
const youIn = (shared: Snapshot): Seat | undefined => shared.you ?? onlyHuman(shared);

/** The people at one screen. It decides whose secrets the screen shows, and for whom it acts. */
export class HotSeat {
  readonly #table: TableAccess;
  /** Between two people with secrets, the one whose secrets are on the screen. */
  #holder: Seat | undefined;
  #isLastLook = false;
  #isFlipped = false;

  /** The table may be here or far away. */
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
    const snapshot = { ...seen, you, view, turn };
    return this.#isFlipped ? flipSnapshot(snapshot) : snapshot;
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
   * Where the turn has gone to the other person, leaves the screen with the last mover, who wants
   * to see the shot land. The clock stands still until the hand-over is done.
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
   * Gives the screen to the mover, and returns the hand-over if one must come first. The clock
   * then stands still until `finishHandOver`. A screen that cannot be wiped never calls this, and
   * so shows only what both players know.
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

  /** Acts for the person at the keyboard. */
  act(action: Action): Reply | Promise<Reply> {
    const shared = this.#table.snapshot();
    if (action.type === "rematch") {
      this.#holder = undefined;
      return this.#table.act(shared.you ?? 1, action);
    }
    const seat = this.#actor(shared, action);
    if (seat) return this.#table.act(seat, action);
    return nothingToDo("You are only watching this game.");
  }

  /** The best move for the mover. Undefined unless a person is to move. */
  async hint(signal?: AbortSignal): Promise<Hint | undefined> {
    const mover = this.#humanMover();
    return mover && this.#table.hint(mover, signal);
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

  /** The mover, where two people have secrets and the screen is not theirs yet. */
  #nextHolder(shared: Snapshot): Seat | undefined {
    const needsHandOvers = shared.hasSecrets && humanSeats(shared).length === 2 && !shared.you;
    return needsHandOvers && shared.mover !== this.#holder ? shared.mover : undefined;
  }

  /** Whom an action is from. Of two people it is the mover, unless it accepts the other's draw. */
  #actor(shared: Snapshot, action: Action): Seat | undefined {
    if (shared.you) return shared.you;
    const humans = humanSeats(shared);
    if (humans.length < 2) return humans[0];
    if (action.type === "draw" && shared.offers.draw) return otherSeat(shared.offers.draw);
    return shared.mover ?? 1;
  }
}
