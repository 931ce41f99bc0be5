import { expect, test } from "vitest";
import { Countdown, countdown } from "../countdown.test-support.js";
import { checkConformance } from "./index.js";

test("a sound game passes, alone and with its definition", () => {
  expect(() => checkConformance(() => new Countdown(10, true))).not.toThrow();
  expect(() => checkConformance(countdown)).not.toThrow();
});

test.each([
  [
    /listed move 3 is not valid/,
    {
      isValidMove(move) {
        return move !== "3" && this.legalMoves().includes(move);
      },
    },
  ],
  [
    /invalid move "" changed/,
    {
      executeMove(move) {
        this.taken.push({ seat: 1, count: Number(move) || 1 });
      },
    },
  ],
  [
    /did not restore/,
    {
      undoMove() {
        this.taken = [];
      },
    },
  ],
  [
    /changed the original/,
    {
      clone() {
        return this;
      },
    },
  ],
  [/lists a move twice/, { legalMoves: () => ["1", "1"] }],
  [/not over after 50 moves/, { legalMoves: () => ["0"] }],
  [/currentPlayer is 3, but games are for two/, { currentPlayer: () => 3 }],
  [/determineWinner is 3, but games are for two/, { determineWinner: () => 3 }],
  [/winner before/, { determineWinner: () => 1 }],
])("a broken game fails with %s", (message, overrides) => {
  class Broken extends Countdown {}
  Object.assign(Broken.prototype, overrides);
  expect(() => checkConformance(() => new Broken(), { maxMoves: 50 })).toThrow(message);
});

test("a notation that does not read its own writing fails", () => {
  const notation = { ...countdown.notation, format: (_game, move) => `take ${move}` };
  expect(() => checkConformance({ ...countdown, notation })).toThrow(/does not parse back/);
});
