/**
 * A player chooses an action for the position that they see, but the game may change before the
 * action arrives. A `Moment` lets the table notice that.
 */
import { otherSeat, type Seat } from "@games/core";
import type { Action } from "./actions.js";

/** Counters that say how far play has got. No two positions at one table have the same moment. */
export interface Moment {
  /** How many games came before this one. */
  readonly game: number;
  /** How many moves have been made in this game. */
  readonly ply: number;
  /** How often moves were taken back. After an undo, the same `ply` can be a different position. */
  readonly undos?: number | undefined;
  /** How many other things have happened: offers, answers to offers, and endings. */
  readonly offers?: number | undefined;
}

/** Who has offered what, as far as it matters here. */
type OpenOffers = Readonly<Partial<Record<"draw" | "rematch", Seat | undefined>>>;

/**
 * Whether two counts agree. A guest may leave out `undos` and `offers`, so a missing one agrees.
 */
const agree = (a: number | undefined, b: number | undefined): boolean =>
  a === undefined || b === undefined || a === b;

export function isSamePosition(a: Moment, b: Moment): boolean {
  return a.game === b.game && a.ply === b.ply && agree(a.undos, b.undos);
}

/** Whether an action that was chosen at the moment `seen` can still be carried out `now`. */
export function stillHolds(
  { type }: Action,
  seat: Seat,
  seen: Moment,
  now: Moment,
  offers: OpenOffers,
): boolean {
  // A resignation still counts if the other player moved while it was on its way.
  if (type === "resign") return seen.game === now.game;
  if (!isSamePosition(seen, now)) return false;
  if (type === "move" || type === "typed" || type === "check") return true;
  if (agree(seen.offers, now.offers)) return true;
  // If both players offer a draw or a rematch at the same time, the second offer accepts the first.
  return (type === "draw" || type === "rematch") && offers[type] === otherSeat(seat);
}
