import { analyse, createRandom, Match, playMatch, playMoves } from "@games/core";
import { expect, test } from "vitest";
import { checkers } from "../index.js";
import { Engine } from "./engine.js";
import { nameOf } from "./moves.js";
import { positionOf } from "./position.js";

const engine = new Engine();
const matchFrom = (position) => Match.start(checkers, { seed: 1, choices: { position } });
const limitedTo = (maxNodes) => ({
  chooseMove: (game) => ({
    move: nameOf(
      engine.search(positionOf(game), positionOf(game).options, {
        maxNodes,
        avoidsRepeating: true,
      })[0].move,
    ),
  }),
});

/** Whether the mover can force a win within so many plies, by the rules alone. */
function winsWithin(game, plies) {
  return game.legalMoves().some((move) => {
    const next = playMoves(game.clone(), [move]);
    if (next.gameOver() || plies < 3) return next.determineWinner() === game.currentPlayer();
    return next
      .legalMoves()
      .every((reply) => winsWithin(playMoves(next.clone(), [reply]), plies - 2));
  });
}

test("the kernel finds just the short wins that the rules allow", () => {
  const random = createRandom("endings");
  let wins = 0;
  for (let round = 0; round < 400; round++) {
    const squares = random.shuffle(Array.from({ length: 32 }, (_, at) => at + 1));
    const pieces = (count) =>
      squares
        .splice(0, count)
        .map((square) => random.pick(["", "K"]) + square)
        .join();
    const [mover, other] = random.shuffle(["B", "W"]);
    const { game } = matchFrom(`${mover}:${mover}${pieces(5)}:${other}${pieces(2)}`);
    if (game.gameOver()) continue;
    const [{ score }] = engine.search(positionOf(game), positionOf(game).options, { maxDepth: 8 });
    expect(score >= 30_000 - 3, game.displayBoard()).toBe(winsWithin(game, 3));
    wins += Number(score >= 30_000 - 3);
  }
  expect(wins).toBeGreaterThan(20);
});

test.each([
  ["two kings against one in the double corner", "B:WK32:BK1,K2"],
  ["three kings against two, one in each double corner", "B:WK1,K32:BK14,K15,K18"],
])("it wins with %s", async (_ending, position) => {
  expect(await playMatch(matchFrom(position), [limitedTo(300_000), limitedTo(30_000)])).toBe(1);
});

test("an analysis takes only a third visit to a position for a draw", () => {
  const match = matchFrom("B:WK28,K32:BK1,K2,K3");
  const scoreAfter = (moves) => {
    for (const move of moves) match.play(move);
    return analyse(match, { onlyBest: true })[0].score;
  };
  expect(scoreAfter(["1-6", "32-27", "6-1"])).toBeLessThan(-100);
  expect(scoreAfter(["27-32", "1-6", "32-27", "6-1"])).toBe(0);
});

test("an analysis ranks every move, and a man given away comes last", () => {
  const match = Match.start(checkers, { seed: 1 });
  for (const move of ["11-15", "23-19"]) match.play(move);
  const moves = analyse(match);
  expect(moves.length).toEqual(match.game.legalMoves().length);
  expect(moves.at(-1).score).toBeLessThan(-60);
  expect(Math.abs(moves[0].score)).toBeLessThan(30);
});
