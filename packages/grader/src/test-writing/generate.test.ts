import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fileOf } from "../grader.test-support.js";
import { EXAMPLES, judge, scratch } from "../../../../apps/judge/src/judge.test-support.js";
import { initFrom } from "./catching.test-support.js";
import { FEW, library, monsters, onDrop, scores } from "./generate.test-support.js";

const formsIn = (text) => [...text.matchAll(/form: (.*)/g)].map(([, form]) => form);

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
