import { playMoves } from "@games/core";
import { checkConformance, perft } from "@games/core/testing";
import { expect, test } from "vitest";
import { othello, OthelloGame } from "../index.js";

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
  expect(game.gameOver()).toBe(true);
  expect(game.determineWinner()).toBe(1);
  expect(othello.view(game).status).toBe("black 64, white 0");
});
