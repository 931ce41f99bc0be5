import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";
import {
  CTRL_C,
  DOWN,
  ENTER,
  ESC,
  LEFT,
  openTerminal,
  RIGHT,
  UP,
} from "../terminal.test-support.js";

test.each([
  ["in 256 colours", "", { TERM: "xterm-256color" }],
  ["in ASCII with no colour", "--ascii", { NO_COLOR: "1" }],
])("from the menu through a game and its review and back, %s", async (_name, flags, env) => {
  const terminal = openTerminal(flags, { env });
  await terminal.sees("> Connect Four");
  terminal.type(DOWN, ENTER, DOWN, RIGHT);
  await terminal.sees(/< hard >[^]*Sees a fork coming/);
  terminal.type(RIGHT, RIGHT, UP, UP, UP, "Ann", DOWN, "Bobbie", ENTER);
  await terminal.sees("Ann, x to move");
  terminal.type(ENTER, UP, ENTER, LEFT, ENTER, DOWN, " ", DOWN, RIGHT, RIGHT, ENTER);
  await terminal.sees(/Games 1 - 0[^]*Ann wins! X has a line/);
  // The first two are stray.
  terminal.type(ENTER, ENTER, RIGHT, ENTER);
  await terminal.sees("Mistakes: 0 by Ann, 2 by Bobbie.");
  // The graph has a name at each end, and room for both.
  await terminal.sees(/Bobbie.*\n.*\n.*Ann.*\n.*\?/);
  terminal.type(DOWN);
  await terminal.sees(/b1\?\?[^]*Bobbie played b1. \(a loss in 3\)\n.*A blunder. It lets/);
  terminal.type("\t");
  await terminal.sees(/The line: b1 \[\w\d\]/);
  terminal.type(ESC);
  await terminal.sees("A blunder.");
  terminal.type("!");
  await terminal.sees("Find a better move");
  terminal.type("a2\r");
  await terminal.sees("There is a better move");
  terminal.type(LEFT, "a1\r");
  await terminal.sees("Yes! a1 draws");
  terminal.type(">");
  await terminal.sees(/Bobbie played a1[^]*Ann, x to move/);
  for (const page of ["Tic-tac-toe: review", "Ann wins!", "> Tic-tac-toe"]) {
    terminal.type(ESC);
    await terminal.sees(page);
  }
  terminal.type("q");
  expect(await terminal.exit()).toBe(0);
  expect(terminal.isRestored()).toBe(true);
  expect(/\P{ASCII}|;[349]\d[;m]/u.test(terminal.output().replace(/\d+;\d+H/g, ""))).toBe(
    flags === "",
  );

  const again = openTerminal("", terminal);
  await again.sees("> Tic-tac-toe");
  again.type(ENTER);
  await again.sees(/< another person >[^]*Ann[^]*Bob/);
});

test("the form shows what a rule set will play", async () => {
  const terminal = openTerminal("");
  await terminal.sees("> Connect Four");
  terminal.type(DOWN, DOWN, ENTER, DOWN, DOWN, DOWN, DOWN, RIGHT, RIGHT);
  await terminal.sees(/< russian >[^]*4,3,3,2,2,2,1,1,1,1\n +No touch +yes/);
  terminal.type(ENTER, "?");
  await terminal.sees("Ships may not touch");
});

test("every saved game is listed, with its board, and can be deleted", async () => {
  const home = scratch();
  for (const move of ["a1", "a2", "a3", "b1"]) {
    games("play nim --p2 human", `${move}\nquit\n`, home);
  }
  games("play tic-tac-toe --p2 human", "a1\nresign\n", home);
  const terminal = openTerminal("", { home });
  await terminal.sees("> Continue");
  terminal.click(...terminal.find("Saved games"));
  await terminal.sees(
    /> \d{4}-\d\d-\d\d {2}Tic-tac-toe +Player 1 won[^]*(Nim +move 1[^]*){4}resigned/,
  );
  terminal.type("dn", DOWN, "dy");
  await terminal.sees(/^(?!(?:[^]*Nim +move){4})[^]*> .*Nim/);
  expect(
    ["finished", "unfinished"].map((shelf) => readdirSync(path.join(home, shelf)).length),
  ).toEqual([1, 3]);
  terminal.type(ENTER, ENTER);
  await terminal.sees("Player 1 played a3.");
  terminal.type(ESC);
  await terminal.sees("Saved games");
});

test("the menu reaches analysis, a file, the advisor, statistics and settings", async () => {
  const terminal = openTerminal("");
  writeFileSync(path.join(terminal.home, "game.pgn"), "1. f3 e5 2. g4 Qh4# 0-1\n");
  await terminal.sees("> Connect Four");
  const open = async (entry, expected, ...keys) => {
    await terminal.sees(entry);
    terminal.click(...terminal.find(entry));
    terminal.type(...keys);
    await terminal.sees(expected);
  };
  await open("Analysis", "A file");
  await open("Connect Four", /-2 +-1 +0 +\+1 +0 +-1 +-2/);
  terminal.type(ESC);
  await open("A file", /2\. g4\S* +Qh4#/, DOWN, "game.pgn", ENTER);
  for (const page of ["Review a file", "A file", "Statistics"]) {
    terminal.type(ESC);
    await terminal.sees(new RegExp(` ${page}`));
  }
  await open("Battleship advisor", "Best next shot", ENTER, "e5 hit\r");
  await terminal.sees(/ 5 .*X/);
  terminal.type(ESC);
  await terminal.sees("Press Esc again");
  terminal.type(ESC);
  await open("Statistics", "No finished games");
  terminal.type(ESC);
  await open("Settings", "> Settings", DOWN, DOWN, RIGHT, ENTER);
  terminal.type(CTRL_C);
  await terminal.exit();

  const ascii = openTerminal("play othello", terminal);
  await ascii.sees("+---+");
});
