import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { generateTests } from "../authoring/generate.js";
import {
  check,
  fileOf,
  folderOf,
  graderOf,
  markOf,
  onPosix,
  snapshotOf,
} from "../grader.test-support.js";
import { forStudent } from "../reports/for-student.js";
import { toText } from "../reports/lines.js";
import { textReport } from "../reports/text.js";
import { openProblem } from "./load.js";

const program = (body) =>
  fileOf("main.cjs", `const n = Number(require("fs").readFileSync(0)); ${body}`);
const verdictsOf = async (solution, options) =>
  (await check(solution, options)).tests.map(({ verdict }) => verdict);

test("a test has the tolerance of its own file, or else of its group, with constants as they are written", async () => {
  const testIn = (name) => ({ [`data/${name}.in`]: "1", [`data/${name}.ans`]: "1.0" });
  const problem = folderOf({
    "problem.yaml": "constants:\n  eps: { value: 1e-1, wide: 0.50 }",
    "data/secret/a/test_group.yaml": 'output_validator_args: [float_tolerance, "{{eps}}"]',
    "data/secret/b/test_group.yaml": 'output_validator_args: [float_tolerance, "{{eps.wide}}"]',
    "data/secret/b/2.yaml": "output_validator_args: []",
    "submissions/accepted/a.js":
      'console.log("{{eps}} {{eps.value}} {{eps.wide}} {{other}}".length && "1.0")',
    ...Object.assign(...["sample/1", "secret/a/1", "secret/b/1", "secret/b/2"].map(testIn)),
  });
  expect(await verdictsOf(program("console.log(1.3)"), { problem, shrinkTime: 0 })).toEqual([
    "wrong-answer",
    "wrong-answer",
    "accepted",
    "wrong-answer",
  ]);
  const [{ files }] = (await openProblem(problem)).solutions;
  expect(String(files.get("a.js"))).toContain("1e-1 1e-1 0.50 {{other}}");
});

const VALIDATOR = `const fs = require("fs");
const [input, , feedback, least] = process.argv.slice(2);
const [a, b] = fs.readFileSync(0, "utf8").split(" ").map(Number);
while (a === 99);
if (a === 98) throw new Error("broken");
if (a + b === Number(fs.readFileSync(input)) && a >= least) process.exit(42);
fs.writeFileSync(feedback + "teammessage.txt", "That is another sum.");
fs.writeFileSync(feedback + "judgemessage.txt", "For the judges alone.");
process.exit(43);`;

const TWO_PARTS = {
  "problem.yaml": "limits: { validation_time: 1 }\nconstants: { least: 1 }",
  "output_validator/check.js": VALIDATOR,
  "data/sample/test_group.yaml": 'output_validator_args: ["{{least}}"]',
  "data/sample/1.in": "5",
  "data/sample/1.ans": "2 3",
};

test("an output validator accepts any right answer, and a student sees only their own message", async () => {
  const problem = folderOf(TWO_PARTS);
  expect((await check(program("console.log(1, n - 1)"), { problem })).score).toBe(100);
  const wrong = await check(program("console.log(0, n)"), { problem });
  expect(wrong.verdict).toBe("wrong-answer");
  expect(toText(textReport(wrong))).toMatch(/another sum.\n.*judges alone[^]*0 5[^]*2 3/);
  expect(JSON.stringify(forStudent(wrong))).toContain("another sum");
  expect(JSON.stringify(forStudent(wrong))).not.toContain("judges alone");
});

test.each([
  [99, /output_validator did not end on the test sample\/1; .*validation_time/],
  [98, /output_validator ended with status 1 .* must end with 42/],
])("a validator that fails on the output %i costs no point", async (first, fault) => {
  const result = await markOf(program(`console.log(${first}, 0)`), {
    problem: folderOf(TWO_PARTS),
  });
  expect(result).toMatchObject({ score: null, fault: expect.stringMatching(fault) });
});

onPosix("a validator of the older format may have scripts to build and run it", async () => {
  const problem = folderOf({
    "problem.yaml": "validation: custom\nvalidator_flags: 7",
    "output_validators/seven/build":
      "echo 'read x; [ $x = $4 ] && exit 42; exit 43' > run; chmod +x run",
    "data/secret/1.in": "1",
    "data/secret/1.ans": "anything",
  });
  expect(await verdictsOf(program("console.log(7)"), { problem })).toEqual(["accepted"]);
  expect(await verdictsOf(program("console.log(8)"), { problem })).toEqual(["wrong-answer"]);
});

test("generate writes the answers that are missing, all or none, and nothing is marked without them", async () => {
  const files = {
    "submissions/accepted/a.js":
      'console.log(2n * BigInt(require("fs").readFileSync(0, "utf8").trim()))',
    "data/sample/1.in": "1",
    "data/sample/1.ans": "2n",
    "data/secret/mine/big.in": "\ufeff21\r\n",
  };
  const problem = folderOf(files);
  await expect(graderOf({ problem })).rejects.toThrow(
    /mine\/big.ans: this file is missing; .*generate/,
  );
  expect(await generateTests(await openProblem(problem))).toContain("data/secret/mine/big.ans");
  expect(readFileSync(path.join(problem, "data/secret/mine/big.ans"), "utf8")).toBe("42n\n");
  expect(Object.keys(snapshotOf(problem))).toHaveLength(Object.keys(files).length + 1);

  const withBadInput = folderOf({ ...files, "data/secret/odd.in": "x" });
  await expect(generateTests(await openProblem(withBadInput))).rejects.toThrow(
    /odd.in: .*a.js ended/,
  );
  expect(snapshotOf(withBadInput)).not.toHaveProperty(["data/secret/mine/big.ans"]);
});

test("no test is written on which the validator refuses the reference's own output", async () => {
  const problem = folderOf({
    ...TWO_PARTS,
    "grading.yaml": "input: [<n>]\nkinds: { n: { from: 1, to: 4 } }",
    "submissions/accepted/a.cjs": `console.log(require("fs").readFileSync(0) - 1 + " 1")`,
  });
  const report = await generateTests(await openProblem(problem), { count: 4 });
  const inputs = (await openProblem(problem)).tests(1).map(({ input }) => input.trim());
  expect(inputs.sort()).toEqual(["2", "3", "4", "5"]);
  expect(report).toContain("the output validator refused the reference's output");
  expect(report).toContain("You asked for 4, but no more fair tests were found.");
});
