import { createRandom } from "@games/core";
import { expect, test } from "vitest";
import { battleship } from "./index.js";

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
