import { analyse, type RankedMove } from "../analysis.js";
import type { Seat } from "../game.js";
import type { Match } from "../match.js";

/**
 * What the analysis found in one position: its best move, with that move's score. It is plain data,
 * so a worker can return it.
 */
export interface Assessment extends RankedMove {
  /** Who is to move. */
  readonly seat: Seat;
  /** In a game of chance, how likely the move that was really played was to succeed. */
  readonly playedChance?: number | undefined;
}

/**
 * Assesses the position of an unfinished match, from what its mover knows. `effort` is how much of
 * its usual budget the search may spend.
 */
export function assess(match: Match, played?: string, effort?: number): Assessment {
  const { definition, game } = match;
  const [best] = analyse(match, { onlyBest: true, effort });
  if (!best) throw new RangeError("the game is over: there is no move to choose");
  const playedChance =
    played === undefined ? undefined : definition.odds?.chanceOf(match.observe(), played);
  return { ...best, seat: game.currentPlayer(), playedChance };
}
