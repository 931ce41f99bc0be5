import { expect, test } from "vitest";
import { deepen, prospectsOf } from "./deepen.js";

const MATED_IN_4 = 4 - 30_000;

/** A kernel that scores from a table, by move and depth, and is stopped at its `lastCall`. */
function rank(scores, options = {}, lastCall = Infinity) {
  let calls = 0;
  const kernel = {
    stopper: () => () => false,
    run: (_stop, search) => (++calls > lastCall ? undefined : search()),
  };
  const scoreMove = (move, depth) => scores[move][Math.min(depth, scores[move].length) - 1];
  return deepen({ kernel, moves: Object.keys(scores), window: 10, scoreMove }, options);
}

test("a deeper search overturns a shallow one, also from far outside its window", () => {
  const scores = { a: [50, 50, 50, 50, 50, -900], b: [0, 0, 0, 0, 0, 700] };
  expect([5, 6].map((maxDepth) => rank(scores, { maxDepth })[0])).toMatchObject([
    { move: "a", score: 50 },
    { move: "b", score: 700 },
  ]);
});

test("with scoresAll, every move has its score at the last whole depth", () => {
  const ranking = rank({ a: [1, 5, 99], b: [2, 3, 99], c: [3, 4, 99] }, { scoresAll: true }, 7);
  expect(ranking.map(({ move, score }) => move + score)).toEqual(["a5", "c4", "b3"]);
});

test("a search that is stopped leaves a mated move for one that is known to be better", () => {
  expect(rank({ a: [50, MATED_IN_4], b: [0, 0] }, {}, 4)[0].move).toBe("b");
});

test("a search that is stopped never reports a loss before every move has been tried", () => {
  const scores = { a: [50, MATED_IN_4], b: [0, 0] };
  expect(prospectsOf(rank(scores, {}, 3)[0].score, 100).proven).toBeUndefined();
  expect(prospectsOf(rank({ ...scores, b: [0, MATED_IN_4] })[0].score, 100).proven).toEqual({
    outcome: "loss",
    moves: 2,
  });
});
