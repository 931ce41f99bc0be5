import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { initProblem } from "../authoring/init.js";
import { EXAMPLES, fileOf, ONE_TEST, scratch } from "../grader.test-support.js";
import { outcomesOf } from "../problem-files/folder.test-support.js";
import { initFrom } from "./catching.test-support.js";
import { FEW, library, monsters, onDrop, scores } from "./generate.test-support.js";

const formsIn = (text) => [...text.matchAll(/form: (.*)/g)].map(([, form]) => form);

test("a grammar has the examples' separators, lists, and first or last line", async () => {
  const gradingOf = async ({ reference, examples }) =>
    (await initFrom(reference, examples, { count: 1 })).read("grading.yaml");
  const [counted, ended] = [await gradingOf(library), await gradingOf(scores)];
  expect([formsIn(counted)[0], formsIn(ended)[1]]).toEqual([
    "Stock;<new|old name>;<stock-number>",
    "Score <old|new name> <score-number> <score-item>...",
  ]);
  expect(counted).toContain("counts_lines: true");
  expect(ended).toContain("last_line: End");
});

test("no test is written on which two references differ", async () => {
  const other = fileOf("other.mjs", onDrop('return "Nothing to drop";'));
  const made = await initFrom(scores.reference, scores.examples, { others: [other], ...FEW });
  expect(made.summary).toMatch(/[1-9]\d* lines?: the references differed/);
  expect(await outcomesOf(made.folder)).toEqual(new Set(["right"]));
});

test("a time keeps its colon, and is never made up", async () => {
  const echo =
    'import fs from "fs"; for (const line of fs.readFileSync(0, "utf8").split("\\n")) if (line.startsWith("Add")) console.log(line.slice(4))';
  const made = await initFrom(
    echo,
    ["Add Lunch 12:05\nAdd Gym 09:30\nEnd\n", "Add Tea 18:45\nEnd\n"],
    { count: 1 },
  );
  expect(made.read("grading.yaml")).toMatch(/words: \["?12:05"?, "?09:30"?, "?18:45"?\]/);
});

test("where the shape is not clear, the examples are kept, with what was seen and what to write", async () => {
  const made = await initFrom(
    'import fs from "fs"; console.log({ "ann 1": "yes", "2": "no" }[fs.readFileSync(0, "utf8").trim()].toString())',
    ["ann 1\n", "2\n"],
  );
  expect(made.summary).toContain("1.in has 1 line: 1 word and 1 number");
  expect(made.summary).toContain("    - times: n");
  expect(existsSync(path.join(made.folder, "data/secret"))).toBe(false);
  expect(await outcomesOf(made.folder)).toEqual(new Set(["right"]));
});

test("a reference that fails an example writes nothing, and a full folder is not written over", async () => {
  const folder = path.join(scratch(), "problem");
  const init = (reference) =>
    initProblem(folder, { reference: [reference], examples: ONE_TEST, count: 1 });
  const wrong = fileOf("main.mjs", monsters.reference.replace("+= 40", "+= 41"));
  await expect(init(wrong)).rejects.toThrow(/fails the example duel: .* on line 5/);
  expect(existsSync(folder)).toBe(false);
  const right = path.join(EXAMPLES, "monsters-javascript");
  await init(right);
  await expect(init(right)).rejects.toThrow("is not empty");
});
