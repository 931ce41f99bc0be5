import { createRandom, Match, playMoves } from "@games/core";
import { checkConformance, perft } from "@games/core/testing";
import { expect, test } from "vitest";
import { checkers, CheckersGame } from "../index.js";

const from = (position, moves = "") =>
  playMoves(new CheckersGame({ position }), moves.split(" ").filter(Boolean));

test("conforms", () => {
  expect(() => checkConformance(checkers, { games: 5 })).not.toThrow();
});

test("has the known perft counts", () => {
  const counts = [7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931];
  expect(counts.map((_, depth) => perft(new CheckersGame(), depth + 1))).toEqual(counts);
});

test.each([
  ["a man does not capture backwards", "B:W10:B15", "", ["15-18", "15-19"]],
  ["a position may end in a dot", "B:W10:B15.", "", ["15-18", "15-19"]],
  ["a king does", "B:W10:BK15", "", ["15x6"]],
  ["a jump is one whole move", "W:W22:B11,18", "", ["22x15x8"]],
  ["crowning ends the move", "B:W26,27:B22", "", ["22x31"]],
  ["a new king moves back on its next turn", "B:W5:B27", "27-32 5-1", ["32-27", "32-28"]],
  [
    "a king may jump round to where it stood",
    "B:W14,15,22,23:BK10",
    "",
    ["10x17x26x19x10", "10x19x26x17x10"],
  ],
])("%s", (_rule, position, moves, legal) => {
  expect(from(position, moves).legalMoves()).toEqual(legal);
});

test("a refusal names the forced capture", () => {
  const game = from("W:W22,32:B11,18");
  expect(["32-28", "22x15"].map((move) => game.whyInvalid(move))).toEqual([
    "a capture is forced: 22x15x8",
    "the jump must go on while it can",
  ]);
});

test("a player who is blocked loses", () => {
  expect(from("B:W32:B28").determineWinner()).toBe(2);
});

test("the third repetition is a draw", () => {
  const game = from("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  expect(game.gameOver()).toBe(false);
  game.executeMove("28-32");
  expect(game.gameOver()).toBe(true);
  expect(game.determineWinner()).toBe(0);
});

test("40 moves each without a capture or a man's move are a draw", () => {
  const game = from("B:WK31,K32:BK1,K2,4", "4-8");
  const random = createRandom(1);
  const isHarmless = (move, ply) => {
    const next = playMoves(game.clone(), [move]);
    const stays = move
      .split("-")
      .every((square) => square !== "8" && (ply % 2 === 0 ? square > 20 : square <= 12));
    return stays && (ply === 79 || !next.gameOver());
  };
  for (let ply = 0; ply < 80; ply++) {
    game.executeMove(random.pick(game.legalMoves().filter((move) => isHarmless(move, ply))));
  }
  expect(game.gameOver()).toBe(true);
  expect(game.determineWinner()).toBe(0);
  expect(checkers.view(game).status).toEqual(expect.stringMatching(/40 moves/));
});

test("a jump may be typed by its ends", () => {
  expect(
    Match.start(checkers, { seed: 1, choices: { position: "W:W22:B11,18" } }).parse("22 8"),
  ).toEqual({ moves: ["22x15x8"] });
});
