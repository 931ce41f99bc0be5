import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const TOURNAMENT = "tournament nim --player easy --player best --player medium --games 10 --seed 1";

test("a tournament's pairings are arenas, on any number of threads", () => {
  const [one, three] = [1, 3].map((jobs) =>
    JSON.parse(games(`${TOURNAMENT} --json --jobs ${jobs}`).stdout),
  );
  expect(three).toEqual(one);
  const { players, wins, draws, forfeits, score, interval } = JSON.parse(
    games("arena nim --p1 best --p2 medium --games 10 --seed 1 --json").stdout,
  );
  expect(one.pairings[2]).toEqual({ players, wins, draws, forfeits, score, interval });
  expect(one.standings.map(({ player, wins, losses }) => [player, wins + losses])).toEqual([
    ["best", 20],
    ["medium", 20],
    ["easy", 20],
  ]);
});

test("the cross table ranks the players, with points that add up", () => {
  const rows = games(TOURNAMENT)
    .stdout.trimEnd()
    .split("\n")
    .slice(-3)
    .map((line) => line.split(/ {2,}/));
  expect(rows.map((row) => [row[0], row.at(-1)].join(" "))).toEqual([
    "1. best",
    "2. medium",
    "3. easy",
  ]);
  const [best, medium] = rows;
  expect([best[1], Number(best[2]) + Number(medium[1])]).toEqual(["-", 10]);
  expect(best.slice(4, 6)).toEqual([
    `${(5 * (Number(best[2]) + Number(best[3]))).toFixed(1)}%`,
    expect.stringMatching(/% to .*%/),
  ]);
});

test("--records keeps every game, and replaces none of an earlier run's", () => {
  const home = scratch();
  games(`${TOURNAMENT} --records kept`, "", home);
  games("arena nim --p1 easy --p2 easy --games 2 --records kept", "", home);
  const names = readdirSync(path.join(home, "kept"));
  expect([names.length, names.at(-1)]).toEqual([32, "nim-0032.json"]);
  expect(games("replay kept/nim-0030.json", "", home).stdout).toMatch(/\(best\)[^]*wins!\n$/);
});

test.each([
  ["tournament nim --player easy", /two players or more/],
  ["tournament nim --player easy --player human", /for computer players/],
  [`${TOURNAMENT} --records file`, /cannot keep the games in file: file is a file, not a folder/],
  [`${TOURNAMENT} --move-time 0`, /number of seconds/],
  [`${TOURNAMENT} --clock 5:00`, /such as 5\+3/],
])("%s is refused", (args, message) => {
  const home = scratch();
  writeFileSync(path.join(home, "file"), "");
  expect(games(args, "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
