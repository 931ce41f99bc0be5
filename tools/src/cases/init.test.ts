import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../packages/grader/src/grader.test-support.js";
import { missedFaults } from "../../../packages/grader/src/test-writing/catching.test-support.js";
import { EXERCISES } from "../../../packages/grader/src/test-writing/exercises.test-support.js";
import { JUDGE } from "../paths.js";
import { casePath, listCases, readCase, run } from "./run.test-support.js";

test("the exam's two official examples are enough to catch nine faults in ten", async () => {
  const examples = listCases("monsters", /\.000\..*\.in\.txt$/).map((name) =>
    readCase("monsters", name),
  );
  const exercise = { ...EXERCISES.monsters, examples };
  expect((await missedFaults(exercise)).length).toBeLessThanOrEqual(exercise.faults.length / 10);
});

function initCase(name) {
  const problem = path.join(scratch(), name);
  const given = (file) => casePath("exercises", name, file);
  const { stdout } = run(JUDGE, [
    "init",
    problem,
    "--reference",
    given("reference.py"),
    "--examples",
    given("examples"),
  ]);
  const resultOf = (file) =>
    JSON.parse(run(JUDGE, ["check", "--json", given(file), "--problem", problem]).stdout);
  function lostBy(file) {
    const { rules } = resultOf(file);
    return rules.filter(({ earned }) => earned === 0).map((rule) => rule.name);
  }
  return { stdout, lostBy, resultOf };
}

test("one-letter: a typo loses its own rule, and another order of the checks loses none", () => {
  const { lostBy } = initCase("one-letter");
  expect(lostBy("wrong/typo.py")).toEqual(["Add: <name> is already created."]);
  expect(lostBy("right/other_order.py")).toEqual([]);
});

test("capacity: both sizes of tank are filled", () => {
  const { stdout, lostBy } = initCase("capacity");
  expect(lostBy("wrong/no_limit.py")).toEqual(["AddFish: Not enough capacity."]);
  expect(stdout).toContain("(100%)");
});

test("stray-newline: the answer before the empty line is tested, and the line is pointed out", () => {
  const { stdout, lostBy } = initCase("stray-newline");
  expect(lostBy("wrong/slowest_wins.py")).toEqual(["Race: <name> wins."]);
  expect(stdout).toContain("It prints an empty line after its answer to Race");
});

test.each(["counted-numbers", "list-then-commands", "matrix"])(
  "%s: what is right scores 100, and what is wrong less",
  (name) => {
    const { resultOf } = initCase(name);
    const files = readdirSync(casePath("exercises", name), { recursive: true });
    for (const file of files.filter((each) => each.endsWith(".py"))) {
      expect(resultOf(file).score === 100, file).toBe(!file.startsWith("wrong"));
    }
  },
);
