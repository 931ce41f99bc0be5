import { expect, test } from "vitest";
import { countdown, Countdown } from "./countdown.test-support.js";
import { analyse, assess, Match, randomOpponent, reviewMoves } from "./index.js";

const from = (start, changes = {}) =>
  Match.start({ ...countdown, setUp: () => ({ start }), ...changes }, { seed: 1 });
const verdicts = (match) =>
  analyse(match).map(({ text, proven }) => `${text} ${proven?.outcome} ${proven?.moves}`);

function review(match, moves) {
  const assessments = moves.map((move) => {
    const assessment = assess(match, move);
    match.play(move);
    return assessment;
  });
  return reviewMoves(match, match.outcome ? assessments : [...assessments, assess(match)]);
}

test("without a hook, the strongest level judges the position after each move", () => {
  expect(verdicts(from(6))).toEqual(["2 win 2", "1 loss 2", "3 loss 1"]);
  expect(verdicts(from(2))).toEqual(["2 win 1", "1 loss 1"]);
});

test("a move that earns another is judged for the same player", () => {
  expect(verdicts(from(3, { create: () => new Countdown(3, true) }))).toEqual([
    "3 win 1",
    "2 win 2",
    "1 loss 1",
  ]);
});

test("a game's own analysis gives hints their move and reason", () => {
  const own = (_game, { onlyBest }) => [{ move: "3", reason: `onlyBest is ${onlyBest}` }];
  expect(assess(from(6, { levels: { best: { analyse: own } } }))).toMatchObject({
    text: "3",
    reason: "onlyBest is true",
  });
});

test("with secrets, no move is tried out on the whole game", () => {
  const seen = [];
  const best = { chooseMove: (given) => (seen.push(given), { move: "2" }) };
  const secrets = { observe: () => "little", disguise: () => undefined };
  expect([analyse(from(6, { secrets, levels: { best } })).map(({ move }) => move), seen]).toEqual([
    ["2", "1", "3"],
    ["little"],
  ]);
});

test("a move that ends the game is proven, whatever the search says of it", () => {
  const own = () => [
    { move: "2", estimate: 0.9 },
    { move: "1", estimate: 0 },
  ];
  expect(verdicts(from(2, { levels: { best: { analyse: own } } }))).toEqual([
    "2 win 1",
    "1 undefined undefined",
  ]);
});

test.each([
  [-0.5, -0.87, "doubtful"],
  [-0.5, -0.6, undefined],
  [-0.9, -0.99, undefined],
  [0.99, 0.8, undefined],
])("a move from an estimate of %d to %d has the fault %s", (before, after, fault) => {
  const own = (game) => [{ move: "3", estimate: game.currentPlayer() === 1 ? before : -after }];
  expect(review(from(20, { levels: { best: { analyse: own } } }), ["1"])[0].fault).toBe(fault);
});

test.each([
  ["1", "doubtful"],
  ["2", undefined],
])("in a game of chance, the move %s has the fault %s", (move, fault) => {
  const odds = { chanceOf: (_seen, each) => ({ 1: 0.1, 2: 0.5, 3: 0.6 })[each] };
  const best = { chooseMove: () => ({ move: "3" }) };
  expect(review(from(20, { odds, levels: { best } }), [move])[0].fault).toBe(fault);
});

test("a review tells a proven move from one that it could not judge", () => {
  expect(review(from(6), ["1", "1"])).toMatchObject([
    { fault: "win", proven: true, judged: true },
    { fault: undefined, proven: true },
  ]);
  expect(review(from(6, { levels: { easy: randomOpponent() } }), ["1"])).toMatchObject([
    { fault: undefined, proven: false, judged: false },
  ]);
});
