import { expect, test } from "vitest";
import { AI } from "../index.js";

/** The shots that a level chooses, over many seeds, after these hits. */
function shotsAfter(level, hits) {
  return Array.from({ length: 40 }, (_, seed) => {
    const ai = new AI({ level, seed });
    for (const hit of hits) ai.record(hit, { outcome: "hit" });
    return ai.nextShot();
  });
}

test("hard searches on one colour of a chessboard, and medium on both", () => {
  const colours = (level) => new Set(shotsAfter(level, []).map(({ x, y }) => (x + y) % 2));
  expect([colours("hard").size, colours("medium").size]).toEqual([1, 2]);
});

test("hard follows a line of two hits, and medium shoots all round them", () => {
  const hits = [
    { x: 4, y: 4 },
    { x: 5, y: 4 },
  ];
  const rows = (level) => new Set(shotsAfter(level, hits).map(({ y }) => y));
  expect([rows("hard"), rows("medium")]).toEqual([new Set([4]), new Set([3, 4, 5])]);
});
