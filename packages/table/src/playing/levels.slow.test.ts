import { LEVELS } from "@games/core";
import { expect, test } from "vitest";
import { decideAs, loadBuiltInGame, playSeriesGame } from "../index.js";
import { checkPlayer } from "../internal.js";
import { fakeTime } from "../table.test-support.js";

/** A search is stopped after asking this often, which keeps `best` quick and alike on any machine. */
const POLLS = { othello: 100, checkers: 150, chess: 400 };

async function scoreOf(id, players, games) {
  const definition = await loadBuiltInGame(id);
  const decide = async (match, player) => {
    let polls = 0;
    return decideAs(match, player, { shouldStop: () => ++polls > (POLLS[id] ?? Infinity) });
  };
  const series = { players, choices: {}, seed: 1, openingMoves: definition.openingMoves ?? 0 };
  let points = 0;
  for (let index = 0; index < games; index++) {
    const { winner } = await playSeriesGame(
      definition,
      series,
      index,
      { thinker: { decide }, time: fakeTime() },
      [],
    );
    points += [0.5, 1, 0][winner];
  }
  return points / games;
}

// The games that medium, hard and best each play against the level below.
const LADDERS = Object.entries({
  "tic-tac-toe": [20, 40, 40],
  "connect-four": [10, 4, 2],
  battleship: [6, 20, 40],
  othello: [10, 6, 2],
  checkers: [6, 6, 2],
  chess: [2, 2, 1],
  nim: [60, 60, 60],
  monsters: [20, 20, 20],
}).flatMap(([id, counts]) => counts.map((games, at) => [id, LEVELS[at + 1], LEVELS[at], games]));

test.each(LADDERS)("in %s, %s beats %s", async (id, higher, lower, games) => {
  expect(await scoreOf(id, [higher, lower], games)).toBeGreaterThan(0.5);
});

test("in chess, a higher rating beats a lower one", async () => {
  expect(await scoreOf("chess", ["elo:1400", "elo:700"], 2)).toBe(1);
});

test("a rating is a player only within the game's range", async () => {
  const [chess, nim] = await Promise.all(["chess", "nim"].map(loadBuiltInGame));
  expect(checkPlayer(chess, "ELO:0900")).toBe("elo:900");
  for (const typed of ["elo:599", "elo:9000", "elo:x"]) {
    expect(() => checkPlayer(chess, typed)).toThrow(/from elo:600 to/);
  }
  expect(() => checkPlayer(nim, "elo:900")).toThrow(/no player/);
});
