import { createRandom, LEVELS } from "@games/core";
import { describe, expect, test } from "vitest";
import {
  AI,
  Board,
  CLASSIC_RULES,
  courseRules,
  RUSSIAN_RULES,
  SALVO_RULES,
  Ship,
} from "../index.js";

/** Shoots until the fleet is sunk; a repeated shot would throw. Returns the reports. */
function sink(ai, rules, fleet) {
  const board = new Board(rules);
  for (const ship of fleet) board.place(new Ship(ship));
  const reports = [];
  while (!board.ships.allShipsSunk()) {
    const length = Math.min(rules.salvo ? 4 : 1, rules.width * rules.height - reports.length);
    for (const shot of Array.from({ length }, () => ai.nextShot())) {
      const { outcome, ship } = board.shoot(shot.x, shot.y);
      ai.record(shot, outcome === "sunk" || rules.namedHits ? { outcome, ship } : { outcome });
      reports.push({ ...shot, outcome, ship });
    }
  }
  return reports;
}

const uniformFleet = (rules, seed) => [
  ...new AI({ rules, level: "easy", seed: -1 - seed }).placeFleet(),
];

function meanShots(games, options, fleetFor = (seed) => uniformFleet(options.rules, seed)) {
  let shots = 0;
  for (let seed = 0; seed < games; seed++) {
    shots += sink(new AI({ ...options, seed }), options.rules, fleetFor(seed)).length;
  }
  return shots / games;
}

test.each([
  ["classic", CLASSIC_RULES, 60],
  ["russian", RUSSIAN_RULES, 60],
  ["salvo", SALVO_RULES, 60],
  ["course", courseRules(createRandom(1)), 60],
  ["named hits", { ...CLASSIC_RULES, namedHits: true, width: 13, height: 7 }, 60],
])("under %s rules each level needs fewer shots than the one below", (_name, rules, games) => {
  const means = LEVELS.map((level) => meanShots(games, { rules, level }));
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});

test("best finishes a crowded board, where the explanations are too many to count", () => {
  const rules = {
    ...SALVO_RULES,
    fleet: [5, 5, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2].map((length) => ({
      name: "Ship",
      length,
    })),
  };
  expect(meanShots(3, { rules, level: "best" })).toBeLessThan(97);
});

test.each(LEVELS)("%s never shoots beside a sunk ship where ships may not touch", (level) => {
  for (let seed = 0; seed < 10; seed++) {
    const fleet = uniformFleet(RUSSIAN_RULES, seed);
    const sunk = [];
    for (const { x, y, outcome, ship } of sink(
      new AI({ rules: RUSSIAN_RULES, level, seed }),
      RUSSIAN_RULES,
      fleet,
    )) {
      const beside = (wreck) =>
        [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => wreck.hasPoint(x + dx, y + dy)));
      expect(sunk.some(beside)).toBe(false);
      if (outcome === "sunk") sunk.push(fleet[ship]);
    }
  }
});

test.each(["medium", "hard", "best"])(
  "%s goes back for a ship that lay beside a sunk one",
  (level) => {
    for (let seed = 0; seed < 10; seed++) {
      const ai = new AI({ rules: CLASSIC_RULES, level, seed });
      ai.record({ x: 4, y: 4 }, { outcome: "hit" });
      ai.record({ x: 4, y: 5 }, { outcome: "hit" });
      ai.record({ x: 5, y: 5 }, { outcome: "sunk", ship: 4 });
      const { x, y } = ai.nextShot();
      expect(Math.abs(x - 4) + Math.abs(y - 4)).toBe(1);
    }
  },
);

test("a malformed report is refused", () => {
  const ai = new AI({ seed: 1 });
  ai.record({ x: 0, y: 0 }, { outcome: "miss" });
  expect(() => ai.record({ x: 0, y: 0 }, { outcome: "hit" })).toThrow("A1 was already shot");
  expect(() => ai.record({ x: 1, y: 0 }, { outcome: "sunk" })).toThrow(/index into the fleet/);
  expect(() => ai.record({ x: 10, y: 0 }, { outcome: "miss" })).toThrow(/off the board/);
});

describe("learning", () => {
  test("a fleet that never moves is soon sunk without a miss to speak of", () => {
    const fleet = uniformFleet(CLASSIC_RULES, 1);
    expect(
      meanShots(5, { rules: CLASSIC_RULES, pastFleets: Array(5).fill(fleet) }, () => fleet),
    ).toBeLessThan(20);
  });

  test("a habit that is dropped does not stop it", () => {
    const pastFleets = Array(20).fill(uniformFleet(CLASSIC_RULES, 99));
    expect(meanShots(20, { rules: CLASSIC_RULES, pastFleets })).toBeLessThan(62);
  });
});
