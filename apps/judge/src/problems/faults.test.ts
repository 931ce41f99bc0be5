import { describe, expect, test } from "vitest";
import {
  check,
  example,
  folderOf,
  testWith,
} from "../../../../packages/grader/src/grader.test-support.js";

const withJava = testWith("javac", "-version");

const ACCEPTED = { status: 0, verdict: "accepted", score: 100, counterexample: null, findings: [] };

describe("right solutions are accepted", () => {
  test.each(["1", "2"])("JavaScript, seed %s", (seed) => {
    expect(check(folderOf(example("monsters-javascript")), "--seed", seed)).toMatchObject(ACCEPTED);
  });

  withJava.each(["monsters", "board-games"])("Java, %s", (problem) => {
    expect(check(folderOf(example(`${problem}-java`)), "--problem", problem)).toMatchObject(
      ACCEPTED,
    );
  });
});

withJava("a Java solution whose player strikes back at exactly 0 is told so", () => {
  const faulty = example(
    "monsters-java",
    [
      "enemy.takeDamage(attackerDamage);",
      "boolean overkill = attackerDamage > enemy.getHealth(); enemy.takeDamage(attackerDamage);",
    ],
    ["if (enemy.isDead()) {\n                return;", "if (overkill) {\n                return;"],
    ["&& !attacker.isDead()", "&& !attacker.isDead() && !enemy.isDead()"],
  );
  const { counterexample } = check(folderOf(faulty));
  expect(counterexample).toMatchObject({ minimal: true, rule: expect.stringMatching(/exactly 0/) });
  expect(counterexample.reasoning.join("\n")).toMatch(/strikes 66 times for 5/);
});
