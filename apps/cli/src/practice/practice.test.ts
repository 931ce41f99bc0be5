import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { ENTER, ESC, openTerminal } from "../terminal.test-support.js";

/** In the one game of this folder, o misses the block at c1. */
function homeWithMistake() {
  const home = scratch();
  games("play tic-tac-toe --p1 human --p2 human", "a1\nb2\nb1\na3\nc1\n", home);
  return home;
}

test("in a pipe it prints a position and reads a move, and a missed one comes back", () => {
  const home = homeWithMistake();
  const missed = games("practice", "c3\n", home);
  expect(missed.stdout).toMatch(/1 +x +\(x\) +\.[^]*o to move. In your game a3 was played here./);
  expect(missed.stdout).toMatch("Not c3. You had to block c1. The best move is c1.");
  expect(missed.status).toBe(0);
  expect(games("practice tic-tac-toe", "c1\n", home).stdout).toMatch(/Right![^]*Solved 1 of 1.\n$/);
  expect(games("practice", "", home).stdout).not.toMatch("In your game");
});

test("a wrong name and a damaged file are named, and the file is left", () => {
  const home = scratch();
  expect(games("practice chss", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("chess"),
  });
  const file = path.join(home, "practice.json");
  writeFileSync(file, "{");
  expect(games("practice nim", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(file),
  });
  expect(readFileSync(file, "utf8")).toBe("{");
});

test("on the full screen a puzzle is answered, and the next one follows", async () => {
  const terminal = openTerminal("practice", { home: homeWithMistake() });
  await terminal.sees("In your game a3 was played here.");
  terminal.type("c1", ENTER);
  await terminal.sees("Right! c1 is the best move.");
  terminal.type(ENTER);
  await terminal.sees("One move is clearly the best.");
  terminal.type("!");
  await terminal.sees("solved 1 of 2");
  terminal.type(ESC);
  await terminal.sees("Saved games");
});

test("a rating shows in the statistics and the menu, with the next opponent", async () => {
  const home = scratch();
  games("play connect-four --p2 medium", "4\nresign\n", home);
  const told = /Your rating is \d+, from 1 game. Next, try (Easy|Medium)./;
  expect(games("stats", "", home).stdout).toMatch(told);
  const terminal = openTerminal("", { home });
  await terminal.sees("Your rating is");
});
