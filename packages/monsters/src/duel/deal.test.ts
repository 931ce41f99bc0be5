import { SetUpError } from "@games/core";
import { expect, test } from "vitest";
import { monstersDuel, MonstersGame } from "../index.js";

const nine = (damage, health) => Array(9).fill({ damage, health });
const BAD_DEAL = "a deal is nine cards, each with 1 to 999 damage and 0 to 999 health";
const NO_LIST = '"cards" must be a list of cards';

test.each([
  ["eight cards", nine(1, 1).slice(1), BAD_DEAL],
  ["no damage", nine(0, 1), BAD_DEAL],
  ["too much health", nine(1, 1000), BAD_DEAL],
  ["a fraction", nine(1.5, 1), BAD_DEAL],
  ["no cards", undefined, NO_LIST],
  ["null for a card", [null], NO_LIST],
])("a deal with %s is a bad option", (_what, cards, message) => {
  const create = () => monstersDuel.create({ cards });
  expect(create).toThrow(SetUpError);
  expect(create).toThrow(expect.objectContaining({ code: "bad-option", message }));
});

test("the ends of the ranges are allowed", () => {
  expect(() => new MonstersGame({ cards: nine(1, 0) })).not.toThrow();
  expect(() => new MonstersGame({ cards: nine(999, 999) })).not.toThrow();
});
