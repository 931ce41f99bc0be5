import { expect } from "vitest";
import { checkList, PRINTING, withJava } from "./ship-list.test-support.js";

withJava.each([
  ["counts from 1 in print", PRINTING, '(at + 1) + ": " + list[at]', /print shows/, 2],
  ["prints only names", PRINTING, 'at + ": " + list[at].getName()', /print shows/, 2],
  ["compares names with ==", ".equals(ship.getName())", " == ship.getName()", /equal name/, 2],
  ["loses a ship when it grows", "0, shipCount);", "0, shipCount - 1);", /getShip gives/, 4],
  ["crashes on a negative index", "index >= 0 && ", "", /or null for any index/, 1],
])("a list that %s is caught", async (_, from, to, rule, length) => {
  const { counterexample } = await checkList([[from, to]]);
  expect([counterexample.rule, counterexample.input.trimEnd().split("\n").length]).toEqual([
    expect.stringMatching(rule),
    length,
  ]);
});
