import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  example,
  fileOf,
  folderOf,
  testWith,
} from "../grader.test-support.js";
import { EXAMPLES, judge, scratch } from "../../../../apps/judge/src/judge.test-support.js";
import { initFrom, missedFaults } from "./catching.test-support.js";
import { EXERCISES } from "./exercises.test-support.js";
import { FEW, monsters, onDrop, scores } from "./generate.test-support.js";

test.each(Object.keys(EXERCISES))(
  "the tests written for %s catch at least nine faults in ten",
  (name) => {
    expect(missedFaults(EXERCISES[name]).length).toBeLessThanOrEqual(
      EXERCISES[name].faults.length / 10,
    );
  },
);

test("a corrected grammar is generated from again, alike for one seed, and only when told to replace", () => {
  const made = initFrom(monsters.reference, monsters.examples, ...FEW);
  const corrected = made
    .read("grading.yaml")
    .replaceAll("longest: 300", "longest: 5")
    .replace("Fight <old player>", "Fight <old player after AddPlayerCard>");
  writeFileSync(path.join(made.folder, "grading.yaml"), corrected);
  const again = (...flags) => judge(["generate", "--problem", made.folder, ...flags]).status;
  expect([again(), again("--force")]).toEqual([2, 0]);
  const tests = made.tests();
  expect([tests.length, tests.some(({ input }) => /(Beginner|Trap) \S{6}/.test(input))]).toEqual([
    6,
    false,
  ]);
  const fights = tests.flatMap(({ input }) =>
    [...input.matchAll(/^Fight (\S+)/gm)].map(({ 1: name, index }) =>
      input.slice(0, index).includes(`AddPlayerCard ${name} `),
    ),
  );
  expect(new Set(fights)).toEqual(new Set([true]));
  again("--force", "--jobs", "1");
  expect(made.tests()).toEqual(tests);
});

test.each([
  ["crashes", "throw new Error();"],
  ["hangs", "for (;;);"],
  ["varies", "return `${Math.random()}`;"],
  ["prints a runtime's text", 'return "Cannot invoke \\"String.length()\\"";'],
])("no test has a line on which the reference %s", (_, action) => {
  const tests = initFrom(onDrop(action), scores.examples, "--count", "4").tests();
  const marked = fileOf("marked.mjs", onDrop('return "UNFAIR";'));
  const data = folderOf(
    Object.fromEntries(
      tests.flatMap(({ input, expected }, at) => [
        [`${at + 1}.in`, input],
        [`${at + 1}.out`, expected],
      ]),
    ),
  );
  expect(judge(["check", marked, "--tests", data]).stdout).toMatch(/^accepted/);
});

testWith("javac", "-version")(
  "a Java reference gives a structure, which it passes and another design does not",
  () => {
    const folder = path.join(scratch(), "problem");
    judge([
      "init",
      folder,
      "--reference",
      path.join(EXAMPLES, "monsters-java"),
      "--examples",
      path.join(EXAMPLES, "scripts"),
      "--count",
      "2",
    ]);
    expect(judge(["verify", folder]).status).toBe(0);
    const concrete = folderOf(
      example("monsters-java", ["abstract class BaseCard", "class BaseCard"]),
    );
    expect(judge(["check", concrete, "--problem", folder]).stdout).toMatch(
      /BaseCard must be a public abstract class[^]*structure 45 of 50, logic 150/,
    );
    appendFileSync(path.join(folder, "structure.yaml"), "  Dragon: {}\n");
    expect(judge(["check", concrete, "--problem", folder])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/problem has a mistake: structure.yaml: .*Dragon is missing/),
    });
  },
);
