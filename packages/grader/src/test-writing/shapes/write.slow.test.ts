import path from "node:path";
import { expect } from "vitest";
import { generateTests } from "../../authoring/generate.js";
import { initProblem } from "../../authoring/init.js";
import {
  check,
  EXAMPLES,
  fileOf,
  scratch,
  snapshotOf,
  testWith,
} from "../../grader.test-support.js";
import { openProblem } from "../../problem-files/load.js";

const withPython = testWith("python3", "--version");
const given = (...steps) => path.join(EXAMPLES, "first-course", ...steps);

async function problemOf(name, examples = "examples") {
  const problem = path.join(scratch(), name);
  const reference = [given(name, "solution.py")];
  const { summary } = await initProblem(problem, { reference, examples: given(name, examples) });
  return { problem, summary: summary.join("\n") };
}

withPython.each([
  ["highest", "examples", /^1\n-1\n$/],
  ["shopping", "examples", /^(\w+)\nAdd - \1\nPay\n$/],
  ["functions", "solution.py", /^second_largest\(\[\d+, \d+, \d+\]\)\n$/],
])(
  "%s: the student's fault is caught, and shrunk within the shape",
  async (name, examples, input) => {
    const { problem, summary } = await problemOf(name, examples);
    expect(summary).toContain("(100%)");
    expect((await check(given(name, "solution.py"), { problem })).score).toBe(100);
    const { score, counterexample } = await check(given(name, "student.py"), { problem });
    expect(score).toBeLessThan(100);
    expect(counterexample.input).toMatch(input);
  },
);

withPython("generate reads back what init wrote, and one seed gives the same tests", async () => {
  const { problem } = await problemOf("highest");
  const written = snapshotOf(problem);
  await generateTests(await openProblem(problem), { force: true });
  expect(snapshotOf(problem)).toEqual(written);
  const hardCoded = fileOf("a.py", 'print("Highest: 12\\nDays of frost: 1")');
  expect((await check(hardCoded, { problem })).score).toBeLessThan(10);
});

withPython.each([
  ["unit-tests", "1 != 2"],
  ["two-parts", "sample/1"],
])("%s: the student gets half of the points", async (name, words) => {
  const { score, fault, tests } = await check(given(name, "student.py"), { problem: given(name) });
  expect(score).toBe(50);
  expect(`${fault} ${tests.map(({ message }) => message)}`).toContain(words);
});
