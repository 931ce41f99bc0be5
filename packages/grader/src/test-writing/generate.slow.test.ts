import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { generateTests } from "../authoring/generate.js";
import { initProblem } from "../authoring/init.js";
import {
  check,
  example,
  EXAMPLES,
  fileOf,
  folderOf,
  markOf,
  ONE_TEST,
  scratch,
  testWith,
} from "../grader.test-support.js";
import { outcomesOf } from "../problem-files/folder.test-support.js";
import { openProblem } from "../problem-files/load.js";
import { initFrom, missedFaults } from "./catching.test-support.js";
import { EXERCISES } from "./exercises.test-support.js";
import { FEW, monsters, onDrop, scores } from "./generate.test-support.js";

test.each(Object.keys(EXERCISES))(
  "the tests written for %s catch at least nine faults in ten",
  async (name) => {
    expect((await missedFaults(EXERCISES[name])).length).toBeLessThanOrEqual(
      EXERCISES[name].faults.length / 10,
    );
  },
);

test("a corrected grammar is generated from again, alike for one seed, and only when told to replace", async () => {
  const made = await initFrom(monsters.reference, monsters.examples, FEW);
  const corrected = made
    .read("grading.yaml")
    .replaceAll("longest: 300", "longest: 5")
    .replace("Fight <old player>", "Fight <old player after AddPlayerCard>");
  writeFileSync(path.join(made.folder, "grading.yaml"), corrected);
  const again = async (options) =>
    generateTests(await openProblem(made.folder), { ...FEW, ...options });
  await expect(again()).rejects.toThrow("--force");
  await again({ force: true });
  const tests = made.tests();
  expect(tests.length).toBe(6);
  expect(tests.some(({ input }) => /(Beginner|Trap) \S{6}/.test(input))).toBe(false);
  const fights = tests.flatMap(({ input }) =>
    [...input.matchAll(/^Fight (\S+)/gm)].map(({ 1: name, index }) =>
      input.slice(0, index).includes(`AddPlayerCard ${name} `),
    ),
  );
  expect(new Set(fights)).toEqual(new Set([true]));
  await again({ force: true, jobs: 1 });
  expect(made.tests()).toEqual(tests);
});

test.each([
  ["crashes", "throw new Error();"],
  ["hangs", "for (;;);"],
  ["varies", "return `${Math.random()}`;"],
  ["prints a runtime's text", 'return "Cannot invoke \\"String.length()\\"";'],
])("no test has a line on which the reference %s", async (_, action) => {
  const tests = (await initFrom(onDrop(action), scores.examples, { count: 3 })).tests();
  const marked = fileOf("marked.mjs", onDrop('return "UNFAIR";'));
  const data = folderOf(
    Object.fromEntries(
      tests.flatMap(({ input, expected }, at) => [
        [`${at + 1}.in`, input],
        [`${at + 1}.out`, expected],
      ]),
    ),
  );
  expect((await check(marked, { tests: data })).verdict).toBe("accepted");
});

testWith("javac", "-version")(
  "a Java reference gives a structure, which it passes and another design does not",
  async () => {
    const problem = path.join(scratch(), "problem");
    const reference = [path.join(EXAMPLES, "monsters-java")];
    await initProblem(problem, { reference, examples: ONE_TEST, count: 2 });
    expect(await outcomesOf(problem)).toEqual(new Set(["right"]));
    const concrete = folderOf(
      example("monsters-java", ["abstract class BaseCard", "class BaseCard"]),
    );
    expect(await check(concrete, { problem })).toMatchObject({
      fault: "BaseCard must be a public abstract class",
      points: { parts: [{ earned: 45 }, { earned: 150 }] },
    });
    appendFileSync(path.join(problem, "structure.yaml"), "  Dragon: {}\n");
    expect((await markOf(concrete, { problem })).fault).toMatch(
      /problem has a mistake: structure.yaml: .*Dragon is missing/,
    );
  },
);
