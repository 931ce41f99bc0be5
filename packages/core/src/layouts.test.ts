import { expect, test } from "vitest";
import { checkView } from "./check-view.js";
import { drawView } from "./draw-view.js";
import { borderAt, hexagonAt } from "./layouts.js";

const cellsOf = (...rows) => rows.map((row) => [...row].map((text) => ({ text: text.trim() })));
const LINE = { kind: "line", colour: "red" };

test("each row of hexagons is drawn half a cell further right", () => {
  const cells = cellsOf("x.", ".o");
  cells[0][1].isAbsent = true;
  const grid = { layout: "hexagons", columnLabels: ["a", "b"], rowLabels: ["1", "2"], cells };
  expect(drawView({ grids: [grid] })).toBe("    a\n1   x   b\n  2   .   o\n");
});

test("on a board of another outline, each label stands beside the first of its hexagons", () => {
  const isOff = (row, column) => Math.abs(row + column - 4) > 2;
  const cells = [0, 1, 2, 3, 4].map((row) =>
    [0, 1, 2, 3, 4].map((column) => ({ text: ".", isAbsent: isOff(row, column) })),
  );
  const grid = { layout: "hexagons", columnLabels: [..."abcde"], rowLabels: [..."12345"], cells };
  expect(drawView({ grids: [grid] }).split("\n", 4)).toEqual([
    "            c   d   e",
    "    1   b   .   .   .",
    "  2   a   .   .   .   .",
    "    3   .   .   .   .   .",
  ]);
});

test("an edge with a piece is drawn as a line between its dots", () => {
  const cells = cellsOf("   ", " A ", "   ");
  cells[0][1].piece = LINE;
  cells[1][0].piece = LINE;
  Object.assign(cells[2][1], { piece: LINE, highlight: "last" });
  const grid = { layout: "edges", columnLabels: ["a", "", "b"], rowLabels: ["1", "", "2"], cells };
  expect(drawView({ grids: [grid] })).toBe("  a   b\n1 +---+\n  | A\n2 +===+\n");
});

test.each([
  [0.5, 0.5, { row: 0, column: 0 }],
  [1, 1.5, { row: 1, column: 0 }],
  // The tip of a hexagon reaches into the next row, and its corners do not fill its own.
  [0.5, 1.1, { row: 0, column: 0 }],
  [0.98, 0.95, { row: 1, column: 0 }],
  [0.3, 1.5, { row: 1, column: -1 }],
])("the point %d, %d is in its hexagon", (x, y, place) => {
  expect(hexagonAt(x, y)).toEqual(place);
});

test("the first border is above and below the board, and the second is beside it", () => {
  const grid = { columnLabels: ["a"], cells: cellsOf("."), borders: ["red", "blue"] };
  const places = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
    [0, 0],
  ];
  expect(places.map((place) => borderAt(grid, ...place))).toEqual([
    "red",
    "red",
    "blue",
    "blue",
    undefined,
  ]);
});

const viewWith = (grid, cell = {}) => ({
  status: "go",
  grids: [{ columnLabels: ["a"], rowLabels: ["1"], cells: [[{ text: ".", ...cell }]], ...grid }],
});

test.each([
  [
    viewWith({ board: "hex" }),
    /grids\[0\]\.board is "hex", but must be one of "frame", .*layout: "hexagons"/,
  ],
  [
    viewWith({}, { piece: { kind: "disc", colour: "green" } }),
    'cells[0][0].piece.colour is "green"',
  ],
  [viewWith({}, { text: 3 }), "cells[0][0].text is 3, but must be string"],
  [viewWith({ rowLabels: undefined }), "grids[0].rowLabels is missing"],
  [viewWith({ columnLabels: [] }), "grids[0] needs one of its columnLabels"],
  [undefined, "the view is missing"],
])("a wrong view names its field: %#", (view, message) => {
  expect(() => checkView(view)).toThrow(message);
});

test("a field that JavaScript has left false or null is absent", () => {
  const view = viewWith({ title: null }, { piece: false, highlight: 0 });
  expect(checkView(view)).toBe(view);
});
