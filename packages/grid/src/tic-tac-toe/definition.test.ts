import { createRandom } from "@games/core";
import { expect, test } from "vitest";
import { ticTacToe, TicTacToeGame } from "../index.js";

test("best keeps the best outcome in every position of the whole tree", () => {
  const game = new TicTacToeGame();
  const values = new Map();
  let checked = 0;
  /** Plain minimax: 1, 0 or -1 for the side to move. */
  function value() {
    if (game.gameOver()) return game.determineWinner() === 0 ? 0 : -1;
    const key = game.displayBoard();
    if (values.has(key)) return values.get(key);
    const valueOf = (move) => {
      game.executeMove(move);
      const result = 0 - value();
      game.undoMove();
      return result;
    };
    const best = Math.max(...game.legalMoves().map(valueOf));
    const { move, proven } = ticTacToe.levels.best.chooseMove(game, { random: createRandom(key) });
    expect([valueOf(move), proven.outcome]).toEqual([best, ["loss", "draw", "win"][best + 1]]);
    checked++;
    values.set(key, best);
    return best;
  }
  expect([value(), checked]).toEqual([0, 4520]);
});
