import path from "node:path";
import { expect } from "vitest";
import { initProblem } from "../../authoring/init.js";
import { check, fileOf, scratch, snapshotOf, testWith } from "../../grader.test-support.js";
import { toText } from "../../reports/lines.js";
import { textReport } from "../../reports/text.js";

const withPython = testWith("python3", "--version");

const REFERENCE = `
def mean(numbers):
    if not numbers:
        raise ValueError("empty")
    return sum(numbers) / len(numbers)

def lengths(words):
    return {word: len(word) for word in words}
`;
const DOCTESTS = `>>> mean([1, 2])
1.5
>>> mean([])
Traceback (most recent call last):
ValueError: empty
>>> lengths(["to", "a"])
{'to': 2, 'a': 1}
`;

async function problemFrom(name, doctests, count = 8) {
  const problem = path.join(scratch(), "problem");
  const reference = [fileOf("reference.py", REFERENCE)];
  await initProblem(problem, { reference, examples: fileOf(name, doctests), count });
  return problem;
}

withPython(
  "functions are marked by their values, and a fault is shown as one small call",
  async () => {
    const problem = await problemFrom("examples.txt", DOCTESTS, 30);
    const markOf = (source) => check(fileOf("work.py", source), { problem });
    const right = `
from statistics import fmean
def mean(xs):
    print("trying", xs)
    if len(xs) == 0: raise ValueError("no numbers")
    return sum(x / len(xs) for x in xs)
def lengths(ws): return {w: len(w) for w in reversed(ws)}
print(mean([int(input())]))`;
    expect((await markOf(right)).score).toBe(100);

    const unguarded = await markOf(REFERENCE.replace("if not numbers", "if False"));
    expect(unguarded.score).toBeLessThan(100);
    expect(toText(textReport(unguarded))).toContain(
      "  mean([])\n  expected: raises ValueError\n  actual:   raises ZeroDivisionError: division by zero (at work.py:5)",
    );
    const printing = await markOf(REFERENCE.replace(/return (sum.*)/, "print($1)"));
    expect(printing.counterexample.actual).toMatch(/^returns None, and prints: \d/);
    expect((await markOf(REFERENCE.replace("def mean", "def average"))).score).toBe(50);
  },
);

withPython("doctests give the same problem however they are saved", async () => {
  const clean = snapshotOf(await problemFrom("a.txt", DOCTESTS, 2));
  const forms = [
    ["windows.txt", Buffer.from(`\ufeff${DOCTESTS.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["page.md", `# Examples\n\n\`\`\`python\n${DOCTESTS}\`\`\`\n`],
    ["word.txt", DOCTESTS.replace(/"(\w+)"/g, "“$1”").replace(/'(\w+)'/g, "‘$1’")],
    ["starter.py", `def mean(numbers):\n    """\n${DOCTESTS.replace(/^/gm, "    ")}"""\n`],
  ];
  for (const [name, content] of forms) {
    expect(snapshotOf(await problemFrom(name, content, 2)), name).toEqual(clean);
  }
});

withPython.each([
  [">>> mean([1])\n2\n", "a.txt:1: mean([1]) should give 2, and the reference gives 1.0"],
  ["\n>>> mean([1)\n1.0\n", "a.txt:2: this is not Python"],
  ["mean([1]) is 1.0", "there is no doctest here"],
])("a mistake in the doctests is named with its line", async (doctests, message) => {
  await expect(problemFrom("a.txt", doctests)).rejects.toThrow(message);
});
