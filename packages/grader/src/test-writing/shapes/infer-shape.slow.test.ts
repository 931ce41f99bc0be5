import { expect, test } from "vitest";
import { describeLines } from "../../authoring/write-shape.js";
import { readCode } from "../source/code.js";
import { inferShape } from "./infer-shape.js";
import { findLayouts } from "./layouts.js";
import { vocabularyOf } from "./vocabulary.js";

/** The reference is the body of a function that is given `input` and `print`, and runs in this process. */
async function shapeOf(source, inputs) {
  const program = new Function("input", "print", "int", source);
  async function ask(text) {
    const lines = text.split("\n").slice(0, -1);
    let output = "";
    const input = () => lines.shift().toString();
    const int = (word) => Number(BigInt(word));
    try {
      program(input, (line) => (output += `${line}\n`), int);
      return output;
    } catch {
      return undefined;
    }
  }
  const tests = inputs.map((input, at) => ({ name: `${at}`, input, expected: "" }));
  const shape = await inferShape(tests, readCode(new Map([["a.js", Buffer.from(source)]])), ask);
  return shape && { ...shape, text: describeLines(shape).join("\n").replace(/^ {2}/gm, "") };
}

const EACH = "let n = int(input()); while (n-- > 0)";

test.each([
  [
    "a fixed few lines",
    "print(int(input()) * int(input()))",
    ["3\n4\n", "10\n2\n"],
    "<number>\n<number-2>",
  ],
  [
    "a count and that many values",
    `${EACH} print(int(input()))`,
    ["2\n5\n7\n", "3\n1\n1\n9\n"],
    "<count>\ncount times:\n  <number>",
  ],
  [
    "a count, another number, and then the values",
    "let n = int(input()); const k = int(input());\nwhile (n-- > 0) print(k * int(input()))",
    ["2\n5\n7\n6\n", "3\n4\n1\n1\n9\n"],
    "<count>\n<number>\ncount times:\n  <number-2>",
  ],
  [
    "values with a separator",
    'print(input().split("; ").map(int))',
    ["1; 5; 2\n", "7; 3\n"],
    "<number>; <number>; …",
  ],
  [
    "values up to a sentinel",
    'for (let line = input(); line !== "stop"; line = input()) print(int(line))',
    ["4\n9\nstop\n", "1\nstop\n"],
    'again and again, up to the line "stop":\n  <number>',
  ],
  [
    "a grid of signs",
    `${EACH} print(input().indexOf("#"))`,
    ["3\n..#\n#..\n...\n", "2\n.#\n#.\n"],
    "<count>\ncount times:\n  <cell><cell>…",
  ],
  [
    "data, commands and a last line",
    `const items = input().split("|");
     for (let line = input(); line !== "End"; line = input()) {
       const [command, value] = line.split(" ");
       if (command === "Cut") items.splice(int(value), 1);
       if (command === "Add") items.push(value);
     }
     print(items)`,
    ["Ax|Bow|Cup\nCut 1\nAdd Dart\nEnd\n", "Egg|Fig\nAdd Gem\nEnd\n"],
    '<name>|<name>|…\nagain and again, up to the line "End":\n  Cut <cut-number>\n  or Add <add-name>',
  ],
])("it finds %s", async (_, source, inputs, lines) => {
  expect((await shapeOf(source, inputs)).text.replace(/new\|old |new /g, "")).toBe(lines);
});

test("the rows of a grid are as long as their own count says, and signs are those of the examples", async () => {
  const source = `const [rows] = input().split(" ").map(int);
    for (let row = 0; row < rows; row++) print(input().split(" ").map(int))`;
  const { kinds } = await shapeOf(source, ["2 3\n1 2 3\n4 -5 6\n", "1 4\n7 8 9 3\n"]);
  expect(kinds.get("row").list.count).toEqual({ kind: "count-2", plus: 0 });
  expect(kinds.get("number").numbers.from).toBeLessThan(-5);
  const positive = await shapeOf(source, ["2 3\n1 2 3\n4 5 6\n", "1 4\n7 8 9 3\n"]);
  expect(positive.kinds.get("number").numbers.from).toBe(1);
});

test("a word, a number of digits or an evenness that every example has is kept", async () => {
  const source = `print(int(input())); ${EACH} print(int(input().split(" ")[1]))`;
  const inputs = ["12345\n1\nJump 4\n", "70000\n2\nJump 8\nJump 2\n", "54321\n1\nJump 6\n"];
  const { text, kinds } = await shapeOf(source, inputs);
  expect(text).toContain("Jump <jump-number>");
  expect(kinds.get("number").numbers).toMatchObject({ from: 10000, to: 99999 });
  expect(kinds.get("jump-number").usualStep).toBe(2);
});

test("an order of lines that is not found gives no shape, and so no invalid test", async () => {
  const source = `for (let size = input(); size !== "0 0"; size = input()) {
    const rows = Array.from({ length: int(size.split(" ")[0]) }, input);
    ${EACH} { const [y, x] = input().split(" ").map(int); print(rows[y - 1][x - 1].toString()); }
  }`;
  const inputs = [
    "2 3\n*..\n.*.\n2\n1 1\n2 3\n1 2\n.*\n1\n1 2\n0 0\n",
    "3 2\n..\n*.\n.*\n3\n1 2\n2 1\n3 2\n0 0\n",
  ];
  expect(await shapeOf(source, inputs)).toBeUndefined();
});

test("examples that countless layouts fit give a bounded number of them", () => {
  const lines = Array(12).fill("1");
  const layouts = findLayouts([lines], vocabularyOf([], lines));
  expect(layouts.length).toBeGreaterThan(0);
  expect(layouts.length).toBeLessThan(60_000);
});
