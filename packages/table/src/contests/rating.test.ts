import { createRandom, Match } from "@games/core";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { Form, GAME_IDS, loadBuiltInGame, rate } from "../index.js";
import { describeRating } from "../internal.js";
import { layTable } from "../table.test-support.js";

const START = Match.start(chess, { seed: 1 }).record;

const gameAgainst = (opponent, winner) => ({
  ...START,
  players: ["human", opponent],
  ending: { winner, by: "resignation", after: 0 },
});

test("wins raise it, losses lower it, and the nearest opponent is suggested", () => {
  const [won, drawn, lost] = [1, 0, 2].map((winner) =>
    rate(chess, [gameAgainst("medium", winner)]),
  );
  expect(drawn.points).toBe(chess.ratings.medium);
  expect(won.points - drawn.points).toBe(drawn.points - lost.points);
  expect(describeRating(won)).toMatch(/^Your rating is 1\d\d0, from 1 game. Next, try Elo 1\d00.$/);
  const { shownAs } = new Form(chess, { isOnScreen: true, rating: drawn }).opponent;
  expect(shownAs).toEqual({ medium: "Medium (suggested)" });
});

test.each([
  ["a hint", { hints: 1 }],
  ["an undo", { undos: 1 }],
  ["assistance", { assisted: true }],
  ["no end", { ending: undefined }],
  ["two people", { players: ["human", "human"] }],
  ["a bot", { players: ["human", "bot:x"] }],
  ["a position of one's own", { options: { fen: "7k/8/8/8/8/8/8/KQ6 w - - 0 1" } }],
  ["another game", { game: "nim" }],
])("a game with %s does not count", (_, change) => {
  expect(rate(chess, [{ ...gameAgainst("hard", 1), ...change }])).toBeUndefined();
});

test("a table counts its undos in the record", () => {
  const { table, type } = layTable(chess);
  type("e4");
  table.act(1, { type: "undo" });
  expect(layTable(chess, { record: table.record }).table.record.undos).toBe(1);
});

test("players of fixed strength who follow its suggestions are rated within 100 in 30 games", () => {
  const random = createRandom(1);
  const errors = [];
  for (let strength = 700; strength < 2200; strength += 15) {
    const games = [];
    while (games.length < 30) {
      const opponent = rate(chess, games)?.suggested ?? "medium";
      const against = chess.ratings[opponent] ?? Number(opponent.slice("elo:".length));
      const wins = random.float() < 1 / (1 + 10 ** ((against - strength) / 400));
      games.unshift(gameAgainst(opponent, wins ? 1 : 2));
    }
    errors.push(Math.abs(rate(chess, games).points - strength));
  }
  // Thirty wins and losses leave a standard error of 63 points, whatever the method.
  expect(errors.filter((error) => error <= 100).length / errors.length).toBeGreaterThan(0.8);
});

test.each(GAME_IDS)("a game of %s from an untouched form counts", async (id) => {
  const definition = await loadBuiltInGame(id);
  for (const isOnScreen of [true, false]) {
    const setUp = new Form(definition, { isOnScreen }).setUp(5);
    const { record } = Match.start(definition, { ...setUp, seed: 5 });
    const ending = { winner: 1, by: "resignation", after: 0 };
    expect(rate(definition, [{ ...record, ending }])?.games).toBe(1);
  }
});
