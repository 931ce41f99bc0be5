import { assess, createRandom, Match, playMoves } from "@games/core";
import { checkConformance } from "@games/core/testing";
import { expect, test } from "vitest";
import { nim, NimGame } from "../index.js";

test.each([{}, { heaps: "0,1,7,2", misere: true }])("conforms with %j", (choices) => {
  expect(() => checkConformance(nim, { choices })).not.toThrow();
});

test.each([false, true])(
  "best agrees with exhaustive search on four heaps up to 5 (misère: %s)",
  (misere) => {
    const known = new Map();
    const after = (game, move) => playMoves(game.clone(), [move]);
    function moverWins(game) {
      if (game.gameOver()) return game.determineWinner() === game.currentPlayer();
      const key = game.heaps().join();
      if (!known.has(key)) {
        const wins = game
          .legalMoves()
          .map((move) => !moverWins(after(game, move)))
          .includes(true);
        const { move, proven } = nim.levels.best.chooseMove(game, { random: createRandom(key) });
        expect([proven.outcome, !moverWins(after(game, move))]).toEqual([
          wins ? "win" : "loss",
          wins,
        ]);
        known.set(key, wins);
      }
      return known.get(key);
    }
    moverWins(new NimGame({ heaps: [5, 5, 5, 5], misere }));
    expect(known.size).toBe(6 ** 4 - 1);
  },
);

test("the last object wins, or in misère loses", () => {
  expect(
    [false, true].map((misere) =>
      playMoves(new NimGame({ heaps: [2], misere }), ["a2"]).determineWinner(),
    ),
  ).toEqual([1, 2]);
});

test.each([[[]], [[0]], [[1.5]], [[-1, 3]], [[2e6]]])("heaps of %j are refused", (heaps) => {
  expect(() => new NimGame({ heaps })).toThrow(RangeError);
});

test("a game that is built on Nim with its own levels gets its hints from those", () => {
  const last = { chooseMove: (game) => ({ move: game.legalMoves().at(-1) }) };
  const match = Match.start({ ...nim, levels: { best: last } }, { seed: 1 });
  expect(assess(match)).toMatchObject({ move: match.game.legalMoves().at(-1) });
  expect(assess(match).reason).toBeUndefined();
});
