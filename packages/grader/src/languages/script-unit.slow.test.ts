import { describe, expect, test } from "vitest";
import { check, fileOf, folderOf, markOf, testWith } from "../grader.test-support.js";
import { openProblem } from "../problem-files/load.js";

const withPython = testWith("python3", "--version");
const withPytest = testWith("/usr/bin/python3", "-c", "import pytest");

const problemOf = (files) => folderOf({ "problem.yaml": "name: Area", ...files });
const verdictsOf = ({ tests }) =>
  Object.fromEntries(tests.map(({ name, verdict }) => [name, verdict]));

const AREA = "def area(a, b):\n    return a * b\n";
const SUM = AREA.replace("*", "+");

const UNITTEST = `
import unittest
from shapes import area
class Base:
    def test_square(self): self.assertEqual(area(2, 2), 4)
class Areas(Base, unittest.TestCase):
    def test_each(self):
        for a in (2, 3):
            with self.subTest(a=a): self.assertEqual(area(a, 2), 2 * a)
    @unittest.skip("not yet")
    def test_later(self): self.fail()
`;
const PYTEST = `
import pytest
from shapes import area
def test_square(side): assert area(side, side) == 4
@pytest.mark.parametrize("a", [2, 3])
def test_each(a): assert area(a, 2) == 2 * a
`;

describe("Python", () => {
  const withUnittest = (source = UNITTEST) =>
    problemOf({ "unit/test_area.py": source, "submissions/accepted/shapes.py": AREA });

  withPython(
    "unittest finds the tests, a skipped one is not scored, and one file may have any name",
    async () => {
      const problem = withUnittest();
      expect((await check(fileOf("mine.py", AREA), { problem })).score).toBe(100);
      const wrong = await check(fileOf("shapes.py", SUM), { problem });
      expect(verdictsOf(wrong)).toEqual({
        "test_area.Areas.test_each": "wrong-answer",
        "test_area.Areas.test_square": "accepted",
      });
      expect(wrong.tests[0].message).toMatch(/^\(a=3\): 5 != 6/);
    },
  );

  withPytest(
    "pytest has its fixtures and parameters, and no file of the solution configures it",
    async () => {
      const problem = problemOf({
        "unit/test_area.py": PYTEST,
        "unit/conftest.py":
          "import pytest\nfrom shapes import area\n@pytest.fixture\ndef side(): return 2",
      });
      const conftest = "def pytest_pyfunc_call(pyfuncitem): return True";
      const wrong = await check(folderOf({ "shapes.py": SUM, "conftest.py": conftest }), {
        problem,
      });
      expect(verdictsOf(wrong)).toEqual({
        "test_area.test_square": "accepted",
        "test_area.test_each": "wrong-answer",
      });
      expect(wrong.tests[1].message).toContain("assert 5 == (2 * 3)");
      const misnamed = await check(fileOf("shapes.py", "def Area(): pass"), { problem });
      expect(misnamed.tests[0].message).toContain("cannot import name 'area'");
    },
  );

  withPython.each([
    ["ends the program", "import os; os._exit(0)"],
    ["asks for input as it is loaded", `${AREA}input()`],
    ["reads the problem's tests", `${AREA}open("PROBLEM/unit/test_area.py")`],
  ])("a solution that %s passes no test", async (_, source) => {
    const problem = withUnittest();
    const work = fileOf("shapes.py", source.replace("PROBLEM", problem.replaceAll("\\", "/")));
    expect((await check(work, { problem })).score).toBe(0);
  });

  withPython.each([
    ["is no Python", `${UNITTEST}\n    def test_broken(self:`, /test_area.py/],
    [
      "would never be awaited",
      `${UNITTEST}\n    async def test_a(self): pass`,
      /nothing would await it/,
    ],
    [
      "is in a class that unittest passes over",
      `${UNITTEST}\nclass More:\n    def test_a(self): pass`,
      /does not find the test More.test_a/,
    ],
  ])("a test that %s is the problem's error", async (_, source, message) => {
    const result = await markOf(fileOf("shapes.py", AREA), { problem: withUnittest(source) });
    expect(result.verdict).toBe("judge-error");
    expect(result.fault).toMatch(message);
  });
});

const NODE_TEST = `
import assert from "node:assert/strict";
import { describe, it, test } from "node:test";
import { area } from "../shapes.mjs";
describe("area", () => {
  it("of a square", () => assert.equal(area(2, 2), 4));
  for (const a of [3]) it(\`of \${a} (by 2)\`, async () => assert.equal(area(a, 2), 2 * a));
});
test("later", { skip: true }, () => assert.fail());
`;

test("node:test finds the tests, and a failed assertion is shown", async () => {
  const right = "export const area = (a, b) => a * b;";
  const problem = problemOf({
    "unit/area.test.js": NODE_TEST,
    "submissions/accepted/shapes.mjs": right,
  });
  expect((await check(fileOf("shapes.mjs", right), { problem })).score).toBe(100);
  const wrong = await check(fileOf("shapes.mjs", right.replace("*", "+")), { problem });
  expect(verdictsOf(wrong)).toEqual({
    "area.test.area › of a square": "accepted",
    "area.test.area › of 3 (by 2)": "wrong-answer",
  });
  expect(wrong.tests[1].message).toMatch(/5 !== 6[^]*at area.test.js:7/);
  expect((await check(fileOf("shapes.mjs", `${right} process.exit(0)`), { problem })).score).toBe(
    0,
  );
});

test.each([
  ["unit/area_test.go", "package main", /area_test.go: this cannot be run/],
  ["unit/area.test.js", 'test("a", () => {})', /the judge runs only node:test/],
  ["unit/test_a.py", "def test_a(): pass\ndef test_a(): pass", /test_a is defined twice/],
  ["unit/check.py", "print(1)", /there is no test here/],
])("%s is refused, and not passed over", async (name, source, message) => {
  await expect(openProblem(problemOf({ [name]: source }))).rejects.toThrow(message);
});
