import { createRandom, playMoves } from "@games/core";
import { checkConformance, perft } from "@games/core/testing";
import { expect, test } from "vitest";
import { othello, OthelloGame } from "../index.js";
import { stateOf } from "../state-game.js";

const after = (moves) => playMoves(new OthelloGame(), moves.match(/pass|../g));

test("conforms", () => {
  expect(() => checkConformance(othello, { games: 5 })).not.toThrow();
});

test("has the known perft counts", () => {
  const counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216];
  expect(counts.map((_, depth) => perft(new OthelloGame(), depth + 1))).toEqual(counts);
});

test("passing is legal only when nothing else is", () => {
  expect(new OthelloGame().whyInvalid("pass")).toMatch(/only when there is no other/);
  expect(after("d3c3b3b2f5a3a1c1").legalMoves()).toEqual(["pass"]);
});

test("the game ends when neither can move, though the board is not full", () => {
  const game = after("e6f4e3f6g5d6e7f5c5");
  expect([game.gameOver(), game.determineWinner(), othello.view(game).status]).toEqual([
    true,
    1,
    "black 13, white 0",
  ]);
});

test("best keeps the greatest final lead that a plain search finds", () => {
  const random = createRandom("endgames");
  for (let round = 0; round < 12; round++) {
    const game = new OthelloGame();
    for (let ply = 0; ply < 52; ply++) game.executeMove(random.pick(game.legalMoves()));
    const leadAfter = (move) => {
      const next = playMoves(game.clone(), [move]);
      const minimax = () => {
        if (next.gameOver()) return stateOf(next).blackLead;
        const leads = next.legalMoves().map((reply) => {
          next.executeMove(reply);
          const lead = minimax();
          next.undoMove();
          return lead;
        });
        return (next.currentPlayer() === 1 ? Math.max : Math.min)(...leads);
      };
      return minimax() + 0;
    };
    const best = Math.max(...game.legalMoves().map(leadAfter));
    const { move, proven } = othello.levels.best.chooseMove(game, { random });
    expect([leadAfter(move), proven.outcome]).toEqual([
      best,
      ["loss", "draw", "win"][Math.sign(best) + 1],
    ]);
  }
});

test("best has proof with 14 cells empty", () => {
  const [game, random] = [new OthelloGame(), createRandom(1)];
  for (let ply = 0; ply < 46; ply++) game.executeMove(random.pick(game.legalMoves()));
  expect([
    game.displayBoard().match(/\./g).length,
    othello.levels.best.chooseMove(game, { random }).proven,
  ]).toEqual([14, { outcome: expect.any(String) }]);
});
