/** An action belongs to what its player saw. This tells whether that is still what is there. */
import { otherSeat, type Seat } from "@games/core";
import type { Action } from "./actions.js";

/** How far things have got at a table. No two positions at one table have the same. */
export interface Moment {
  /** How many games came before this one. */
  readonly game: number;
  /** How many moves it has. */
  readonly ply: number;
  /** How often moves were taken back, since the same ply can then be another position. */
  readonly undos?: number | undefined;
  /** Counts all that happened beside the moves: offers, their answers and endings. */
  readonly offers?: number | undefined;
}

/** Who has offered what, as far as it matters here. */
type OpenOffers = Readonly<Partial<Record<"draw" | "rematch", Seat | undefined>>>;

/** The protocol lets a guest leave out the last two counts. */
const agree = (a: number | undefined, b: number | undefined): boolean =>
  a === undefined || b === undefined || a === b;

export function isSamePosition(a: Moment, b: Moment): boolean {
  return a.game === b.game && a.ply === b.ply && agree(a.undos, b.undos);
}

/** Whether a seat's action, made at the moment `seen`, still means `now` what it meant then. */
export function stillHolds(
  { type }: Action,
  seat: Seat,
  seen: Moment,
  now: Moment,
  offers: OpenOffers,
): boolean {
  // A resignation holds even if a move crossed it on the way.
  if (type === "resign") return seen.game === now.game;
  if (!isSamePosition(seen, now)) return false;
  if (type === "move" || type === "typed" || type === "check") return true;
  if (agree(seen.offers, now.offers)) return true;
  // Two players who ask for the same thing at once both want it.
  return (type === "draw" || type === "rematch") && offers[type] === otherSeat(seat);
}
