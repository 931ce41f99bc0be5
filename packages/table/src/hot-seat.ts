import { otherSeat, type LogEntry, type Overlay, type Seat } from "@games/core";
import { nothingToDo, type Action, type Reply } from "./actions.js";
import type { Hint } from "./advice.js";
import { humanSeats, isHuman, onlyHuman } from "./players.js";
import type { MoverInfo, Snapshot } from "./snapshot.js";
import type { TableAccess } from "./table-access.js";
import { canFlip, flipSnapshot, withOverlay } from "./views.js";

/** The keyboard must change hands before the next player's secrets are shown. */
export interface HandOver {
  readonly to: Seat;
  /** The last move, if something came of it. */
  readonly lastResult: LogEntry | undefined;
}

/** A table that is shared with someone far away says which seat is this screen's. */
const youIn = (shared: Snapshot): Seat | undefined => shared.you ?? onlyHuman(shared);

/** The people at one screen: whose eyes it shows the game to, and in whose name it acts. */
export class HotSeat {
  readonly #table: TableAccess;
  /** Between two people with secrets, whose the screen holds. */
  #holder: Seat | undefined;
  #isLastLook = false;
  #isFlipped = false;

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
    const shared = this.#table.snapshot();
    const { mover } = shared;
    return mover && isHuman(shared, mover) ? this.#table.snapshot(mover).turn : undefined;
  }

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
    const isFirst = shared.log.length === 0 && this.#holder === undefined;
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
    const { log } = shared;
    const mover = this.#nextHolder(shared);
    if (mover === undefined) return undefined;
    this.#isLastLook = false;
    const isFirst = log.length === 0 && this.#holder === undefined;
    this.#holder = mover;
    if (isFirst) return undefined;
    this.#table.close();
    const last = log.at(-1);
    return { to: mover, lastResult: last?.outcome ? last : undefined };
  }

  finishHandOver(): void {
    this.#table.open();
  }

  /** False for a board that has only one way up. */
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

  /** Undefined unless a person is to move. */
  async hint(signal?: AbortSignal): Promise<Hint | undefined> {
    const shared = this.#table.snapshot();
    const { mover } = shared;
    return mover && isHuman(shared, mover) ? this.#table.hint(mover, signal) : undefined;
  }

  /** The mover, where two people have secrets and the screen is not theirs yet. */
  #nextHolder(shared: Snapshot): Seat | undefined {
    const isShared = shared.hasSecrets && humanSeats(shared).length === 2 && !shared.you;
    return isShared && shared.mover !== this.#holder ? shared.mover : undefined;
  }

  /** Of two people it is the mover, but a draw that is on offer can only be the other's to take. */
  #actor(shared: Snapshot, action: Action): Seat | undefined {
    if (shared.you) return shared.you;
    const humans = humanSeats(shared);
    if (humans.length < 2) return humans[0];
    if (action.type === "draw" && shared.offers.draw) return otherSeat(shared.offers.draw);
    return shared.mover ?? 1;
  }
}
