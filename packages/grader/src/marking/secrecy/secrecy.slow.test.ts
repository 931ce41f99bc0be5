import path from "node:path";
import { describe, expect, test } from "vitest";
import { runReference } from "../../authoring/run-reference.js";
import { EXAMPLES, fileOf, folderOf, markOf } from "../../grader.test-support.js";
import { RIGHT, UPPER_MEDIAN } from "../../problem-files/folder.test-support.js";
import { openProblem } from "../../problem-files/load.js";
import { gradescopeReport } from "../../reports/gradescope.js";
import { toText } from "../../reports/lines.js";
import { studentPage } from "../../reports/student-page.js";
import { textReport } from "../../reports/text.js";
import { describeCrash } from "./crash.js";

const INPUT = 'const input = require("fs").readFileSync(0, "utf8").trim();';

/** What the owner reads, and what the student reads. */
async function reports(solution, options) {
  const result = await markOf(solution, { ...options, forStudent: true });
  const results = gradescopeReport(result, options);
  return {
    owner: toText(textReport(result)),
    text: JSON.parse(results).output,
    all: results + studentPage(result, "Ann", options),
  };
}

const answerOf = async (problem, script) =>
  (await runReference(await openProblem(problem), script)).stdout;

const scriptIn = (text) => /that shows it.*\n([^]*?)\n\n/.exec(text)[1].replace(/^[> ] /gm, "");

describe("with a reference", () => {
  test("a student gets a script of fresh names and numbers, which fails too", async () => {
    const script = "Enroll Quixote\nEnroll Sancho\nScore Quixote 17 83\nStats Quixote\nEnd\n";
    const problem = folderOf({
      "submissions/accepted/a.mjs": RIGHT,
      "data/secret/1.in": script,
      "data/secret/1.ans": await answerOf(path.join(EXAMPLES, "scores"), script),
    });
    const solution = fileOf("main.mjs", UPPER_MEDIAN);
    const { owner, text, all } = await reports(solution, { problem });
    expect(scriptIn(owner)).toBe("Enroll Quixote\nScore Quixote 17 83\nStats Quixote\nEnd");
    expect(scriptIn(text)).toMatch(/^Enroll Ada\nScore Ada \d\d \d\d\nStats Ada\nEnd$/);
    expect(text).not.toContain("17 83");
    expect(all).not.toMatch(/Quixote|Sancho/);
    const expected = (await answerOf(problem, scriptIn(text))).trimEnd().split("\n").at(-1);
    expect(text).toContain(`expected: "${expected}"`);
    expect((await reports(solution, { problem, showTests: true })).text).toBe(owner);
  });

  const sums = (inputs) =>
    folderOf({
      "submissions/accepted/a.cjs": `${INPUT} console.log(input.split(/\\s+/).slice(1).reduce((a, b) => a + Number(b), 0))`,
      ...Object.fromEntries(
        inputs.flatMap((values, at) => [
          [`data/secret/${at}.in`, `${values.length}\n${values.join(" ")}\n`],
          [`data/secret/${at}.ans`, `${values.reduce((a, b) => a + b)}\n`],
        ]),
      ),
    });

  test("an input that cannot be cut keeps its count, and only the number that the failure needs", async () => {
    const problem = sums([
      [481, 777, 352, 619],
      [100, 900, 100, 999],
      [999, 100, 999, 100],
    ]);
    const solution = `${INPUT} console.log(input.split(/\\s+/).slice(1).reduce((a, b) => a + (b === "777" ? 0 : Number(b)), 0))`;
    const script = scriptIn((await reports(fileOf("main.cjs", solution), { problem })).text);
    expect(script).toMatch(/^4\n\d{3} 777 \d{3} \d{3}$/);
    expect(script).not.toMatch(/481|352|619/);
  });

  test("a solution that fails only on the secret test itself gets no script", async () => {
    const problem = sums([
      [481, 777],
      [100, 999],
    ]);
    const solution = `${INPUT} console.log(input.endsWith("481 777") ? input : input.split(/\\s+/).slice(1).reduce((a, b) => a + Number(b), 0))`;
    const { text, all } = await reports(fileOf("main.cjs", solution), { problem });
    expect(text).toContain("That test is secret");
    expect(all).not.toMatch(/481 777|1258/);
  });

  test.each([
    ["a grid", ["3 5\n#..##\n.###.\n##.#.", "3 3\n###\n...\n###"], /^3 5(\n[#.]{5}){3}$/],
    ["a maze", ["#####\n#S..#\n#.#E#\n#####"], /^#{5}(\n#[SE.#]{3}#){2}\n#{5}$/],
    ["a matrix", ["2 4\n1 0 1 1\n0 1 0 0"], /^2 4(\n[01]( [01]){3}){2}$/],
    ["a binary number", ["1101001", "1011", "100"], /^1[01]{6}$/],
    ["a strand of DNA", ["ACGTACGTTTGACCAGC", "GATTACA"], /^[ACGT]{17}$/],
    ["a time", ["23:50", "1:46", "12:09"], /^(1\d|2[0-3]):[1-5]\d$/],
    ["a date", ["15.03.2020", "28.12.2019", "01.01.2001"], /^[12]\d\.0[1-9]\.20[012]\d$/],
    ["a column of numbers", ["3\n1\n2\n77", "3\n9\n50\n50"], /^3\n[3-9]\n[3-9]\n[1-7]\d$/],
  ])("%s is replaced by another of its kind", async (_, inputs, shape) => {
    const problem = folderOf({
      // It refuses a shorter script, so nothing is cut.
      "submissions/accepted/a.cjs": `${INPUT} if (![${inputs.map((input) => input.split("\n").length)}].includes(input.split("\\n").length)) throw 1; console.log(1)`,
      ...Object.fromEntries(
        inputs.flatMap((input, at) => [
          [`data/secret/${at}.in`, `${input}\n`],
          [`data/secret/${at}.ans`, "1\n"],
        ]),
      ),
    });
    const solution = fileOf("main.cjs", "console.log(2)");
    const script = scriptIn((await reports(solution, { problem })).text);
    expect(script).toMatch(shape);
    expect(script).not.toBe(inputs[0]);
  });

  test("a failure on a round number is shown on another one", async () => {
    const problem = sums([[1900], [1100], [2400]]);
    const solution = `${INPUT} const year = Number(input.slice(2)); console.log(year % 100 ? year : 0)`;
    const script = scriptIn((await reports(fileOf("main.cjs", solution), { problem })).text);
    expect(script).toMatch(/^1\n(?!19|11|24)\d\d00$/);
  });

  test("a mistake in the problem is told to its author alone", async () => {
    const problem = folderOf({
      "submissions/accepted/a.cjs": "console.log('RIGHT')",
      "data/secret/1.in": "",
      "data/secret/1.ans": "HIDDEN",
    });
    const { owner, text, all } = await reports(fileOf("main.cjs", ""), { problem });
    expect(owner).toContain("HIDDEN");
    expect(text).toContain("the problem itself has a mistake");
    expect(all).not.toMatch(/HIDDEN|RIGHT/);
  });
});

describe("without a reference", () => {
  const TESTS = { "1.in": "Add CLASSIFIED\nAdd 4711\nEnd", "1.out": "HIDDEN\nHIDDEN" };

  test.each([
    ["prints it", "console.log(input)", /printed something else/],
    ["throws it", "\nthrow new TypeError(input)", /ended with an error: TypeError at main.cjs:2\./],
    [
      "names an error by it",
      'console.error(input.split(/\\s/)[1] + "Error at main.cjs:4711"); process.exit(47)',
      /ended with an error\.\n/,
    ],
    [
      "writes to a file of that name",
      'try { require("fs").writeFileSync(require("path").resolve("..", input.split(/\\s/)[1]), "") } catch {}',
      /printed something else/,
    ],
  ])("a solution that %s shows nothing of a scored test", async (_, code, said) => {
    const { text, all } = await reports(fileOf("main.cjs", `${INPUT} ${code}`), {
      tests: folderOf(TESTS),
    });
    expect(text).toMatch(said);
    expect(all).not.toMatch(/CLASSIFIED|HIDDEN|4711|status 47/);
  });

  test("a failed sample is shown in its place", async () => {
    const tests = folderOf({ ...TESTS, "z.000.in": "open", "z.000.out": "PUBLIC" });
    const { text, all } = await reports(fileOf("main.cjs", `${INPUT} console.log(input)`), {
      tests,
    });
    expect(text).toContain('expected: "PUBLIC"');
    expect(all).not.toMatch(/CLASSIFIED|HIDDEN/);
  });
});

test.each([
  [
    'Exception in thread "main" java.lang.NullPointerException: SECRET\n\tat java.base/java.util.Objects.f(Objects.java:1)\n\tat a.Deck.add(Deck.java:2)\n\tat Main.main(Main.java:1)',
    "NullPointerException at Deck.java:2",
  ],
  [
    'Traceback (most recent call last):\n  File "./main.py", line 1, in <module>\n  File "./main.py", line 2, in f\nKeyError: \'SECRET\'',
    "KeyError at main.py:2",
  ],
  [
    "Unhandled exception. System.FormatException: SECRET\n   at P.Main() in ./Program.cs:line 2",
    "FormatException at Program.cs:2",
  ],
])("a crash is named by its type and the student's own line: %#", (stderr, said) => {
  const names = ["a/Deck.java", "Main.java", "main.py", "Program.cs"];
  expect(describeCrash(stderr, new Map(names.map((name) => [name, Buffer.from("1\n2\n")])))).toBe(
    said,
  );
});
