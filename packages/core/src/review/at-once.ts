/**
 * Wins and losses that are one move away. The rules alone find these, so no search can miss one.
 */
import { otherSeat, type PlayableGame } from "../game.js";

/** Plays a move, calls `look`, takes the move back, and returns what `look` returned. */
function after<T>(game: PlayableGame, move: string, look: () => T): T {
  game.executeMove(move);
  const seen = look();
  game.undoMove();
  return seen;
}

/** A move with which the mover wins on the spot, if there is one. */
export function winningMove(game: PlayableGame): string | undefined {
  const mover = game.currentPlayer();
  const hasWon = (): boolean => game.gameOver() && game.determineWinner() === mover;
  return game.legalMoves().find((move) => after(game, move, hasWon));
}

/**
 * Checks whether a move loses at once. It returns `[move]` if the move itself ends the game with a
 * loss, `[move, reply]` if the other player can win with the next move, and otherwise undefined.
 */
export function quickLoss(game: PlayableGame, move: string): [string, ...string[]] | undefined {
  const other = otherSeat(game.currentPlayer());
  return after(game, move, () => {
    if (game.gameOver()) return game.determineWinner() === other ? [move] : undefined;
    const reply = game.currentPlayer() === other ? winningMove(game) : undefined;
    return reply === undefined ? undefined : [move, reply];
  });
}
