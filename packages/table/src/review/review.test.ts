import { analyse, assess, Match } from "@games/core";
import { battleship } from "@games/battleship";
import { checkers, ticTacToe } from "@games/grid";
import { expect, test } from "vitest";
import { Review } from "../index.js";
import { settle } from "../table.test-support.js";

async function reviewOf(definition, moves, { players = ["human", "hard"], choices } = {}) {
  const match = Match.start(definition, { seed: 1, players, choices });
  for (const text of moves.split(" ")) match.play(match.parse(text).moves[0]);
  const at = (record, ply) =>
    Match.resume(definition, { ...record, moves: record.moves.slice(0, ply) });
  const analyst = {
    assess: async (record, ply) => assess(at(record, ply), record.moves[ply]),
    analyse: async (record) => analyse(at(record, Infinity)),
  };
  const review = new Review(match, analyst, () => undefined);
  await settle();
  return review;
}

async function captionOf(review) {
  review.caption(review.scene());
  await settle();
  return review.caption(review.scene()).join(" ").trim();
}

const LOST_BY_O = "b2 b1 a1 a2 c3";

test("it marks the mistake, graphs it, and shows the better move on the board", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  expect(review.entries.map(({ sign, value }) => `${sign}${value}`)).toEqual([
    "0",
    "??1",
    "1",
    "1",
    "1",
  ]);
  expect(await captionOf(review)).toBe("Mistakes: 0 by you, 1 by Hard.");
  expect([review.goToMistake("next"), review.ply, review.goToMistake("next")]).toEqual([
    true,
    2,
    false,
  ]);
  const [{ row, column }] = review.betterMove(review.scene()).path;
  expect([row % 2, column % 2, review.ply]).toEqual([0, 0, 2]);
});

test("a mistake is tried again with the answer hidden", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  review.goTo(1);
  await (review.worths, settle());
  expect(review.worths.map(({ short }) => short).join(" ")).toBe("= = = = L3 L3 L3 L3");
  review.tryAgain();
  expect([review.ply, review.worths]).toEqual([1, undefined]);
  expect(review.tryMove("b2")).toBe('Cannot play "b2": b2 is taken.');
  review.tryMove("a2");
  expect(await captionOf(review)).toMatch(/^a2 loses in 3. There is a better move/);
  review.stepBack();
  review.tryMove("c1");
  expect(await captionOf(review)).toBe("Yes! c1 draws, and nothing is better.");
});

test("playing on keeps the seats and the tried moves, and counts as assisted", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  review.goTo(1);
  review.tryMove("a1");
  expect(review.playOn().record).toMatchObject({
    players: ["human", "hard"],
    assisted: true,
    moves: ["11x", "00o"],
  });
  review.goTo(Infinity);
  expect(review.playOn()).toMatch(/^The game is over/);
});

test("a file's command is never seated by playing on", async () => {
  const review = await reviewOf(checkers, "11-15", { players: ["human", "bot:rm x"] });
  expect(review.playOn().record.players).toEqual(["human", "medium"]);
});

test("two people's unfinished game with secrets cannot be played on", async () => {
  const review = await reviewOf(battleship, "A1h E5v", {
    choices: { fleet: "2" },
    players: ["human", "human"],
  });
  expect(review.playOn()).toMatch(/secrets/);
});

test("an unfinished game keeps its secrets", async () => {
  const review = await reviewOf(battleship, "A1h E5v C3", { choices: { fleet: "2" } });
  review.goTo(2);
  const { view, turn } = review.scene();
  const cells = view.grids.map(({ cells }) => cells.flat());
  expect([turn, cells.flat().some(({ piece }) => piece)]).toEqual([undefined, false]);
  expect(cells.map((each) => each.some(({ heat }) => heat))).toEqual([false, true]);
  expect(review.tryMove("E5")).toMatch(/secrets/);
  expect(JSON.stringify(review.entries)).not.toContain("E5");
});

test("the previous mistake is never the one on the board", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  review.goTo(Infinity);
  expect([review.goToMistake("previous"), review.ply]).toEqual([true, 2]);
  expect(review.goToMistake("previous")).toBe(false);
});
