import { Match } from "@games/core";
import { battleship } from "@games/battleship";
import { checkers, connectFour, nim, ticTacToe } from "@games/grid";
import { chess } from "@games/grid/chess";
import { expect, test, vi } from "vitest";
import { Review } from "../index.js";
import { matchAfter, settle, tutor } from "../table.test-support.js";

async function reviewOf(definition, moves, { analyst = tutor, ...setUp } = {}) {
  const match = matchAfter(definition, moves, setUp);
  const review = new Review(match, analyst, (error) => expect(error).toBeUndefined());
  await vi.waitUntil(() => review.judgedCount === match.moveCount, 60_000);
  return review;
}

async function captionOf(review) {
  review.caption(review.scene());
  await settle();
  return review.caption(review.scene()).join(" ").trim();
}

const LOST_BY_O = "b2 b1 a1 c3 a2 a3 c2";

test("it marks the mistake, graphs it, and shows the better move on the board", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  expect(review.entries.map(({ sign, value }) => `${sign}${value}`)).toEqual([
    "0",
    "??1",
    "1",
    "1",
    "1",
    "1",
    "1",
  ]);
  expect(await captionOf(review)).toMatch(
    /^Accuracy: 100% for you, \d\d% for Hard. Mistakes: 0 by you, 1 by Hard. The game turned on 1. b1\?\?$/,
  );
  expect(review.goToMistake("next")).toBe(true);
  expect(review.ply).toBe(2);
  expect(review.goToMistake("next")).toBe(false);
  const [{ row, column }] = review.betterMove(review.scene()).path;
  expect([row % 2, column % 2, review.ply]).toEqual([0, 0, 2]);
});

test("a mistake is tried again with the answer hidden", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  review.goTo(1);
  await (review.moveScores, settle());
  expect(review.moveScores.map(({ short }) => short).join(" ")).toBe("= = = = L3 L3 L3 L3");
  review.tryAgain();
  expect([review.ply, review.moveScores]).toEqual([1, undefined]);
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
  expect(turn).toBeUndefined();
  expect(cells.flat().some(({ piece }) => piece)).toBe(false);
  expect(cells.map((each) => each.some(({ heat }) => heat))).toEqual([false, true]);
  expect(review.tryMove("E5")).toMatch(/secrets/);
  expect(JSON.stringify(review.entries)).not.toContain("E5");
});

test("the previous mistake is never the one on the board", async () => {
  const review = await reviewOf(ticTacToe, LOST_BY_O);
  review.goTo(Infinity);
  expect(review.goToMistake("previous")).toBe(true);
  expect(review.ply).toBe(2);
  expect(review.goToMistake("previous")).toBe(false);
});

test("a reason names the player who had the better move", async () => {
  const review = await reviewOf(ticTacToe, "a1 b2 b1 a3");
  review.goTo(4);
  expect(await captionOf(review)).toMatch("A blunder. Hard had to block c1.");
});

test("a mistake's line is stepped through, and leads back to the mistake", async () => {
  const review = await reviewOf(chess, "e4 e5 Qh5 Nc6 Qxe5+");
  expect(await captionOf(review)).toMatch("Opening: Wayward Queen Attack.");
  expect(review.showLine()).toBe(false);
  review.goTo(5);
  expect(await captionOf(review)).toMatch(/\(-\d\.\d\) A blunder. It loses the queen to Nxe5./);
  review.showLine();
  expect(await captionOf(review)).toBe("The line: Qxe5+ [Nxe5] It loses the queen to Nxe5.");
  expect(review.scene().log.at(-1).text).toBe("Nxe5");
  review.stepBack();
  expect(review.scene().log.at(-1).text).toBe("Qxe5+");
  review.stepForward();
  review.stepForward();
  expect(review.isAside).toBe(false);
  expect(review.ply).toBe(5);
  expect(review.scene().log.length).toBe(5);
});

test("a missed win's line starts before the mistake", async () => {
  const review = await reviewOf(ticTacToe, "a1 a2 b1 b2 c3");
  review.goTo(5);
  review.showLine();
  expect(review.scene().log.map(({ text }) => text)).toEqual(["a1", "a2", "b1", "b2", "c1"]);
});

test("a review is kept for any record with the same moves, and a damaged one is made again", async () => {
  const kept = new Map();
  const shelf = { read: (key) => kept.get(key), write: (key, text) => kept.set(key, text) };
  const analyst = { ...tutor, shelf, judge: vi.fn(tutor.judge) };
  const moves = "4 4 4 4 3 3";
  const first = await reviewOf(connectFour, moves, { analyst });
  const again = await reviewOf(connectFour, moves, { analyst, players: ["easy", "human"] });
  expect(again.entries).toEqual(first.entries);
  expect(analyst.judge).toHaveBeenCalledTimes(6);
  for (const key of kept.keys()) kept.set(key, '{"format":1,"verdicts":[7]}');
  await reviewOf(connectFour, moves, { analyst });
  expect(analyst.judge).toHaveBeenCalledTimes(12);
});

test("the game did not turn on a move that was lost already, or whose loss came back", async () => {
  const lostAlready = await reviewOf(nim, "a2 b2", { choices: { heaps: "2,2" } });
  expect(await captionOf(lostAlready)).toMatch(/Perfect play beats you from the start.$/);
  const handedBack = await reviewOf(ticTacToe, "b2 b1 b3 a1 c1 a3 a2 c2 c3");
  expect(await captionOf(handedBack)).toMatch(/The game turned on 2. b3\?\?$/);
});

test("a likelier shot that comes later in the same salvo was not missed", async () => {
  const match = Match.start(battleship, { seed: 1, choices: { rules: "salvo" } });
  while (match.moveCount < 10) match.play(match.decide("easy").move);
  match.play("A1");
  const { move: best } = (await tutor.judge(match.record, 10)).before;
  match.play(best);
  expect((await tutor.judge(match.record, 10)).before.move).not.toBe(best);
});
