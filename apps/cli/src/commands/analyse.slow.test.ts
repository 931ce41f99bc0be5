import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const movesOf = (args, home) => JSON.parse(games([...args, "--json"], "", home).stdout).moves;
/** Black takes c1 and wins by 64. */
const WIPE_OUT = `XO${"-".repeat(62)}`;
const LAST_CELL = `-O${"X".repeat(62)}`;

test.each([
  "tic-tac-toe",
  "connect-four",
  "battleship",
  "othello",
  "checkers",
  "chess",
  "nim",
  "monsters",
])("analyse lists the first moves of %s", (game) => {
  const count = {
    "tic-tac-toe": 9,
    "connect-four": 7,
    battleship: 120,
    othello: 4,
    checkers: 7,
    chess: 20,
    nim: 12,
    monsters: 2,
  }[game];
  expect(new Set(movesOf(["analyse", game]).map(({ text }) => text)).size).toBe(count);
});

test("moves are typed as people type them, after the game's own flags", () => {
  expect(movesOf(["analyze", "nim", "--heaps", "1,3", "--moves", "1. B1"])).toEqual([
    { text: "b1", proven: { outcome: "win" } },
    { text: "a1", proven: { outcome: "loss" } },
    { text: "b2", proven: { outcome: "loss" } },
  ]);
  expect(movesOf(["analyse", "othello", "--position", `${LAST_CELL} X`])).toEqual([
    { text: "a1", proven: { outcome: "win" }, score: 64 },
  ]);
});

test("a saved game is analysed where it stands, in words", () => {
  const home = scratch();
  games("play nim --heaps 2,3 --p2 human --save game", "a1\nresign\n", home);
  expect(games("analyse game", "", home).stdout).toMatch(
    /Player 2, .*\nb2 {2}wins {2}It leaves a nim-sum of 0: 1 xor 1 = 0\.\na1 {2}loses\n/,
  );
  expect(movesOf(["analyse", "game", "--moves", "a1 b3"], home)).toEqual([]);
});

test.each([
  [["analyse", "tic-tac-toe", "--moves", "b2 b2"], /move 2 \("b2"\): b2 is taken/],
  [["analyse", "otello"], /did you mean othello/],
  [["play", "chess", "--p2", "elo:100"], /from elo:600/],
  [["play", "chess", "--uci-option", "Hash"], /Name=Value/],
])("%j is refused", (args, message) => {
  expect(games(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("solve othello skips comments, and goes on after a bad line", () => {
  const input = `; a comment\r\n${LAST_CELL} X; A1:+64;\r\nXO X\r\n${WIPE_OUT} X\r\n${LAST_CELL}\tO`;
  const { status, stdout, stderr } = games("solve othello", input);
  expect([status, stdout]).toEqual([1, `${LAST_CELL} X 64\n${LAST_CELL} O -64\n`]);
  expect(stderr).toMatch(/^line 3: a position is 64 cells.*\nline 4: it has 62 empty cells.*\n$/);
});

test("a review says that a game was lost from the start, and its JSON has each verdict", () => {
  const home = scratch();
  games("play nim --heaps 2,2 --p2 human", "a1\nb2\na1\n", home);
  expect(games("review", "", home).stdout).toContain("Perfect play beats Player 1 from the start.");
  expect(movesOf(["review"], home)).toMatchObject([
    { text: "a1", fault: null, better: null, proven: true },
    {
      text: "b2",
      fault: "win",
      better: "b1",
      proven: true,
      grade: "blunder",
      reason: "It allows a1, which wins at once.",
    },
    { text: "a1", fault: null, better: null, proven: true, grade: null, reason: null },
  ]);
  expect(JSON.parse(games("review --json", "", home).stdout).accuracy).toEqual([100, 0]);
});

test("a review does not call harmless what it could not judge", () => {
  const home = scratch();
  const grid = new URL("../../../../packages/grid/dist/index.js", import.meta.url);
  writeFileSync(
    path.join(home, "blind.mjs"),
    `import { nim } from "${grid}"; export default { ...nim, id: "blind", levels: { easy: nim.levels.easy } };`,
  );
  games("play ./blind.mjs --p2 human", "a1\na1\nquit\n", home);
  const { stdout } = games("review --game ./blind.mjs", "", home);
  expect(stdout).toMatch(/a1 +not judged[^]*2 of them could not be judged at all/);
  expect(stdout).not.toMatch(/Accuracy|Mistakes/);
});

test("a module's solver goes on after a bad line, though it has its own copy of core", () => {
  const home = scratch();
  const grid = new URL("../../../../packages/grid/dist/index.js", import.meta.url);
  const source = `import { connectFour } from "${grid}"; export default { ...connectFour, id: "four" };`;
  writeFileSync(path.join(home, "four.mjs"), source);
  expect(games("solve ./four.mjs", "49\n4455\n", home)).toEqual({
    status: 1,
    stdout: "4455 18\n",
    stderr: expect.stringContaining("a column is a digit from 1 to 7"),
  });
});
