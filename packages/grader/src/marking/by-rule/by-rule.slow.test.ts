import { expect, test } from "vitest";
import { gradeClass } from "../../class/grade-class.js";
import { check, fileOf, folderOf, graderOf } from "../../grader.test-support.js";
import { openProblem } from "../../problem-files/load.js";
import { classPage } from "../../reports/class-page.js";
import { gradescopeReport } from "../../reports/gradescope.js";
import { studentPage } from "../../reports/student-page.js";
import { BANK_GRADING, bankProblem, bankWith } from "./bank.test-support.js";

const TYPO = ["exists already.", "exist already."];
const NO_MINIMUM = ["< 10", "< 0"];

const markBank = (edits, options) =>
  check(fileOf("main.mjs", bankWith(...edits)), {
    problem: bankProblem(),
    shrinkTime: 0,
    ...options,
  });

/** A sign for each rule: Opened, exists, Too little, Balance, Nobody, List. */
const signOf = ({ earned, blockedBy }) => (earned > 0 ? "+" : (blockedBy && "b") || "x");
const signsOf = ({ rules }) => rules.map(signOf).join("");

test.each([
  ["no fault", [], "++++++", 100],
  ["a wrong letter", [TYPO], "+x++++", 90],
  ["a wrong letter in what every script starts with", [["Opened ", "Opend "]], "x+++++", 90],
  [
    "other words for what every script starts with",
    [['"Opened " + name + "."', '"Welcome to our bank, " + name']],
    "x+++++",
    90,
  ],
  ["a missing check, and the account that it leaves", [NO_MINIMUM], "++x+++", 90],
  [
    "a wrong sum, which the list shows again",
    [["(name) + Number", "(name) - Number"]],
    "+++x++",
    70,
  ],
  ["an empty line after the list", [['.join("\\n");', '.join("\\n") + "\\n";']], "+++++x", 70],
  ["a list without its items", [["...[...accounts]", "...[]"]], "+++++x", 70],
  ["a crash", [['return "Nobody', 'throw "Nobody']], "++++x+", 90],
  ["a refusal of everyone", [["< 10", "< 1000"]], "xb+b+b", 20],
  [
    "a greeting and a goodbye",
    [["for (const", 'console.log("Hi"); process.on("exit", () => console.log("Bye")); for (const']],
    "++++++x",
    90,
  ],
  ["two faults", [TYPO, NO_MINIMUM], "+xx+++", 80],
])("%s costs its own rules", async (_, edits, signs, score) => {
  const result = await markBank(edits);
  expect([signsOf(result), result.score]).toEqual([signs, score]);
});

test("a crash that loses all the output so far is charged to its own line", async () => {
  const buffered = [
    ["for (const", "const all = []; for (const"],
    [
      'console.log(answer(...line.split(" ")));\n}',
      'all.push(answer(...line.split(" ")));\n} console.log(all.join("\\n"));',
    ],
    [
      'if (command === "List") return',
      'if (command === "List" && accounts.size === 1 && ++lists > 1) throw 1; $&',
    ],
    ["const accounts", "let lists = 0; $&"],
  ];
  expect(signsOf(await markBank(buffered))).toBe("+++++x");
});

test("a wrong state after an answer that happens to be right is not charged again", async () => {
  const state = [
    'return "Balance: " + accounts.get(name);',
    'const shown = accounts.get(name) + (++answers === 2 ? 1 : 0); accounts.set(name, 0); return "Balance: " + shown;',
  ];
  const counting = [
    "function answer(command, name, amount) {",
    "let answers = 0; $& if (command !== 'Pay') answers++;",
  ];
  expect(signsOf(await markBank([state, counting]))).toBe("+++x++");
});

test("a hang costs the rule that it is in", async () => {
  const hang = ["accounts.set(name, accounts", "for (;;); $&"];
  expect(signsOf(await markBank([hang], { timeLimit: 1 }))).toBe("+++x++");
});

test("each lost rule has its own script, which a student sees with other names", async () => {
  const result = await markBank([TYPO, NO_MINIMUM], { shrinkTime: 60, forStudent: true });
  const examples = [result, ...result.rules].flatMap(({ counterexample }) => counterexample ?? []);
  expect(examples.map(({ input, rule }) => [input, rule])).toEqual([
    ["Open Quill 9\nEnd\n", 'Open should answer "Too little to open."'],
    ["Open Quill 20\nOpen Quill 30\nEnd\n", 'Open should answer "<name> exists already."'],
  ]);
  for (const report of [studentPage(result, "Bank"), gradescopeReport(result)]) {
    expect(report).toMatch(/exist already[^]*Rules: 4 of 6 earned/);
    expect(report).not.toContain("Quill");
  }
});

test("the class's page leads with a shared wording, and its line makes that right", async () => {
  const students = folderOf({
    "ann.mjs": bankWith(TYPO),
    "bob.mjs": bankWith(TYPO, NO_MINIMUM),
    "cy.mjs": bankWith(),
  });
  const { results } = await gradeClass(
    await graderOf({ problem: bankProblem(), shrinkTime: 0 }),
    students,
    {},
  );
  const page = classPage(results);
  expect(page.match(/<h2>(.*?)</)[1]).toBe("Where the class agrees against the reference");
  expect(
    [...page.matchAll(/aria-label="(earned|lost)"/g)].map(([, state]) => state[0]).join(""),
  ).toBe("eleeeeelleeeeeeeee");
  const line = page
    .match(/<code>(accept: .*?)<\/code>/)[1]
    .replaceAll("&lt;", "<")
    .replaceAll("&quot;", '"');
  const problem = bankProblem(
    BANK_GRADING.replace("exists already. }", `exists already., ${line} }`),
  );
  expect(await markBank([TYPO], { problem })).toMatchObject({ verdict: "accepted", score: 100 });
});

test.each([
  ["command: List,", "command: Lsit,", /grading.yaml:17: .*no command .Lsit.; did you mean/],
  [
    "<name> exists already. }",
    "<name> exist already. }",
    /grading.yaml:13: .*6.ans has .Quill exists already/,
  ],
  ["Opened <name>. }", '"Opened {name}." }', /grading.yaml:12: .*with <name> for each value/],
  [
    "to open. }",
    "to open., accept: [Sorry, too little.] }",
    /grading.yaml:14: .*put each text in quotes/,
  ],
  [
    "checker: trim-end",
    "checker: Sorry: no",
    /grading.yaml:2: put text that has a colon in quotes/,
  ],
  ["points: 3, says", "points: -3, says", /grading.yaml:15: .*0 or more/],
  [
    "Too little to open. }",
    "Opened <name>. }",
    /grading.yaml:14: .*has a rule for this answer already/,
  ],
  ["Opened <name>. }", "Opened <name>., accept: Made <who> }", /grading.yaml:12: .*no blank <who>/],
])("a rule with %s as %s is refused with its line", async (from, to, message) => {
  await expect(openProblem(bankProblem(BANK_GRADING.replace(from, to)))).rejects.toThrow(message);
});

test("a broken rule without points costs nothing, and is not shown as earned", async () => {
  const problem = bankProblem(
    BANK_GRADING.replace("exists already. }", "exists already., points: 0 }"),
  );
  const result = await markBank([TYPO], { problem });
  expect(result.score).toBe(100);
  expect(studentPage(result, "Bank")).toMatch(/lost +0 of 0 +Open: /);
});

test.each([
  ["class: Bnak", /grading.yaml:2: .*no class Bnak; did you mean Bank/],
  [
    "class: BankImpl, methods: { Open: opne }",
    /grading.yaml:2: .*no method opne; did you mean open/,
  ],
])("a controller with %s is held against the reference", async (written, message) => {
  const problem = folderOf({
    "grading.yaml": `commands: { Open: { form: Open } }\ncontroller: { ${written} }`,
    "submissions/accepted/Bank.java": 'class Bank { public String open() { return "Opened"; } }',
    "data/secret/1.in": "Open\n",
    "data/secret/1.ans": "Opened\n",
  });
  await expect(openProblem(problem)).rejects.toThrow(message);
});
