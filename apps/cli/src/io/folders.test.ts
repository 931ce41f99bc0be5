import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

function homeWithFile(name) {
  const home = scratch();
  const file = path.join(home, name);
  writeFileSync(file, "");
  return { home, file };
}

test.each([".", "below"])("a save names the file in the way of GAMES_HOME=file/%s", (below) => {
  const { home, file } = homeWithFile("file");
  const env = { GAMES_HOME: path.join(file, below) };
  const { stderr } = games("play tic-tac-toe --p2 human", "a1\nquit\n", home, env);
  expect(stderr).toContain(`Not saved: ${file} is a file, not a folder.`);
});

test.each([
  ["resume", "unfinished"],
  ["stats", "finished"],
  ["host --resume", "hosted"],
  ["play nim --save file/game.json", "file"],
  ["arena nim --p1 easy --p2 easy --records file/games", "file"],
])("%s names a file that stands in place of its folder", (args, name) => {
  const { status, stderr } = games(args, "", homeWithFile(name).home);
  expect(stderr).toContain(`${name} is a file, not a folder`);
  expect(status).toBe(2);
});
