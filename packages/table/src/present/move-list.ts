/** The moves so far, numbered as a score sheet has them. */
import type { LogEntry, View } from "@games/core";

/** A move, with its place in the log. */
export interface ListedMove extends LogEntry {
  readonly ply: number;
}

/** One line of the list. Where Black began, the first has no left move. */
export interface MoveRow {
  readonly number: number;
  readonly moves: readonly (ListedMove | undefined)[];
}

/** `5.` before White's move and `5...` before Black's; without `firstPly`, each has its own number. */
export function moveNumber({ firstPly }: Pick<View, "firstPly">, ply: number): string {
  if (firstPly === undefined) return `${ply + 1}.`;
  const turn = firstPly + ply;
  return `${Math.floor(turn / 2) + 1}${turn % 2 === 0 ? "." : "..."}`;
}

/** Two moves a row where the players take turns, and otherwise one. A run of secret moves is one row. */
export function moveRows(
  log: readonly LogEntry[],
  { firstPly = 0 }: View,
  isNarrow = false,
): MoveRow[] {
  const moves = log.map((entry, ply) => ({ ...entry, ply }));
  const isPlain = ({ seat, hidden, outcome, ply }: ListedMove): boolean =>
    !hidden && outcome === undefined && seat !== log[ply - 1]?.seat;
  if (isNarrow || !moves.every(isPlain)) {
    const repeatsSecret = ({ hidden, seat, ply }: ListedMove): boolean =>
      hidden && log[ply + 1]?.seat === seat && log[ply + 1]?.hidden === true;
    return moves
      .filter((move) => !repeatsSecret(move))
      .map((move) => ({ number: move.ply + 1, moves: [move] }));
  }
  const rows: MoveRow[] = [];
  if (moves.length === 0) return rows;
  for (let ply = firstPly % 2 === 0 ? 0 : -1; ply < moves.length; ply += 2) {
    rows.push({ number: (firstPly + ply) / 2 + 1, moves: [moves[ply], moves[ply + 1]] });
  }
  return rows;
}
