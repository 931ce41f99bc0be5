import { createRandom } from "@games/core";
import { expect, test } from "vitest";
import { readGrading } from "../problem-files/grading-yaml.js";
import { readValid } from "./conditions.js";
import { draftInput, EDGE_STYLES } from "./draft-input.js";
import { smallerInputs } from "./smaller.js";

const shapeIn = (text) => readGrading(Buffer.from(text)).shape;

const MAZE = `
input:
  - <rows> <columns>
  - times: rows
    lines: [<row>]
  - until: End
    lines:
      - one_of: ["Go <step>", "Say <new word>"]
kinds:
  rows: { from: 2, to: 5 }
  columns: { from: 2, to: 6 }
  cell: { words: [".", "#", S], once: [S] }
  row: { list: <cell>, separator: "", length: columns }
  step: { from: -9, to: 9 }
  word: { like: [Ann] }
`;

/** Checks the input without the reader that is being tested. */
function expectMaze(input) {
  const [size, ...lines] = input.trimEnd().split("\n");
  const [rows, columns] = size.split(" ").map(Number);
  const grid = lines.slice(0, rows);
  expect(grid.map(({ length }) => length)).toEqual(Array(rows).fill(columns));
  expect(grid.join("")).toMatch(/^[.#]*S[.#]*$/);
  expect(lines.slice(rows).join("\n")).toMatch(/^((Go -?\d|Say \w+)\n)+End$/);
}

test("every draft keeps to its shape, and so does every smaller input", () => {
  const shape = shapeIn(MAZE);
  for (const [seed, style] of [...EDGE_STYLES, {}, { isWide: true }].entries()) {
    const input = draftInput(shape, style, createRandom(seed));
    expectMaze(input);
    for (const smaller of smallerInputs(shape, input)) {
      expectMaze(smaller);
      expect(smaller).not.toBe(input);
    }
  }
});

const COUNTED = `
input: [<n>, { times: n, lines: [<value>] }]
kinds:
  n: { from: 1, to: 6 }
  value: { from: -50, to: 50 }
`;

test("the edge cases are the fewest, equal values, either end as the extreme, and all below zero", () => {
  const valuesOf = (style) =>
    draftInput(shapeIn(COUNTED), style, createRandom(1)).trimEnd().split("\n").slice(1).map(Number);
  const [rising, falling] = [valuesOf({ order: "rising" }), valuesOf({ order: "falling" })];
  expect(valuesOf({ size: "fewest" })).toHaveLength(1);
  expect(new Set(valuesOf({ order: "equal" })).size).toBe(1);
  expect(rising.at(-1)).toBe(Math.max(...rising));
  expect(falling[0]).toBe(Math.max(...falling));
  expect(Math.max(...valuesOf({ isNegative: true }))).toBeLessThan(0);
});

test("a count that is not met, however large, is no input of the shape", () => {
  expect(readValid(shapeIn(COUNTED), "2\n1\n2\n")).toBeDefined();
  expect(readValid(shapeIn(COUNTED), "5000000000\n1\n2\n")).toBeUndefined();
});

test.each([
  ["to: 6", "to: 5000000", /grading.yaml:4: .*more than 100,000 values/],
  ["times: n", "times: m", /grading.yaml:2: .*there is no kind "m"/],
  ["<n>, ", "", /<n> must stand earlier/],
  ["from: 1,", "from: -1,", /n must be a list, or whole numbers from 0 up/],
])("%s as %s is refused with its line", (from, to, message) => {
  expect(() => shapeIn(COUNTED.replace(from, to))).toThrow(message);
});

test("a list that must be sorted is no input of the shape once it falls", () => {
  const shape = shapeIn(`
input: [<prices>]
kinds:
  price: { from: 1, to: 9 }
  prices: { list: <price>, sorted: true }
`);
  expect(readValid(shape, "1 2 2 9\n")).toBeDefined();
  expect(readValid(shape, "1 3 2\n")).toBeUndefined();
});
