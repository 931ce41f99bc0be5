import type { PlayableGame } from "../game.js";

/** How many sequences of exactly `depth` moves there are: the usual check of a move generator. */
export function perft(game: PlayableGame, depth: number): number {
  if (depth <= 0) return 1;
  const moves = game.legalMoves();
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) {
    game.executeMove(move);
    count += perft(game, depth - 1);
    game.undoMove();
  }
  return count;
}
