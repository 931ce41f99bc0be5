import { expect, test } from "vitest";
import { Canvas } from "./canvas.js";
import { colourCode } from "./colours.js";

function canvasWith(text, style) {
  const canvas = new Canvas(10, 2, { depth: 8, unicode: true, animation: false });
  canvas.put(0, 1, text, style);
  return canvas;
}

test("only the characters that changed are sent", () => {
  expect(canvasWith("abcde").changesSince(canvasWith("abcde"))).toBe("");
  expect(canvasWith("abXde").changesSince(canvasWith("abcde"))).toBe("\x1b[2;3H\x1b[0mX");
  expect(canvasWith("a", { bold: true }).changesSince(canvasWith("a"))).toBe("\x1b[2;1H\x1b[0;1ma");
});

test("text cannot drive the terminal", () => {
  expect(canvasWith("\x1b[2J").changesSince(undefined)).not.toContain("\x1b[2J");
});

test("a colour becomes the nearest that the terminal has", () => {
  const codes = [24, 8, 4, 1].map((depth) => colourCode(0x005fd7, "background", depth));
  expect(codes).toEqual(["48;2;0;95;215", "48;5;26", "", ""]);
  expect([
    colourCode(0x3a3a3a, "foreground", 8),
    colourCode("bright red", "foreground", 4),
  ]).toEqual(["38;5;237", "91"]);
});
