/**
 * The opening book. An entry is a position's columns, then the book's move, then how the game ends
 * for the side that makes it: `+` a win, `=` a draw, `-` a loss. Mirror images are left out.
 */
import type { Proven } from "@games/core";
import { lazy } from "../lazy.js";
import { FIRST_SEAT_BOOK } from "./book-first.js";
import { SECOND_SEAT_BOOK } from "./book-second.js";
import { canonicalKey, COLUMNS, parsePosition, type Position } from "./position.js";

export interface BookMove {
  readonly column: number;
  readonly outcome: Proven["outcome"];
}

const OUTCOMES: Readonly<Record<string, Proven["outcome"]>> = { "+": "win", "=": "draw" };

export function bookEntries(): string[] {
  return `${FIRST_SEAT_BOOK} ${SECOND_SEAT_BOOK}`.trim().split(/\s+/);
}

const mirrorOf = (column: number): number => COLUMNS.length - 1 - column;

/**
 * The book's moves, by the key of each position. A position and its mirror image share a key, and
 * the move is stored for the one that is not `mirrored`.
 */
const bookMoves = lazy(() => {
  const moves = new Map<bigint, BookMove>();
  for (const entry of bookEntries()) {
    const { key, mirrored } = canonicalKey(parsePosition(entry.slice(0, -2)));
    const column = Number(entry.at(-2)) - 1;
    const outcome = OUTCOMES[entry.slice(-1)] ?? "loss";
    moves.set(key, { column: mirrored ? mirrorOf(column) : column, outcome });
  }
  return moves;
});

export function lookUp(position: Position): BookMove | undefined {
  const { key, mirrored } = canonicalKey(position);
  const move = bookMoves().get(key);
  return move && mirrored ? { ...move, column: mirrorOf(move.column) } : move;
}
