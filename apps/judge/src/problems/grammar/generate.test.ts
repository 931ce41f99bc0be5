import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { example, fileOf, folderOf, testWith } from "../../grader.test-support.js";
import { EXAMPLES, judge, scratch } from "../../judge.test-support.js";
import { initFrom, missedFaults } from "./catching.test-support.js";
import { EXERCISES } from "./exercises.test-support.js";

const { monsters, scores, library } = EXERCISES;
const formsIn = (text) => [...text.matchAll(/form: (.*)/g)].map(([, form]) => form);
const FEW = ["--count", "6"];

test.each(Object.keys(EXERCISES))(
  "the tests written for %s catch at least nine faults in ten",
  (name) => {
    expect(missedFaults(EXERCISES[name]).length).toBeLessThanOrEqual(
      EXERCISES[name].faults.length / 10,
    );
  },
);

test("a grammar has the examples' separators, lists, and first or last line", () => {
  const [counted, ended] = [library, scores].map(({ reference, examples }) =>
    initFrom(reference, examples, "--count", "1").read("grading.yaml"),
  );
  expect([formsIn(counted)[0], formsIn(ended)[1]]).toEqual([
    "Stock;<new|old name>;<stock-number>",
    "Score <old|new name> <score-number> <score-item>...",
  ]);
  expect([counted.includes("counts_lines: true"), ended.includes("last_line: End")]).toEqual([
    true,
    true,
  ]);
});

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

const onDrop = (action) =>
  scores.reference.replace(
    "if (scores.length === 0)",
    `if (command === "Drop" && scores.length === 0) { ${action} }\n$&`,
  );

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

test("nor one on which two references differ", () => {
  const other = fileOf("other.mjs", onDrop('return "Nothing to drop";'));
  const made = initFrom(scores.reference, scores.examples, "--reference", other, ...FEW);
  expect([made.stdout, judge(["verify", made.folder]).status]).toEqual([
    expect.stringMatching(/[1-9]\d* were dropped/),
    0,
  ]);
});

test("a time keeps its colon, and is never made up", () => {
  const echo =
    'import fs from "fs"; for (const line of fs.readFileSync(0, "utf8").split("\\n")) if (line.startsWith("Add")) console.log(line.slice(4))';
  const made = initFrom(
    echo,
    ["Add Lunch 12:05\nAdd Gym 09:30\nEnd\n", "Add Tea 18:45\nEnd\n"],
    "--count",
    "1",
  );
  expect(made.read("grading.yaml")).toMatch(/words: \["?12:05"?, "?09:30"?, "?18:45"?\]/);
});

test("examples that are no command scripts are kept as they are, and it is said", () => {
  const made = initFrom('import fs from "fs"; console.log(fs.readFileSync(0, "utf8").trim())', [
    "ann\nbob\nann\n",
    "cat\n",
  ]);
  expect([made.status, made.stdout, existsSync(path.join(made.folder, "data/secret"))]).toEqual([
    0,
    expect.stringContaining("no command scripts"),
    false,
  ]);
  expect(judge(["verify", made.folder]).status).toBe(0);
});

test("a reference that fails an example writes nothing, and a full folder is not written over", () => {
  const folder = path.join(scratch(), "problem");
  const init = (reference) =>
    judge([
      "init",
      folder,
      "--reference",
      reference,
      "--examples",
      path.join(EXAMPLES, "scripts"),
      "--count",
      "1",
    ]);
  const wrong = init(fileOf("main.mjs", monsters.reference.replace("+= 40", "+= 41")));
  expect([wrong.status, wrong.stderr, existsSync(folder)]).toEqual([
    2,
    expect.stringMatching(/fails the example duel: .* on line 5/),
    false,
  ]);
  const right = path.join(EXAMPLES, "monsters-javascript");
  expect([init(right).status, init(right).stderr]).toEqual([
    0,
    expect.stringContaining("is not empty"),
  ]);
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
