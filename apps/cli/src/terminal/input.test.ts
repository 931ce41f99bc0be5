import { expect, test } from "vitest";
import { keyOf, parseInput } from "./input.js";

const keysIn = (text) => parseInput(text).inputs.map((input) => keyOf(input) ?? input.action);

test.each([
  ["the Linux console's F1 and F2", "\x1b[[A\x1b[[B", ["help"]],
  ["the application keypad", "\x1bOq\x1bOm\x1bOy\x1bOM", ["1", "-", "9", "enter"]],
  ["arrows in both modes, and with Ctrl", "\x1b[A\x1bOB\x1b[1;5C", ["up", "down", "right"]],
  ["a drag", "\x1b[<0;1;1M\x1b[<32;2;1M\x1b[<0;2;1m", ["press", "move", "release"]],
  ["the wheel, and a click with Shift", "\x1b[<65;1;1M\x1b[<4;1;1M", ["down", "press"]],
  ["a pasted line", "é4\r\n", ["é", "4", "enter"]],
])("%s", (_name, text, keys) => {
  expect(keysIn(text)).toEqual(keys);
});

test("a mouse report reads the same wherever it is split", () => {
  const report = "\x1b[<0;123;45M";
  for (let at = 1; at < report.length; at++) {
    const first = parseInput(report.slice(0, at));
    expect([...first.inputs, ...parseInput(first.rest + report.slice(at)).inputs]).toEqual([
      { kind: "mouse", x: 122, y: 44, action: "press" },
    ]);
  }
});
