/** The moves so far, numbered as a score sheet has them. */
import type { LogEntry, Seat, View } from "@games/core";

/** A move, with its place in the log. */
export interface ListedMove extends LogEntry {
  /** How many moves came before it. */
  readonly ply: number;
}

/** One line of the list. If Black moved first, the first line has no left move. */
export interface MoveRow {
  /** The number that stands before the line. A secret move has none, and nor has a reply. */
  readonly number: number | undefined;
  /** One move, or a left and a right one, of which either may be missing. */
  readonly moves: readonly (ListedMove | undefined)[];
}

/**
 * `5.` before White's move and `5...` before Black's; without `firstPly`, each has its own number.
 */
export function moveNumber({ firstPly }: Pick<View, "firstPly">, ply: number): string {
  if (firstPly === undefined) return `${ply + 1}.`;
  const pliesBefore = firstPly + ply;
  const number = Math.floor(pliesBefore / 2) + 1;
  const isWhitesMove = pliesBefore % 2 === 0;
  return isWhitesMove ? `${number}.` : `${number}...`;
}

/**
 * The number of each of these moves, as players count: a turn and the reply to it share one. A turn
 * may be several moves.
 */
export function roundsOf(movers: readonly Seat[], firstPly = 0): number[] {
  let turns = firstPly - 1;
  return movers.map((seat, at) => {
    if (seat !== movers[at - 1]) turns++;
    return Math.floor(turns / 2) + 1;
  });
}

/** Lists one move on each row. Of a player's hidden moves in a row, only the last is listed. */
function singleRows(moves: readonly ListedMove[], firstPly: number): MoveRow[] {
  const isFollowedBySecret = ({ seat, ply }: ListedMove): boolean => {
    const next = moves[ply + 1];
    return next?.seat === seat && next.hidden;
  };
  const open = moves.filter(({ isSecret }) => !isSecret);
  const rounds = roundsOf(
    open.map(({ seat }) => seat),
    firstPly,
  );
  const numbers = new Map(
    open.map((move, at) => [move, rounds[at] === rounds[at - 1] ? undefined : rounds[at]]),
  );
  return moves
    .filter((move) => !(move.hidden && isFollowedBySecret(move)))
    .map((move) => ({ number: numbers.get(move), moves: [move] }));
}

function pairedRows(moves: readonly ListedMove[], firstPly: number): MoveRow[] {
  if (moves.length === 0) return [];
  const blackBegan = firstPly % 2 === 1;
  const slots = blackBegan ? [undefined, ...moves] : moves;
  const firstNumber = Math.floor(firstPly / 2) + 1;
  const rows: MoveRow[] = [];
  for (let at = 0; at < slots.length; at += 2) {
    rows.push({ number: firstNumber + rows.length, moves: [slots[at], slots[at + 1]] });
  }
  return rows;
}

/**
 * Two moves a row where the players take turns, and otherwise one. A run of secret moves is one
 * row.
 */
export function moveRows(
  log: readonly LogEntry[],
  { firstPly = 0 }: View,
  isNarrow = false,
): MoveRow[] {
  const moves = log.map((entry, ply) => ({ ...entry, ply }));
  const isPlain = ({ seat, isSecret, outcome, ply }: ListedMove): boolean =>
    !isSecret && outcome === undefined && seat !== log[ply - 1]?.seat;
  if (isNarrow || !moves.every(isPlain)) return singleRows(moves, firstPly);
  return pairedRows(moves, firstPly);
}
