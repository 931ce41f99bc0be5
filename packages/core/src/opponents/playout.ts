/**
 * A playout plays random moves until the game ends. The results of many playouts show how good a
 * position is, with no knowledge of the game's strategy.
 */
import type { PlayableGame, Seat } from "../game.js";
import type { Random } from "../random.js";

/** A playout that runs this long counts as a draw. */
export const LONGEST_PLAYOUT = 1000;

/** Plays random moves until the game ends, but no more than `most`. Returns how many. */
export function playOut(game: PlayableGame, random: Random, most = LONGEST_PLAYOUT): number {
  let played = 0;
  while (played < most && !game.gameOver()) {
    game.executeMove(random.pick(game.legalMoves()));
    played++;
  }
  return played;
}

/** 1 for a win, a half for a draw and 0 for a loss. */
export function rewardFor(seat: Seat, winner: 0 | Seat): number {
  if (winner === 0) return 0.5;
  return winner === seat ? 1 : 0;
}

/** Turns the total reward of some playouts into an estimate, from -1 (all lost) to 1 (all won). */
export const estimateOf = (reward: number, playouts: number): number => (2 * reward) / playouts - 1;
