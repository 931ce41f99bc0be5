import { expect, test } from "vitest";
import { countdown } from "./countdown.test-support.js";
import { describeResult, stringifyRecord, Match, parseRecord, playMatch } from "./index.js";

function resigned(definition = countdown) {
  const match = Match.start(definition, { seed: 1 });
  match.play("3");
  match.end({ winner: 1, by: "resignation" });
  return match;
}

test("a match that its moves ended has an outcome, and its record gains nothing", async () => {
  const match = Match.start(countdown, { seed: 1 });
  expect([match.outcome, match.mover]).toEqual([undefined, 1]);
  const winner = await playMatch(match, ["best", "best"]);
  expect([match.outcome, match.mover]).toEqual([{ winner, by: "rules" }, undefined]);
  expect(match.record).not.toHaveProperty("ending");
});

test("a resigned match takes no more moves, and says why it ended", async () => {
  const match = resigned();
  expect(match.parse("1")).toEqual({ reason: "the game is over" });
  expect(() => match.play("1")).toThrow("the game is over");
  expect(await playMatch(match, ["best", "best"])).toBe(1);
  expect([match.view().status, describeResult(match.outcome)]).toEqual([
    "Player 2 resigned",
    "Player 1 wins!",
  ]);
});

test("an ending, a clock, a date and hints survive saving", () => {
  const clock = { initialMs: 60_000, incrementMs: 0, leftMs: [59_000], usedMs: 40 };
  const record = { ...resigned().record, clock, started: "2026-03-14", hints: 2 };
  const again = Match.resume(countdown, parseRecord(stringifyRecord(record)));
  expect([again.record, again.outcome]).toEqual([record, { winner: 1, by: "resignation" }]);
});

test("a record that is cut to an earlier move has not ended", () => {
  expect(Match.resume(countdown, { ...resigned().record, moves: [] }).outcome).toBeUndefined();
});

test("an ending opens the secrets, so taking it back is assistance", () => {
  const secrets = { observe: () => null, disguise: () => "takes some" };
  const view = (_game, viewer) => ({ grids: [], status: "", legend: `for ${viewer}` });
  const match = resigned({ ...countdown, secrets, view });
  expect([match.log(2)[0].text, match.view(2).legend]).toEqual(["3", "for all"]);
  match.undo();
  expect(match.outcome).toBeUndefined();
  expect(match.record.assisted).toBe(true);
});

test.each([
  { winner: 1, by: "rules" },
  { winner: 1, by: "agreement" },
  { winner: 0, by: "resignation" },
])("a match cannot be ended with %j", (outcome) => {
  expect(() => Match.start(countdown, { seed: 1 }).end(outcome)).toThrow(RangeError);
});

test("a match ends only once", () => {
  expect(() => resigned().end({ winner: 0, by: "agreement" })).toThrow("the game is over");
});
