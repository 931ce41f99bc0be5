import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { openTerminal } from "../terminal.test-support.js";

const engineNamed = (name) => `uci:"${process.execPath}" engine.cjs ${name}`;

/** A folder with an engine that does `go` when asked for a move, and logs all it hears under its name. */
function withEngine(go) {
  const home = scratch();
  const source = `
    let position = "";
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      require("fs").appendFileSync(process.argv[2], line + "\\n");
      if (line === "uci") console.log("id name Test\\nuciok");
      if (line === "isready") console.log("readyok");
      if (line === "stop") console.log("bestmove a2a3");
      if (line.startsWith("position")) position = line;
      if (line.startsWith("go")) { ${go} }
    });`;
  writeFileSync(path.join(home, "engine.cjs"), source);
  const heardBy = (name) =>
    existsSync(path.join(home, name)) ? readFileSync(path.join(home, name), "utf8") : "";
  return { home, heardBy };
}

/** Unless told otherwise, it plays 1. f3 and 2. g4. */
function playAgainst(go, input = "f3\ng4\n", ...flags) {
  const { home, heardBy } = withEngine(go);
  return {
    home,
    ...games(["play", "chess", "--p2", engineNamed("a"), ...flags], input, home),
    heard: heardBy("a"),
  };
}

test("an engine is greeted once, told of each new game, and told to quit", () => {
  const { heard } = playAgainst(
    'console.log("bestmove a7a6")',
    "f3\nrematch\n",
    "--move-time",
    "0.25",
  );
  expect(
    heard
      .replace(/^position.*\n/gm, "")
      .split("\n")
      .join(),
  ).toBe("uci,ucinewgame,isready,go movetime 250,ucinewgame,isready,go movetime 250,quit,");
});

test("with a clock, an engine is told each colour's time", () => {
  const fen = "4k3/p7/8/8/8/8/P7/4K3 b - - 0 1";
  const { heard } = playAgainst(
    'console.log("bestmove a2a3")',
    "a6\nquit\n",
    "--fen",
    fen,
    "--clock",
    "1+30",
  );
  expect(heard).toMatch(/^go wtime (60000|[1-5]\d{4}) btime [6-9]\d{4} winc 30000 binc 30000$/m);
});

test.each([
  ["cp -20", /Nobody wins/],
  ["cp 20", /declines the draw/],
  ["mate 3", /declines the draw/],
])("an engine whose score is %s answers a draw offer by it", (score, answer) => {
  const go = `console.log("info depth 9 score ${score} pv a7a6\\nbestmove a7a6")`;
  expect(playAgainst(go, "f3\ndraw\nquit\n").stdout).toMatch(answer);
});

test("a rematch stops the engine that thinks, and the other one plays White", async () => {
  const { home, heardBy } = withEngine("");
  const terminal = openTerminal(
    ["play", "chess", "--p1", engineNamed("a"), "--p2", engineNamed("b"), "--move-time", "300"],
    { home },
  );
  await vi.waitUntil(() => heardBy("a").includes("go "), 60_000);
  terminal.type("rematch\r");
  await vi.waitUntil(() => heardBy("b").includes("go ") && heardBy("a").endsWith("stop\n"), 60_000);
  expect(heardBy("b")).toMatch(/^position fen .* w KQkq - 0 1$/m);
});

test("in the arena, an engine that fails forfeits", () => {
  const { home } = withEngine("process.exit(3)");
  const args = [
    "arena",
    "chess",
    "--p1",
    "easy",
    "--p2",
    engineNamed("a"),
    "--games",
    "2",
    "--json",
  ];
  expect(JSON.parse(games(args, "", home).stdout)).toMatchObject({
    wins: [2, 0],
    forfeits: [0, 2],
  });
});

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
