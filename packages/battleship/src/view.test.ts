import { Match } from "@games/core";
import { expect, test } from "vitest";
import { battleship } from "./index.js";

function after(moves, choices) {
  const match = Match.start(battleship, { seed: 1, choices });
  for (const move of moves.split(" ")) match.play(move);
  return match;
}

const LETTERS = { miss: "o", hit: "X", sunk: "#", excluded: "/" };
/** The top left corner of the enemy's sea, as player 1 sees it. */
const corner = (match) =>
  match
    .view(1)
    .grids[1].cells.slice(0, 3)
    .map((row) =>
      row
        .slice(0, 6)
        .map(({ mark }) => LETTERS[mark] ?? ".")
        .join(""),
    );

test("a sunk ship differs from a hit one only as far as the shooter can know", () => {
  // The short ship is at B1 and C1, and the long one starts at D1. It could as well be at C1 and D1.
  const match = after("A9h A10h D1h B1h B1 D1 C1", { fleet: "3,2", "shoot-again": true });
  expect(corner(match)[0]).toBe(".X#X..");
  match.play("E1");
  match.play("F1");
  expect(corner(match)[0]).toBe(".#####");
});

test("where ships may not touch, the cells that cannot hold one are crossed off", () => {
  const match = after("A8h A10h E2v A1h A1 B1 E2", {
    fleet: "3,2",
    "shoot-again": true,
    "no-touch": true,
  });
  expect(corner(match)).toEqual(["##//./", "///.X.", "..././"]);
});

test.each([
  ["a1 B2, 3c", { moves: ["A1", "B2", "C3"] }],
  ["b 2", { moves: ["B2"] }],
  ["a1 a1", { reason: "A1 is there twice" }],
  ["a1 z9", { reason: "z9 is off the board" }],
  ["a1 a2 a3 a4", { reason: "that is 4 shots, and you have 3" }],
])("the volley %j", (line, parsed) => {
  expect(after("A1h A2h A3h A1h A2h A3h", { fleet: "2,2,2", salvo: true }).parse(line)).toEqual(
    parsed,
  );
});

test("shots that are already aimed count against a typed volley", () => {
  const match = after("A1h A2h A3h A1h A2h A3h J1", { fleet: "2,2,2", salvo: true });
  expect(match.parse("a1 a2 a3")).toEqual({ reason: "that is 3 shots, and you have 2" });
  expect(match.parse("a1 j1")).toEqual({ reason: "J1 is already in this volley" });
});

test("a whole volley stays marked as the last one while the enemy answers it", () => {
  const match = after("A1h A2h A1h A2h J1 J2 H5 H6", { fleet: "2,2", salvo: true });
  const markedRows = ({ cells }) =>
    cells.flatMap((row, y) => (row.some(({ highlight }) => highlight === "last") ? [y + 1] : []));
  expect(match.view(1).grids.map(markedRows)).toEqual([
    [5, 6],
    [1, 2],
  ]);
});
