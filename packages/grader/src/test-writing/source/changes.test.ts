import { expect, test } from "vitest";
import { changesTo, describeChange } from "./changes.js";
import { readCode } from "./code.js";
import { hasTie, nudgedCopiesOf, preciseCopyOf } from "./rounding.js";

const codeOf = (name, text) => readCode(new Map([[name, Buffer.from(text)]]));
const changesIn = (name, text) => changesTo(codeOf(name, text)).map(describeChange);

test.each([
  ["a.py", "if a and f(b or c):\n    pass\n", ["a", "f(b or c)"]],
  ["A.java", "if (a || f(b && c)) {}", ["a", "f(b && c)"]],
])("in %s, each side of a condition is left out", (name, text, sides) => {
  expect(changesIn(name, text)).toEqual(
    expect.arrayContaining(sides.map((side) => `without the check ${side}`)),
  );
});

test("a line that reads is changed in what it works out, and never left out", () => {
  expect(changesIn("a.py", "total += int(input())\n")).toEqual([
    "-= for += in total += int(input())",
  ]);
});

test.each([
  [
    "without continue",
    "for x in y:\n    if x:\n        continue\n    else:\n        f()\n",
    "    g()\n",
  ],
  [">= for > in if x > best:", "if x > best:\n    best = x\n", "    place = at\n"],
])("%s is tried only where it can make a difference", (change, harmless, more) => {
  expect(changesIn("a.py", harmless)).not.toContain(change);
  expect(changesIn("a.py", harmless + more)).toContain(change);
});

test("a boundary that two branches share is moved once", () => {
  const changes = changesIn("a.py", "if x < 20:\n    pass\nelif x >= 20 and x < 40:\n    pass\n");
  expect(changes.filter((change) => / for 20 |check x >= 20$/.test(change))).toEqual([
    "21 for 20 in if x < 20:",
    "19 for 20 in if x < 20:",
  ]);
});

test("copies show where an answer rests on rounding", () => {
  const code = codeOf("a.py", 'if x > 0.1: print(f"{x * 0.85 * 0.5:.2f}", y * 0.85)');
  expect(preciseCopyOf(code).get("a.py")).toContain(":.9f}");
  expect(nudgedCopiesOf(code)[0].get("a.py")).toMatch(/x > 0\.1: .* y \* 0\.85000000000\d+\)/);
  expect(hasTie("Sum: 2.12", "Sum: 2.125000000")).toBe(true);
  expect(hasTie("Sum: 2.12", "Sum: 2.124000000")).toBe(false);
  expect(hasTie("-0.00", "-0.001000000")).toBe(true);
});
