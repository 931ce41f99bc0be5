import { otherSeat, type Overlay, type Seat } from "@games/core";
import type { Action, Reply } from "./actions.js";
import type { Hint } from "./advice.js";
import { describeEntry } from "./narration.js";
import { humanSeats, isHuman } from "./players.js";
import type { MoverInfo, Snapshot } from "./snapshot.js";
import type { Table } from "./table.js";
import { flipGestures, flipView, withOverlay } from "./views.js";

/** What a screen may use of a table. It leaves out the record, which has the secrets. */
export type TableAccess = Pick<Table, "snapshot" | "act" | "hint" | "subscribe" | "open" | "close">;

/** The keyboard must change hands before the next player's secrets are shown. */
export interface HandOver {
  readonly to: Seat;
  /** What came of the last move, for the one who made it. */
  readonly lastResult: string | undefined;
}

/** The people at one screen: whose eyes it shows the game to, and in whose name it acts. */
export class HotSeat {
  readonly #table: TableAccess;
  /** Between two people with secrets, whose the screen holds. */
  #holder: Seat | undefined;
  #isFlipped = false;

  constructor(table: TableAccess) {
    this.#table = table;
  }

  /** What the screen may show now, with a hint's overlay if there is one. */
  snapshot(overlay?: Overlay): Snapshot {
    const shared = this.#table.snapshot();
    const humans = humanSeats(shared);
    const viewer = humans.length === 1 ? humans[0] : this.#holder;
    const seen = viewer === undefined ? shared : this.#table.snapshot(viewer);
    const view = overlay ? withOverlay(seen.view, overlay) : seen.view;
    const turn = seen.turn ?? this.#turnOf(shared);
    if (!this.#isFlipped) return { ...seen, view, turn };
    const flippedTurn = turn && { ...turn, gestures: flipGestures(turn.gestures, view.grids) };
    return { ...seen, view: flipView(view), turn: flippedTurn };
  }

  /**
   * Gives the screen to the mover, and returns the hand-over if one must come first. The clock
   * then stands still until `finishHandOver`. A screen that cannot be wiped never calls this, and
   * so shows only what both players know.
   */
  passToMover(): HandOver | undefined {
    const shared = this.#table.snapshot();
    const { mover, log } = shared;
    const isShared = shared.hasSecrets && humanSeats(shared).length === 2;
    if (!isShared || mover === undefined || mover === this.#holder) return undefined;
    const isFirst = log.length === 0 && this.#holder === undefined;
    this.#holder = mover;
    if (isFirst) return undefined;
    this.#table.close();
    const last = log.at(-1);
    return { to: mover, lastResult: last?.outcome ? describeEntry(shared, last) : undefined };
  }

  finishHandOver(): void {
    this.#table.open();
  }

  flip(): void {
    this.#isFlipped = !this.#isFlipped;
  }

  /** Acts for the person at the keyboard. */
  act(action: Action): Reply {
    const shared = this.#table.snapshot();
    if (action.type === "rematch") {
      this.#holder = undefined;
      return this.#table.act(1, action);
    }
    const seat = this.#actor(shared, action);
    if (seat) return this.#table.act(seat, action);
    return { refused: "nothing-to-do", message: "You are only watching this game." };
  }

  /** Undefined unless a person is to move. */
  async hint(signal?: AbortSignal): Promise<Hint | undefined> {
    const shared = this.#table.snapshot();
    const { mover } = shared;
    return mover && isHuman(shared, mover) ? this.#table.hint(mover, signal) : undefined;
  }

  #turnOf(shared: Snapshot): MoverInfo | undefined {
    const { mover } = shared;
    return mover && isHuman(shared, mover) ? this.#table.snapshot(mover).turn : undefined;
  }

  /** Of two people it is the mover, but a draw that is on offer can only be the other's to take. */
  #actor(shared: Snapshot, action: Action): Seat | undefined {
    const humans = humanSeats(shared);
    if (humans.length < 2) return humans[0];
    if (action.type === "draw" && shared.offers.draw) return otherSeat(shared.offers.draw);
    return shared.mover ?? 1;
  }
}
