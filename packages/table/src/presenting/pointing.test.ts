import { expect, test } from "vitest";
import { Picker } from "./picker.js";

function gridOf(layout, side) {
  const labels = new Array(side).fill("");
  const cells = labels.map(() => labels.map(() => ({ text: "" })));
  return { layout, columnLabels: labels, rowLabels: labels, cells };
}

function pickerFor(grid, ...places) {
  const picker = new Picker();
  const gestures = places.map(([row, column]) => ({ move: "m", path: [{ grid: 0, row, column }] }));
  picker.offer(gestures, [grid]);
  return picker;
}

test("a tap in a box means its nearest edge, unless a box can be picked", () => {
  const grid = gridOf("edges", 5);
  const spot = { grid: 0, x: 1.9, y: 1.4 };
  expect(pickerFor(grid, [0, 1]).cellAt(grid, spot)).toEqual({ grid: 0, row: 1, column: 2 });
  expect(pickerFor(grid, [0, 1], [3, 3]).cellAt(grid, spot)).toEqual({
    grid: 0,
    row: 1,
    column: 1,
  });
});

test("the arrow keys reach every edge, and nothing else", () => {
  const grid = gridOf("edges", 5);
  const picker = pickerFor(grid, [0, 1]);
  const reached = new Map([["0 1", picker.cursor]]);
  for (const from of reached.values()) {
    for (const arrow of [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ]) {
      picker.cursor = from;
      picker.step([grid], ...arrow);
      reached.set(`${picker.cursor.row} ${picker.cursor.column}`, picker.cursor);
    }
  }
  expect([...reached.values()].map(({ row, column }) => (row + column) % 2)).toEqual(
    new Array(12).fill(1),
  );
});

test("an absent cell takes no tap, and the arrow keys pass over it", () => {
  const grid = gridOf("hexagons", 3);
  grid.cells[0][1].isAbsent = true;
  const picker = pickerFor(grid, [0, 0]);
  expect(picker.cellAt(grid, { grid: 0, x: 1.5, y: 0.5 })).toBeUndefined();
  picker.step([grid], 0, 1);
  expect(picker.cursor).toEqual({ grid: 0, row: 0, column: 2 });
});
