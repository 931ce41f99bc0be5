import { expect, test } from "vitest";
import { bestOf, latenessOf } from "./counting.js";

const SETTINGS = { due: "2027-03-15T18:00:00.000Z", latePenalty: 40 };

test.each([
  ["2027-03-15T18:00:00.000Z", undefined, 0, 0],
  ["2027-03-15T18:00:00.001Z", undefined, 1, 40],
  ["2027-03-17T18:01:00.000Z", undefined, 3, 100],
  ["2027-03-17T18:01:00.000Z", "2027-03-17T00:00:00.000Z", 1, 40],
  ["2027-03-15T12:00:00.000Z", "2027-03-01T00:00:00.000Z", 0, 0],
])("work at %s, with the own due time %s, is %d days late", (at, due, days, penalty) => {
  expect(latenessOf({ at }, { due }, SETTINGS)).toEqual({ days, penalty });
});

test("the best attempt is the best after its penalty", () => {
  const attempts = [
    { percent: 70, lateness: { days: 0, penalty: 0 } },
    { percent: 100, lateness: { days: 1, penalty: 40 } },
    { percent: null, lateness: { days: 0, penalty: 0 } },
  ];
  expect(bestOf(attempts)).toBe(attempts[0]);
});
