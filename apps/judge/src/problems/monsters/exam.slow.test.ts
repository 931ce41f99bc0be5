import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import {
  check,
  example,
  folderOf,
  mapFiles,
  messages,
  oneTest,
  testWith,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { judge, scratch } from "../../judge.test-support.js";

const withJava = testWith("javac", "-version");
const exam = (...edits) => example("monsters-java", ...edits);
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
])("%s is a warning", (_, change, said) => {
  const result = check(folderOf(change(exam())), ...oneTest(), "--through", "classes");
  expect([result.verdict, ...messages(result)]).toEqual(["accepted", expect.stringMatching(said)]);
});

withJava(
  "classes that are all inside Main.java earn no structure points, and none are asked with --no-structure",
  () => {
    const bodies = Object.values(exam()).map((text) =>
      text.replace(/^(package|import) .*/gm, "").replace(/^public (?!class Main)/m, ""),
    );
    const folder = folderOf({ "Main.java": `import java.util.*;${bodies.join("")}` });
    const result = check(folder);
    expect([result.verdict, result.score, earned(result)]).toEqual([
      "structure-error",
      75,
      { structure: 0, logic: 150 },
    ]);
    expect(check(folder, "--no-structure")).toMatchObject({
      verdict: "accepted",
      points: { earned: 150, possible: 150 },
    });
  },
);

withJava.each([
  ["returns", "return caught.getMessage();"],
  ["prints", "System.out.println(caught.getMessage()); return null;"],
])("a controller that %s the message gets an error that quotes the rule", (_, handler) => {
  const result = check(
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

withJava("one fault costs one class, and a guard that hangs hides no other", () => {
  const faulty = exam(
    ["this.health = health;", "this.health = health + 1;"],
    [
      "public void setDamagePoints(int damagePoints) {",
      "public void setDamagePoints(int damagePoints) { while (damagePoints < 0) {}",
    ],
    ['"Card cannot be null!"', '"No card"'],
  );
  const { findings } = check(
    folderOf(faulty),
    ...oneTest(),
    "--time-limit",
    "1",
    "--shrink-time",
    "0",
  );
  expect([...new Set(findings.map((finding) => finding.class))]).toEqual([
    "BasePlayer",
    "BaseCard",
    "CardRepositoryImpl",
  ]);
});

withJava("a rule that only the controller keeps costs the class that should", () => {
  const moved = exam(
    ["attacker.isDead() || enemy.isDead()", "false"],
    ["cards.containsKey(card.getName())", "false"],
  );
  const { findings } = check(folderOf(moved), ...oneTest());
  expect([...new Set(findings.map((finding) => finding.class))]).toEqual([
    "BattleFieldImpl",
    "CardRepositoryImpl",
  ]);
});

withJava(
  "a misspelt controller is the first thing to mend, and a draft that does not compile is not packed",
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
      /\nMend this next: .*if ManagerControlerImpl is meant/,
    );
    expect(["Draft", "Main"].map((name) => readFileSync(packed).includes(`${name}.java`))).toEqual([
      false,
      true,
    ]);
  },
);

withJava("a lab with one game earns that game's points", () => {
  const lab = mapFiles(example("board-games-java"), (name, text) => [
    name,
    name.includes("Connect") ? "" : text,
  ]);
  const result = check(folderOf(lab), "--problem", "board-games", "--shrink-time", "0");
  const passed = result.tests.filter(({ verdict }) => verdict === "accepted");
  expect([earned(result).structure, passed.length]).toEqual([5, 12]);
});
