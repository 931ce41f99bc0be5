/**
 * The opening book. An entry is a position's columns, then the book's move, then how the game ends
 * for the side that makes it: `+` a win, `=` a draw, `-` a loss. Mirror images are left out.
 */
import type { Proven } from "@games/core";
import { FIRST_SEAT_BOOK } from "./book-first.js";
import { SECOND_SEAT_BOOK } from "./book-second.js";
import { canonicalKey, parsePosition, type Position } from "./position.js";

export interface BookMove {
  readonly column: number;
  readonly outcome: Proven["outcome"];
}

const OUTCOMES: Readonly<Record<string, Proven["outcome"]>> = { "+": "win", "=": "draw" };

export function bookEntries(): string[] {
  return `${FIRST_SEAT_BOOK} ${SECOND_SEAT_BOOK}`.trim().split(/\s+/);
}

export function lookUp(position: Position): BookMove | undefined {
  const wanted = canonicalKey(position);
  for (const entry of bookEntries()) {
    if (entry.length - 2 !== position.ply) continue;
    const { key, mirrored } = canonicalKey(parsePosition(entry.slice(0, -2)));
    if (key !== wanted.key) continue;
    const column = Number(entry.at(-2)) - 1;
    return {
      column: mirrored === wanted.mirrored ? column : 6 - column,
      outcome: OUTCOMES[entry.slice(-1)] ?? "loss",
    };
  }
  return undefined;
}
