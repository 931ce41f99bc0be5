import { analyse, createRandom, Match, playMoves } from "@games/core";
import { expect, test } from "vitest";
import { othello, OthelloGame } from "../index.js";
import { Engine } from "./engine.js";
import { weightNumbers } from "./patterns.js";
import { parsePosition } from "./position-text.js";
import { WEIGHTS_BASE64 } from "./weights.js";

function randomMatch(seed, empties) {
  const match = Match.start(othello, { seed });
  const random = createRandom(seed);
  const isEarly = () => match.log().filter(({ text }) => text !== "pass").length < 60 - empties;
  while (!match.outcome && isEarly()) match.play(random.pick(match.game.legalMoves()));
  return match;
}

/** The mover's final lead after a move, by plain minimax on the game, which shares nothing with the kernel. */
function plainLead(game, move) {
  const mover = game.currentPlayer();
  const next = playMoves(game.clone(), [move]);
  if (!next.gameOver()) {
    return 0 - Math.max(...next.legalMoves().map((reply) => plainLead(next, reply)));
  }
  const [black, white] = othello.view(next).status.match(/\d+/g).map(Number);
  const lead = black - white + Math.sign(black - white) * (64 - black - white);
  return mover === 1 ? lead : 0 - lead;
}

test("every move's exact lead agrees with a plain search", () => {
  for (let seed = 0; seed < 24; seed++) {
    const match = randomMatch(seed, 1 + (seed % 8));
    const expected = match.game.legalMoves().map((move) => [move, plainLead(match.game, move)]);
    const ranked = analyse(match);
    expect(ranked.map(({ move, score }) => [move, score]).sort()).toEqual(expected.sort());
    expect(analyse(match, { onlyBest: true })[0]?.score).toBe(ranked[0]?.score);
  }
});

test("with 18 cells empty, best has proof, and the lead holds to the end", () => {
  const match = randomMatch(1, 18);
  const [{ score }] = analyse(match, { onlyBest: true });
  const sign = match.mover === 1 ? 1 : -1;
  expect(match.decide("best").proven).toEqual({ outcome: score > 0 ? "win" : "loss" });
  while (!match.outcome) match.play(match.decide("best").move);
  const [black, white] = match.view().status.match(/\d+/g).map(Number);
  expect(sign * (black - white + Math.sign(black - white) * (64 - black - white))).toBe(score);
});

test("an endgame that is stopped gets a move, and no proof", () => {
  const match = randomMatch(1, 18);
  const { move, proven } = match.decide("best", { shouldStop: () => true });
  expect(match.game.isValidMove(move)).toBe(true);
  expect(proven).toBeUndefined();
});

test("a position and its mirror image use the same weights, and each weight is in the file", () => {
  const random = createRandom(1);
  const cells = Array.from({ length: 64 }, () => random.pick([..."XO-"]));
  const mirrored = cells.map((_, cell) => cells[cell ^ 7]);
  const [engine, numbers] = [new Engine(), weightNumbers()];
  const weightsOf = (board) =>
    engine
      .describe(parsePosition(`${board.join("")} X`).discs)
      .features.map((feature) => numbers[feature])
      .sort();
  expect(weightsOf(mirrored)).toEqual(weightsOf(cells));
  expect(atob(WEIGHTS_BASE64).length).toBe(2 * new Set(numbers).size);
});

test("from a position of one's own, whoever moves is player 1, and the empty cells go to the winner", () => {
  const position = `OX${"-".repeat(62)} O`;
  const game = new OthelloGame({ position });
  expect([game.legalMoves(), othello.view(game).status]).toEqual([
    ["c1"],
    "white to move (black 1, white 1)",
  ]);
  expect([
    playMoves(game, ["c1"]).determineWinner(),
    othello.createSolver().solve(`OOO${"-".repeat(61)} X`),
  ]).toEqual([1, -64]);
});

test.each([
  ["XO X", /64 cells and then X or O to move; this has 3 marks/],
  [`${"X".repeat(63)}0 X`, /"0" at place 64/],
  ["-".repeat(65), /ends in -/],
])("the position %s is refused", (position, message) => {
  expect(() => new OthelloGame({ position })).toThrow(message);
});
