import type { Seat } from "@games/core";

/** Both seats, in the order of play. */
export const SEATS = [1, 2] as const;

/** One of something for each seat, player 1's first. */
export type Pair<T> = readonly [T, T];

/** Returns the item of a pair that belongs to this seat. */
export function ofSeat<T>(pair: Pair<T>, seat: Seat): T {
  return seat === 1 ? pair[0] : pair[1];
}

export function swapped<T>([first, second]: Pair<T>): Pair<T> {
  return [second, first];
}
