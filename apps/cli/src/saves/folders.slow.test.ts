import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const nimOf = (heaps, moves) =>
  JSON.stringify({ format: 1, game: "nim", options: { heaps }, players: ["human", "easy"], moves });

function put(home, name, text, minutesAgo = 0) {
  const file = path.join(home, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  const then = new Date(Date.now() - minutesAgo * 60_000);
  utimesSync(file, then, then);
}

test("what a kill left behind is tidied, but not a save under way or anything of the user's", () => {
  const home = scratch();
  const left = ["finished/nim.json.tmp-1234567890abcdef", "own.tmp-1234567890abcdef"];
  const kept = ["notes.tmp-1234567890abcdef", "finished/my.tmp-1"];
  for (const name of [...left, ...kept]) put(home, name, "", 10);
  put(home, "unfinished/nim.json.tmp-1234567890abcdef", "");
  games("play nim --save own", "quit\n", home);
  expect([...left, ...kept].filter((name) => existsSync(path.join(home, name)))).toEqual(kept);
  expect(readdirSync(path.join(home, "unfinished"))).toContain("nim.json.tmp-1234567890abcdef");
});

test("the hidden files that macOS adds are passed over", () => {
  const home = scratch();
  put(home, "unfinished/nim.json", nimOf([5], ["a1", "a1"]), 5);
  for (const name of ["unfinished/._nim.json", "finished/._nim.json"]) {
    put(home, name, "\0\x05\x16\x07");
  }
  expect(games("resume", "quit\n", home)).toMatchObject({ status: 0, stderr: "" });
  expect(games("stats", "", home)).toMatchObject({
    stdout: expect.stringMatching(/^No finished.*\n$/),
    stderr: "",
  });
});

test("a game of 300,000 moves opens", () => {
  const home = scratch();
  put(home, "long", nimOf([300_001], Array(300_000).fill("a1")));
  expect(games("resume long", "a1\n", home).stdout).toMatch(/Player 1 wins!\n$/);
});

test.runIf(process.platform === "linux")("a relative XDG_DATA_HOME is ignored", () => {
  const home = scratch();
  games("play nim", "a1\nquit\n", home, { GAMES_HOME: "", HOME: home, XDG_DATA_HOME: "relative" });
  expect(readdirSync(home)).toEqual([".local"]);
});

test("a game's name stands for the last game of that kind", () => {
  const home = scratch();
  games("play chess --p2 human --save own", "e4\nquit\n", home);
  games("play nim", "a1\nquit\n", home);
  expect(games("resume chess", "history\nquit\n", home).stdout).toContain("1. Player 1 plays e4.");
  expect(games("resume othello", "", home).stderr).toMatch(/no unfinished game of othello/);
});

test("the menu offers every unfinished game, and tells apart two with one label", () => {
  const home = scratch();
  for (const age of [1, 2, 3, 4, 5]) {
    put(home, `unfinished/${age}.json`, nimOf([10 + age], ["a1", "a1"]), age);
  }
  const { stdout } = games([], "13\nquit\n", home);
  expect(stdout.match(/\d\. Continue Nim, move 2/g).length).toBe(5);
  expect(stdout).toMatch(/left +\(13\)/);
});

test("stats count a game that was saved without its ending", () => {
  const home = scratch();
  put(home, "finished/nim.json", nimOf([2], ["a2"]));
  expect(games("stats", "", home).stdout).toMatch(/\nNim +easy +1 +0 +0\n/);
});
