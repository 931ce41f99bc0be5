import { expect, test } from "vitest";
import { AI } from "../index.js";

/** The share of classic ships that lie along an edge, where the fewest placements cross them. */
function shareAlongEdges(level) {
  const ships = [];
  for (let seed = 0; seed < 40; seed++) ships.push(...new AI({ level, seed }).placeFleet());
  const alongEdges = ships.filter(({ x, y, horizontal }) => [0, 9].includes(horizontal ? y : x));
  return alongEdges.length / ships.length;
}

test("best hides its ships along the edges far more often than chance would", () => {
  // Two lines in ten are edges.
  expect(shareAlongEdges("easy")).toBeCloseTo(0.2, 1);
  expect(shareAlongEdges("best")).toBeGreaterThan(0.45);
});
