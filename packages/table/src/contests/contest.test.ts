import { othello } from "@games/grid";
import { expect, test } from "vitest";
import { allPairs, playSeriesGame, scoreOf } from "../index.js";
import { fakeTime, thinker } from "../table.test-support.js";

test("two games share an opening with the seats swapped, and the winner is a contestant", async () => {
  const series = { players: ["medium", "easy"], choices: {}, seed: 1, openingMoves: 4 };
  const ports = { thinker, time: fakeTime() };
  const games = await Promise.all(
    [0, 1, 2].map((index) => playSeriesGame(othello, series, index, ports, [])),
  );
  const openings = games.map(({ record }) => record.moves.slice(0, 4).join());
  expect(openings[0]).toBe(openings[1]);
  expect(openings[0]).not.toBe(openings[2]);
  const { winner, record } = games[1];
  expect([record.players, record.ending.winner, winner]).toEqual([["easy", "medium"], 2, 1]);
});

test("every two players meet once, also two of one name", () => {
  expect(allPairs(["a", "b", "a"]).map(({ indexes }) => indexes.join())).toEqual([
    "0,1",
    "0,2",
    "1,2",
  ]);
});

test("8 of 10 has Wilson's interval", () => {
  expect(scoreOf(8, 10)).toEqual({
    score: 0.8,
    interval: [expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)],
  });
});
