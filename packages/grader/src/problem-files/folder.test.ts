import { expect, test } from "vitest";
import { check, fileOf, folderOf, markOf } from "../grader.test-support.js";
import {
  ANSWER,
  DATA,
  RIGHT,
  SCRIPT,
  UPPER_MEDIAN,
  WITH_REFERENCE,
} from "./folder.test-support.js";
import { openProblem } from "./load.js";

const checkAgainst = (problem, source) =>
  markOf(fileOf("main.mjs", source), { problem: folderOf(problem) });

test("without a reference, a script is only cut after the line that went wrong", async () => {
  expect((await checkAgainst(DATA, UPPER_MEDIAN)).counterexample).toMatchObject({
    input: SCRIPT.replace("Drop A\n", ""),
    expected: ANSWER.replace("Dropped 1\n", ""),
    minimal: false,
  });
});

test("where a failure has no rule, the advice says which test fails", async () => {
  const problem = { "data/secret/1.in": "1", "data/secret/1.ans": "one" };
  expect((await checkAgainst(problem, 'console.log("two")')).fault).toBe("The test secret/1 fails");
});

test("samples are not scored, and the checker and limits are the package's unless an option says otherwise", async () => {
  const problem = folderOf({
    "problem.yaml": "validator_flags: float_tolerance 0.1\nlimits:\n  output: 0.001",
    "data/sample/1.in": "",
    "data/sample/1.ans": "other",
    "data/secret/1.in": "",
    "data/secret/1.ans": "yes 1.0",
  });
  const scoreOf = async (printed, checker) =>
    (
      await check(fileOf("main.js", `console.log(${JSON.stringify(printed)})`), {
        problem,
        checker,
      })
    ).score;
  expect(await scoreOf("YES\n1.05")).toBe(100);
  expect(await scoreOf("YES\n1.05", "trim")).toBe(0);
  expect(await scoreOf(`yes 1${" ".repeat(2000)}`)).toBe(0);
});

test("a wrong answer file costs nobody anything, and is named with its line", async () => {
  expect(
    await checkAgainst(
      { ...WITH_REFERENCE, "data/secret/a/1.ans": ANSWER.replace("total 3", "total 4") },
      RIGHT,
    ),
  ).toMatchObject({
    score: null,
    fault: expect.stringMatching(
      /data\/secret\/a\/1.ans:5: this has .*total 4.* submissions\/accepted\/a.mjs prints/,
    ),
  });
});

test("a reference that does not build takes no point from anybody", async () => {
  const problem = { ...DATA, "submissions/accepted/a.mjs": "oops(" };
  expect(
    await Promise.all([RIGHT, UPPER_MEDIAN].map((source) => checkAgainst(problem, source))),
  ).toMatchObject([
    { score: 100 },
    { score: null, fault: expect.stringMatching(/a.mjs does not build: a.mjs:1/) },
  ]);
});

test("a wrong summary is not blamed on the last command", async () => {
  const counter = (start) =>
    `import fs from "fs"; console.log(${start} + fs.readFileSync(0, "utf8").split("Add").length)`;
  const problem = {
    "data/secret/1.in": "Add a\nAdd b\nEnd\n",
    "data/secret/1.ans": "3",
    "submissions/accepted/a.mjs": counter(0),
  };
  expect((await checkAgainst(problem, counter(1))).brokenRules).toEqual([
    expect.stringMatching(/at the end/),
  ]);
});

test("a given driver replaces the student's own", async () => {
  const problem = folderOf({
    "data/secret/1.in": "4",
    "data/secret/1.ans": "8",
    "given/main.js": 'console.log(require("./twice")(require("fs").readFileSync(0)))',
  });
  const sent = folderOf({
    "work/main.js": "console.log(9)",
    "work/twice.js": "module.exports = (n) => 2 * n",
  });
  expect((await check(sent, { problem })).score).toBe(100);
});

test.each([
  [
    "problem.yaml",
    "name: a\ntype: interactive",
    /problem.yaml:2: .*does not support interactive problems/,
  ],
  ["problem.yaml", "validation: custom", /problem.yaml:1: .*no program in output_validators/],
  ["problem.yaml", "limits:\n  memroy: 5", /problem.yaml:2: "memroy": .*did you mean memory\?/],
  [
    "problem.yaml",
    "\nlimits:\n  time_limit: 1,5",
    /problem.yaml:3: "time_limit": this must be a number/,
  ],
  ["problem.yaml", "validator_flags: float_tolerance", /problem.yaml:1: .*needs a number/],
  ["problem.yaml", "name: a\nlimits:\n\tmemory: 64", /problem.yaml:3: Tabs/],
  ["output_validators/check.py", "", /check.py: move it to output_validator/],
  [
    "data/secret/testdata.yaml",
    "output_validator_flags: case_sensitiv",
    /testdata.yaml:1: .*no flag case_sensitiv/,
  ],
  ["data/secret/a/1.yaml", "args: [x]", /1.yaml:1: .*arguments for solutions/],
  ["problem.yaml", "constants:\n  k: { tex: 5 }", /problem.yaml:2: .*the key value/],
  ["data/secret/2.ans", "", /data\/secret\/2.in: this file is missing/],
  ["data/secret/2.in.txt", "", /2.in.txt: .*X.in and X.ans/],
  ["grading.yaml", "checker: loose", /grading.yaml:1: "checker": this must be one of/],
  ["grading.yaml", "avoid:\n  - ok\n  - '('", /grading.yaml:3: .*regular expression/],
  [
    "grading.yaml",
    "commands:\n  Add:\n    form: Add <nmae>\nkinds:\n  name: { words: [a] }",
    /grading.yaml:3: .*did you mean name\?/,
  ],
  ["grading.yaml", "kinds:\n  age: { from: 5 }", /grading.yaml:2: "age": .*both from and to/],
  ["grading.yaml", "points: { unit: 5 }", /grading.yaml:1: .*give points for logic/],
  ["grading.yaml", "unit_weights:\n  NoTest: 2", /grading.yaml:2: .*no such test/],
  [
    "structure.yaml",
    "classes:\n  A:\n    methods:\n      - size",
    /structure.yaml:4: .*write it as/,
  ],
  ["problem.yaml", "\nname: &a [*a]", /problem.yaml:2: \*a stands inside itself/],
  ["grading.yaml", `avoid: ${"[".repeat(51)}x${"]".repeat(51)}`, /grading.yaml:1: .* 50 levels/],
  ["unit/A.java", "class A {}", /no test here for JUnit/],
])("a problem whose %s is %j is refused with its place", async (name, text, message) => {
  await expect(openProblem(folderOf({ ...DATA, [name]: text }))).rejects.toThrow(message);
});

test.each(["[", "- ", "{a: "])(
  "a YAML file of very many %j is refused with its limit",
  async (opening) => {
    const problem = folderOf({ ...DATA, "problem.yaml": `name:\n ${opening.repeat(100_000)}` });
    await expect(openProblem(problem)).rejects.toThrow(/problem.yaml.* more than 50 levels deep$/);
  },
);
