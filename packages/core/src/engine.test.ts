import { expect, test } from "vitest";
import { Countdown } from "./countdown.test-support.js";
import { GameEngine, GameInputError } from "./index.js";

async function transcript(game, lines) {
  let text = "";
  const winner = await new GameEngine(game, (more) => (text += more)).play(lines);
  return { text, winner };
}

test("a five-method game alternates players, and an invalid move costs no turn", async () => {
  let moves = 0;
  const game = {
    isValidMove: (move) => move === "go",
    executeMove: () => void moves++,
    gameOver: () => moves === 2,
    displayBoard: () => `${moves}\n`,
    determineWinner: () => 0,
  };
  expect((await transcript(game, ["go  no", "go go"])).text).toBe(
    "0\n\n\nEnter move Player 1: 1\n\n\nEnter move Player 2: Invalid move!\n\nEnter move Player 2: 2\n\n\nNobody wins.\n",
  );
});

test("a game that knows its current player is asked", async () => {
  const { text, winner } = await transcript(new Countdown(3, true), "2 1");
  expect([text.match(/Player \d/g), winner]).toEqual([["Player 1", "Player 1", "Player 1"], 1]);
});

test("input that ends early is an error", async () => {
  await expect(transcript(new Countdown(), ["1"])).rejects.toThrow(GameInputError);
});
