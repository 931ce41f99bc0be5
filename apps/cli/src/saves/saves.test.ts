import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";
import { openTerminal } from "../terminal.test-support.js";

const SAMPLES = fileURLToPath(new URL("samples", import.meta.url));
const sample = (name) => readFileSync(path.join(SAMPLES, "format-1", name), "utf8");
const movesIn = (...file) => JSON.parse(readFileSync(path.join(...file), "utf8")).moves;

test.each(
  readdirSync(SAMPLES, { recursive: true }).filter((name) => /^format-.*\.json$/.test(name)),
)("%s opens whole", (name) => {
  const { status, stdout } = games(["replay", path.join(SAMPLES, name)]);
  const { length } = movesIn(SAMPLES, name);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Move ${length} of ${length}:`)]);
});

test.each([
  ["cut", (text) => text.slice(0, 90), /cut short/],
  ["edited", (text) => text.replace('"moves": [', '"moves": ["99x", '), /move 1 \("99x"\)/],
  ["oversized", (text) => text + " ".repeat(2 ** 25), /larger than 32 MiB/],
  ["fenced", (text) => `~~~\n${text}~~~`, /not JSON/],
  ["blank", () => "", /is empty/],
  ["newer", (text) => text.replace('"format": 1', '"format": 2'), /newer release/],
  ["module", (text) => text.replace("tic-tac-toe", "./game.js"), /not built in/],
  [
    "command",
    (text) => text.replace(/"players": \["\w+"/, '"players": ["uci:touch ran"'),
    /never run/,
  ],
])("a %s file is named with its cause, and left alone", (name, spoil, cause) => {
  const [home, text] = [scratch(), spoil(sample("tic-tac-toe.json"))];
  writeFileSync(path.join(home, name), text);
  const { status, stderr } = games(`resume ${name}`, "", home);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(new RegExp(`^games: ${name}: .*${cause.source}.*\n$`)),
  ]);
  expect([readdirSync(home), readFileSync(path.join(home, name), "utf8")]).toEqual([[name], text]);
});

test("a resumed game is the game that would have been played", () => {
  const home = scratch();
  games("play connect-four --seed 3 --save whole", "1\n7\n1\nquit\n", home);
  games("play connect-four --seed 3 --save split", "1\nquit\n", home);
  games("resume", "7\n1\nquit\n", home);
  expect([movesIn(home, "split").length, movesIn(home, "split")]).toEqual([
    6,
    movesIn(home, "whole"),
  ]);
});

test("--save replaces a file only with --force", () => {
  const home = scratch();
  writeFileSync(path.join(home, "mine"), "notes");
  expect([
    games("play nim --save mine", "quit\n", home).status,
    readFileSync(path.join(home, "mine"), "utf8"),
  ]).toEqual([2, "notes"]);
  games("play nim --save mine --force", "quit\n", home);
  expect(movesIn(home, "mine")).toEqual([]);
});

test("two programs that resume one game do not overwrite each other", async () => {
  const home = scratch();
  games("play nim --p2 human --save game", "a1\nquit\n", home);
  const slow = openTerminal("resume game", { home });
  await slow.sees("Player 2, ");
  games("resume game", "b1\nquit\n", home);
  slow.type("c1\r");
  await slow.sees("Something else changed game");
  const [fork] = readdirSync(path.join(home, "unfinished")).filter((name) =>
    name.endsWith(".json"),
  );
  expect([movesIn(home, "game"), movesIn(home, "unfinished", fork)]).toEqual([
    ["a1", "b1"],
    ["a1", "c1"],
  ]);
});

test("a save that fails is told, and made up for at the next move", async () => {
  const home = scratch();
  writeFileSync(path.join(home, "unfinished"), "in the way");
  const terminal = openTerminal("play nim --p2 human", { home });
  await terminal.sees("Player 1, ");
  terminal.type("a1\r");
  await terminal.sees("Not saved");
  rmSync(path.join(home, "unfinished"));
  terminal.type("b1\r");
  await terminal.sees("Player 2 played b1");
  expect(games("replay", "", home).stdout).toContain("Move 2 of 2");
});

describe("looking back", () => {
  test("stats count fair games, whichever seat and file they had", () => {
    const home = scratch();
    games("play nim --heaps 2 --p2 best --save own", "a2\nrematch\n", home);
    games("play battleship --width 2 --height 1 --fleet 2", "a1h\na1\nundo\na1\nb1\n", home);
    expect(games("stats", "", home).stdout).toMatch(/^Game.*\nNim +best +1 +0 +1\nNot counted: 1 /);
  });

  test("a review marks what was thrown away, with the better move", () => {
    const home = scratch();
    games("play tic-tac-toe --p2 human", "b2\nb1\nb3\na1\nc1\na3\na2\nc2\nc3\n", home);
    const { stdout } = games("review", "", home);
    expect(stdout.match(/^.*\?\?.*$/gm)).toEqual([
      "The game turned on 3. b3??",
      expect.stringMatching(/2\. Player 2 +b1 +a loss in 3 +\?\? A blunder.* [ac][13] was better/),
      expect.stringMatching(/3\. Player 1 +b3 +a draw +\?\? A blunder. Player 1 had a forced win/),
    ]);
    expect(stdout).toMatch(/Player 1 \| \*\n.*\n +even \|\* \*{7}\n/);
  });

  test("an unfinished Battleship game keeps its secrets in a replay and a review", () => {
    const home = scratch();
    games("play battleship --p2 human --fleet 3", "c3h\nd4v\na1\nquit\n", home);
    const review = games("review", "", home).stdout;
    expect(review).toMatch(/A1 +\d+% +best: .* miss/);
    expect(review + games("replay", "", home).stdout).not.toMatch(/C3h|D4v|\. {2}0 /);
  });

  test("Battleship's best learns where you hide", () => {
    const home = scratch();
    const shots = [..."abcdefghij"]
      .flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((row) => column + row))
      .join("\n");
    const play = (seed) =>
      games(
        `play battleship --p2 best --fleet 2,2 --seed ${seed}`,
        `a1h\ni10h\n${shots}\n`,
        home,
      ).stdout.match(/\(best\) plays/g).length;
    const [first, ...later] = [1, 2, 3, 4].map(play);
    expect(first).toBeGreaterThan(10);
    expect(later.at(-1)).toBeLessThanOrEqual(6);
  });
});
