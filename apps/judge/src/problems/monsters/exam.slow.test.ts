import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import {
  example,
  folderOf,
  mapFiles,
  messages,
  ONE_TEST,
  scratch,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../../judge.test-support.js";
import { boardGames } from "../board-games/problem.js";
import { checkExam, exam, withJava } from "./exam.test-support.js";

const STUB = "public class Main { public static void main(String[] args) {} }";
const earned = ({ points }) =>
  Object.fromEntries(points.parts.map((part) => [part.name, part.earned]));

withJava.each([
  ["no Main", ({ "Main.java": main, ...rest }) => main && rest, /there is no class Main/],
  [
    "a Main that does not compile",
    (files) => ({ ...files, "Main.java": STUB.replace("{}", "{ oops(); }") }),
    /left out Main.java, which does not compile[^]*Main.java:1/,
  ],
  [
    "a Main that is wrong",
    () => exam(["println(run", 'println("> " + run']),
    /Main.java prints "> Successfully/,
  ],
  [
    "a draft that does not compile",
    (files) => ({ ...files, "core/Draft.java": "package core; class Draft {" }),
    /left out core\/Draft.java/,
  ],
  [
    "a report that ends in a line break",
    () =>
      exam(
        [".toString().trim()", ".toString()"],
        ["println(run(controller, words)", "println(run(controller, words).trim()"],
      ),
    /report\(\) returns text that ends in a line break/,
  ],
])("%s is a warning", async (_, change, said) => {
  const result = await checkExam(folderOf(change(exam())), { tests: ONE_TEST, through: "classes" });
  expect([result.verdict, ...messages(result)]).toEqual(["accepted", expect.stringMatching(said)]);
});

withJava(
  "classes that are all inside Main.java earn no structure points, and none are asked with --no-structure",
  async () => {
    const bodies = Object.values(exam()).map((text) =>
      text.replace(/^(package|import) .*/gm, "").replace(/^public (?!class Main)/m, ""),
    );
    const folder = folderOf({ "Main.java": `import java.util.*;${bodies.join("")}` });
    const result = await checkExam(folder);
    expect([result.verdict, result.score, earned(result)]).toEqual([
      "structure-error",
      75,
      { structure: 0, logic: 150 },
    ]);
    expect(await checkExam(folder, { structure: false })).toMatchObject({
      verdict: "accepted",
      points: { earned: 150, possible: 150 },
    });
  },
);

withJava.each([
  ["returns", "return caught.getMessage();"],
  ["prints", "System.out.println(caught.getMessage()); return null;"],
])("a controller that %s the message gets an error that quotes the rule", async (_, handler) => {
  const result = await checkExam(
    folderOf(
      exam([
        "players.add(player);",
        `try { players.add(player); } catch (IllegalArgumentException caught) { ${handler} }`,
      ]),
    ),
  );
  expect([
    result.verdict,
    earned(result).structure,
    result.counterexample.rule,
    ...messages(result),
  ]).toEqual([
    "wrong-answer",
    45,
    expect.stringContaining("SHOULD NOT handle exceptions"),
    expect.stringMatching(/^error: addPlayer .*SHOULD NOT handle exceptions/),
  ]);
});

withJava("one fault costs one class, and a guard that hangs hides no other", async () => {
  const faulty = exam(
    ["this.health = health;", "this.health = health + 1;"],
    [
      "public void setDamagePoints(int damagePoints) {",
      "public void setDamagePoints(int damagePoints) { while (damagePoints < 0) {}",
    ],
    ['"Card cannot be null!"', '"No card"'],
  );
  const { findings } = await checkExam(folderOf(faulty), {
    tests: ONE_TEST,
    timeLimit: 1,
    shrinkTime: 0,
  });
  expect([...new Set(findings.map((finding) => finding.class))]).toEqual([
    "BasePlayer",
    "BaseCard",
    "CardRepositoryImpl",
  ]);
});

withJava("a rule that only the controller keeps costs the class that should", async () => {
  const moved = exam(
    ["attacker.isDead() || enemy.isDead()", "false"],
    ["cards.containsKey(card.getName())", "false"],
  );
  const { findings } = await checkExam(folderOf(moved), { tests: ONE_TEST });
  expect([...new Set(findings.map((finding) => finding.class))]).toEqual([
    "BattleFieldImpl",
    "CardRepositoryImpl",
  ]);
});

withJava(
  "a misspelt controller is the first thing to fix, and a draft that does not compile is not packed",
  () => {
    const misspelt = mapFiles(
      exam(["ManagerControllerImpl", "ManagerControlerImpl"]),
      (name, text) => [name.replace("ControllerImpl", "ControlerImpl"), text],
    );
    const packed = path.join(scratch(), "upload.zip");
    const folder = folderOf({
      ...misspelt,
      "Main.java": STUB,
      "core/Draft.java": "package core; class Draft {",
    });
    expect(judge(["check", folder, "--shrink-time", "0", "--pack", packed]).stdout).toMatch(
      /\nFix this next: .*if ManagerControlerImpl is meant/,
    );
    expect(["Draft", "Main"].map((name) => readFileSync(packed).includes(`${name}.java`))).toEqual([
      false,
      true,
    ]);
  },
);

withJava("a lab with one game earns that game's points", async () => {
  const lab = mapFiles(example("board-games-java"), (name, text) => [
    name,
    name.includes("Connect") ? "" : text,
  ]);
  const result = await checkExam(folderOf(lab), { problem: boardGames, shrinkTime: 0 });
  const passed = result.tests.filter(({ verdict }) => verdict === "accepted");
  expect([earned(result).structure, passed.length]).toEqual([5, 12]);
});
