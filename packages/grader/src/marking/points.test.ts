import { expect, test } from "vitest";
import { addUp, partsOf } from "./points.js";
import { pointsOf } from "./score.js";

const share = (right, total) => ({ right, total });

test.each([
  [150, share(1, 3), 50],
  [100, share(2, 3), 66.66],
  [0.29, share(1, 1), 0.29],
  [50, share(0, 10), 0],
  [1, share(999, 1000), 0.99],
  [undefined, share(3, 7), 3],
])("of %s points, %j earns %s", (logic, right, earned) => {
  expect(partsOf({ points: { logic } }, { logic: right }, false)).toEqual([
    { name: "logic", earned, possible: logic ?? 7 },
  ]);
});

test("a part that does not apply is left out, and your own tests are a point each", () => {
  const problem = { points: { structure: 50, logic: 150, unit: 100 } };
  const shares = { structure: share(1, 2), logic: share(3, 4), unit: share(0, 0) };
  expect(partsOf(problem, shares, false)).toEqual([
    { name: "structure", earned: 25, possible: 50 },
    { name: "logic", earned: 112.5, possible: 150 },
  ]);
  expect(partsOf(problem, shares, true)).toEqual([{ name: "tests", earned: 3, possible: 4 }]);
  expect(partsOf(problem, { logic: share(0, 0) }, true)).toEqual([
    { name: "tests", earned: 0, possible: 0 },
  ]);
});

test.each([
  [
    [
      [0.1, 1],
      [0.2, 2],
    ],
    { score: 10, earned: 0.3, possible: 3 },
  ],
  [[[199.99, 200]], { score: 99, earned: 199.99, possible: 200 }],
  [[[0.29, 1]], { score: 29, earned: 0.29, possible: 1 }],
  [[], { score: 0, earned: 0, possible: 0 }],
])("the parts %j add up to %j", (parts, sums) => {
  const { score, points } = addUp(parts.map(([earned, possible]) => ({ earned, possible })));
  expect({ score, earned: points.earned, possible: points.possible }).toEqual(sums);
});

test("samples count only alone, and a unit test has its own weight before its class's", () => {
  const tests = [{ sample: true }, {}, {}];
  const runs = tests.map((each, at) => ({
    test: each,
    verdict: at < 2 ? "accepted" : "time-limit",
  }));
  const weights = new Map([
    ["A", 2],
    ["A.big", 5],
  ]);
  const unit = {
    scored: ["A.big", "A.small", "B.one"],
    results: [
      { name: "A.big", verdict: "accepted" },
      { name: "A.small", verdict: "wrong-answer" },
    ],
  };
  const partsWith = (context) =>
    pointsOf(
      { problem: {}, tests, ...context },
      {},
      { runs: runs.slice(0, context.tests?.length) },
      unit,
    ).points.parts;
  expect(partsWith({ unitTests: { weights } })).toEqual([
    { name: "logic", earned: 1, possible: 2 },
    { name: "unit", earned: 5, possible: 8 },
  ]);
  expect(partsWith({ tests: tests.slice(0, 1) })).toEqual([
    { name: "logic", earned: 1, possible: 1 },
  ]);
  expect(partsWith({ tests: tests.slice(0, 1), unitTests: { weights } })).toMatchObject([
    { name: "unit" },
  ]);
});
