import { createRandom, SetUpError } from "@games/core";
import { expect, test } from "vitest";
import { AI, battleship, BattleshipGame, Board, CLASSIC_RULES, Ship } from "./index.js";

const setUp = (choices) => battleship.setUp(choices, createRandom(1));

test.each([
  ["no-touch", "noTouch"],
  ["shoot-again", "shootAgain"],
  ["salvo", "salvo"],
  ["named-hits", "namedHits"],
])("%s is on for true, and off for false and undefined", (option, rule) => {
  const states = [true, false, undefined].map((value) => setUp({ [option]: value }).rules[rule]);
  expect(states).toEqual([true, false, false]);
});

test.each(battleship.options.map(({ name }) => name))(
  "false or undefined for %s is the same as leaving it out",
  (option) => {
    expect(setUp({ [option]: false })).toEqual(setUp({}));
    expect(setUp({ [option]: undefined })).toEqual(setUp({}));
  },
);

function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  return undefined;
}

const fleetOf = (count, length) => Array(count).fill(length).join();
const NO_SHIPS = { ...CLASSIC_RULES, fleet: [] };

test.each([
  ["bad-option", "unknown rules", () => setUp({ rules: "chess" })],
  ["bad-option", 'a whole number, not "wide"', () => setUp({ width: "wide" })],
  ["bad-option", "from 1 to 26, not 27", () => setUp({ height: "27" })],
  ["bad-option", "from 1 up, not 0", () => setUp({ fleet: "0" })],
  ["bad-option", "cannot be combined", () => setUp({ salvo: true, "shoot-again": true })],
  ["bad-option", "6 names for a fleet of 5", () => setUp({ names: "a,b,c,d,e,f" })],
  ["bad-option", "printable characters", () => new BattleshipGame({ names: [[""], []] })],
  ["bad-option", "at least one ship", () => new BattleshipGame({ rules: NO_SHIPS })],
  ["bad-option", '"rules" is missing', () => battleship.create({})],
  ["bad-option", '"rules" is missing', () => battleship.createAdvisor({})],
  ["bad-option", "the level must be", () => new AI({ level: "expert", seed: 1 })],
  ["bad-option", "the width must be", () => new Board({ width: 0 })],
  ["bad-option", "from 1 up, not 0", () => new Ship({ length: 0 })],
  ["bad-option", "x and y must be whole", () => new Ship({ x: 0.5 })],
  ["no-room", "too long", () => setUp({ fleet: "11" })],
  ["no-room", "needs 110 cells", () => setUp({ fleet: fleetOf(11, 10) })],
  ["no-room", "it cannot fit", () => setUp({ fleet: fleetOf(25, 4) })],
  [
    "no-room",
    "a long search",
    () => setUp({ width: "26", height: "26", fleet: fleetOf(48, 14) + ",3" }),
  ],
])("set-up fails with %s: %s", (code, words, act) => {
  const error = errorOf(act);
  expect(error).toBeInstanceOf(SetUpError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test.each([
  ["a shot off the board", () => new Board().shoot(-1, 0)],
  ["a ship off the board", () => new Board().place(new Ship({ x: 15 }))],
  ["a malformed report", () => new AI({ seed: 1 }).record({ x: 0, y: 0 }, { outcome: "sunk" })],
])("%s is a plain RangeError", (_what, act) => {
  expect(errorOf(act).constructor).toBe(RangeError);
});
