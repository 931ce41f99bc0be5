import { expect, test } from "vitest";
import { countdown } from "./countdown.test-support.js";
import {
  createRandom,
  stringifyRecord,
  Match,
  parseRecord,
  playMatch,
  SetUpError,
} from "./index.js";

test("a person is asked again, with the reason, and loses to best", async () => {
  const refusals = [];
  const person = (_view, refusal) => (refusals.push(refusal) === 1 ? "7" : "1");
  expect(await playMatch(Match.start(countdown, { seed: 1 }), ["best", person])).toBe(1);
  expect(refusals.slice(0, 3)).toEqual([undefined, "take 1 to 3", undefined]);
});

test("playMatch seats an opponent of one's own, with the match's randomness", async () => {
  const play = async () => {
    const match = Match.start(countdown, { seed: 1 });
    const mine = { chooseMove: (game, { random }) => ({ move: random.pick(game.legalMoves()) }) };
    return [await playMatch(match, ["best", mine]), match.record.moves];
  };
  const [winner, moves] = await play();
  expect([winner, moves]).toEqual([1, (await play())[1]]);
});

test("a seed decides the whole game", async () => {
  const play = async (seed) => {
    const match = Match.start(countdown, { seed });
    await playMatch(match, ["easy", "easy"]);
    return match.record;
  };
  expect(await play(1)).toEqual(await play(1));
  expect((await play(1)).moves).not.toEqual((await play(2)).moves);
});

test("parse draws from the match's seed, unless it is given another", () => {
  const parse = (_game, _text, random) => ({ reason: `drew ${random.float()}` });
  const start = (seed) =>
    Match.start({ ...countdown, notation: { ...countdown.notation, parse } }, { seed });
  const match = start(7);
  expect(match.parse("any", 8)).toEqual(start(8).parse("any"));
  expect(match.parse("any", 8)).not.toEqual(match.parse("any"));
});

test("neighbouring seeds start with unrelated draws", () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[Math.floor(createRandom(seed).float() * 10)]++;
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test("secrets stay out of the other player's log and the computer's hands", () => {
  const given = [];
  const match = Match.start(
    {
      ...countdown,
      levels: { easy: { chooseMove: (seen) => (given.push(seen), { move: "1" }) } },
      secrets: {
        observe: (_game, seat) => seat,
        disguise: (_game, move) => (move === "3" ? "takes some" : undefined),
      },
    },
    { seed: 1 },
  );
  match.play("3");
  match.decide("easy");
  expect([match.log(1)[0].text, match.log(2)[0].text, given]).toEqual(["3", "takes some", [2]]);
  match.undo();
  expect(match.record.assisted).toBe(false);
  match.play("1");
  match.undo();
  expect(match.record.assisted).toBe(true);
});

test.each([
  ["the rules", (match) => match.play("3")],
  ["a resignation", (match) => match.end({ winner: 1, by: "resignation" })],
])("the log drops its disguises once %s end the game", (_, end) => {
  const secrets = { observe: () => 0, disguise: () => "takes some" };
  const match = Match.start({ ...countdown, setUp: () => ({ start: 4 }), secrets }, { seed: 1 });
  match.play("1");
  expect(match.log(2)[0]).toMatchObject({ text: "takes some", hidden: true });
  end(match);
  expect(match.log(2)[0]).toMatchObject({ text: "1", hidden: false });
});

test("an opponent that plays on its game does not change the match", () => {
  const match = Match.start(countdown, { seed: 1 });
  const { left } = match.game;
  match.decide({ chooseMove: (game) => (game.executeMove("3"), { move: "1" }) });
  expect(match.game.left).toBe(left);
});

test.each([0.42, -1, 2 ** 60, NaN, Infinity])("a record with the seed %d reads back", (seed) => {
  const match = Match.start(countdown, { seed });
  const resumed = Match.resume(countdown, parseRecord(stringifyRecord(match.record)));
  const draw = { chooseMove: (_game, { random }) => ({ move: `${random.float()}` }) };
  expect(resumed.decide(draw)).toEqual(match.decide(draw));
});

function optionsFrom(choices) {
  const options = ["salvo", "no-touch"].map((name) => ({ name, description: "" }));
  const setUp = (chosen) => ({ start: 3, chosen });
  return Match.start({ ...countdown, options, setUp }, { seed: 1, choices }).record.options.chosen;
}

test("false and undefined leave an option out, and an unrelated name passes", () => {
  expect(optionsFrom({ salvo: undefined, "no-touch": false, colour: "red" })).toStrictEqual({
    colour: "red",
  });
});

test.each([
  ["slavo", "salvo"],
  ["noTouch", "no-touch"],
])("the option %s is refused as a near miss", (name, meant) => {
  const start = () => optionsFrom({ [name]: true });
  expect(start).toThrow(`there is no option "${name}"; did you mean ${meant}?`);
  expect(start).toThrow(SetUpError);
  expect(start).toThrow(RangeError);
  expect(start).toThrow(expect.objectContaining({ code: "unknown-option" }));
});

const record = Match.start(countdown, { seed: 1 }).record;

test.each([
  [stringifyRecord(record).slice(0, 40), /cut short/],
  ["[]", /not a saved game/],
  [stringifyRecord({ ...record, format: 2 }), /format 2, from a newer release/],
  [stringifyRecord({ ...record, moves: [1] }), /"moves.0" is wrong/],
  [stringifyRecord({ ...record, moves: ["1", "9"] }), 'move 2 ("9"): take 1 to 3'],
  [
    stringifyRecord({ ...record, ending: { winner: 0, by: "resignation", after: 0 } }),
    /"ending" is wrong/,
  ],
  [stringifyRecord({ ...record, ending: { winner: 1, by: "rules", after: 0 } }), /does not fit/],
  [
    stringifyRecord({ ...record, moves: ["1"], ending: { winner: 1, by: "time", after: 0 } }),
    /does not fit/,
  ],
  [stringifyRecord({ ...record, clock: { initialMs: -1 } }), /"clock.initialMs" is wrong/],
  [stringifyRecord({ ...record, started: "today" }), /"started" is wrong/],
  [stringifyRecord({ ...record, options: {} }), /options are wrong: start must be positive/],
])("a bad record is refused with its cause: %#", (text, message) => {
  expect(() => Match.resume(countdown, parseRecord(text))).toThrow(message);
});
