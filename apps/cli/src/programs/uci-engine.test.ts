import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

/** Plays 1. f3 and 2. g4 against an engine that does `go` when asked for a move. */
function playAgainst(go) {
  const home = scratch();
  const source = `
    let position = "";
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      if (line === "uci") console.log("id name Test\\nuciok");
      if (line === "isready") console.log("readyok");
      if (line.startsWith("position")) position = line;
      if (line.startsWith("go")) { ${go} }
    });`;
  writeFileSync(path.join(home, "engine.cjs"), source);
  return {
    home,
    ...games(["play", "chess", "--p2", `uci:"${process.execPath}" engine.cjs`], "f3\ng4\n", home),
  };
}

test("an engine is told the moves, and the game exports as PGN", () => {
  const { home, stdout } = playAgainst(
    'console.log("info depth 1\\r\\nbestmove " + (position.endsWith("f2f3 e7e5 g2g4") ? "d8h4" : "e7e5 ponder a2a3"))',
  );
  expect(stdout).toMatch(/plays Qh4#[^]*\nPlayer 2 wins!\n$/);
  expect(games("export", "", home).stdout).toMatch(
    /\[Result "0-1"\][^]*\n1\. f3 e5 2\. g4 Qh4# 0-1\n\n$/,
  );
});

test.each([
  ["dies", "process.exit(3)", /ended with status 3/],
  ["stalls", "", /did not answer with bestmove/],
  [
    "answers nonsense",
    'console.log("bestmove a1a8")',
    /answered "a1a8", which is not a legal move/,
  ],
])("an engine that %s is reported, and the game is kept", (_fault, go, message) => {
  const { home, status, stderr } = playAgainst(go);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(games("resume --p2 human", "history\nquit\n", home).stdout).toContain(
    "1. Player 1 plays f3.",
  );
});
