import { canonicalKey, drop, openColumns, parsePosition, type Position } from "./position.js";

export interface EarlyPosition {
  /** One way to reach it, as in `4453`. */
  readonly moves: string;
  readonly key: bigint;
  readonly position: Position;
}

/**
 * Every position of at most `plies` discs, with one of each pair of mirror images. The order is
 * depth first from the left. The table of scores relies on it, so it must never change.
 */
export function earlyPositions(plies: number): EarlyPosition[] {
  const found = new Map<bigint, EarlyPosition>();
  function visit(moves: string, position: Position): void {
    const { key } = canonicalKey(position);
    if (found.has(key)) return;
    found.set(key, { moves, key, position });
    if (position.ply === plies) return;
    for (const column of openColumns(position)) {
      visit(`${moves}${column + 1}`, drop(position, column));
    }
  }
  visit("", parsePosition(""));
  return [...found.values()];
}

/** A score is one character: "O" is a draw, "P" is 1 and "N" is -1. */
export const DRAW_CHARACTER = "O".charCodeAt(0);
